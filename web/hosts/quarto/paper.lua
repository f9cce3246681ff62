-- A document for formats that run no scripts: its question and its table, and never its answer.
local most_rows = 40

local function plain(value)
  if type(value) == "table" then
    return table.concat(pandoc.List(value):map(plain), ", ")
  end
  return type(value) == "number" and string.format("%.10g", value) or type(value) == "userdata" and "" or tostring(value)
end

local function value_at(value, pointer)
  for key in pointer:gmatch("/([^/]*)") do
    if type(value) ~= "table" then
      return nil
    end
    value = value[key] or value[(tonumber(key) or -1) + 1]
  end
  return value
end

local function wording(text, language)
  if type(text) ~= "table" then
    return text or ""
  end
  return text[language] or text[language:match("^%a+")] or text.en or select(2, next(text)) or ""
end

local function table_of(experiment)
  local given = experiment.table
  if type(given) ~= "table" or not given.columns or not given.rows then
    return {}
  end
  local function cells(row)
    return pandoc.List(given.columns):map(function(column, place)
      local is_picture = type(column) == "table" and column.type == "image" and row ~= given.columns
      local cell = type(row[place]) == "table" and row[place].name or row[place]
      return { pandoc.Plain(is_picture and "□" or cell == nil and "" or plain(cell)) }
    end)
  end
  local rows = pandoc.List({ table.unpack(given.rows, 1, math.min(#given.rows, most_rows)) }):map(cells)
  local function each(value)
    return pandoc.List(given.columns):map(function()
      return value
    end)
  end
  local drawn = pandoc.SimpleTable({}, each(pandoc.AlignDefault), each(0), cells(given.columns), rows)
  local blocks = pandoc.List({ pandoc.utils.from_simple_table(drawn) })
  if #given.rows > most_rows then
    blocks:insert(pandoc.Para(string.format("… (%d / %d)", most_rows, #given.rows)))
  end
  for _, query in ipairs(experiment.queries or {}) do
    blocks:insert(pandoc.Para(plain(query) .. " → ?"))
  end
  return blocks
end

return function(document, language)
  local experiment = document.kind and (document.experiment or {}) or document

  local function prose(text)
    local filled = wording(text, language):gsub("{(/[^{}%s]*)}", function(pointer)
      local value = value_at(experiment, pointer)
      return value ~= nil and plain(value):gsub("%p", "\\%0") or nil
    end)
    return pandoc.read(filled, "markdown_strict+tex_math_dollars+tex_math_single_backslash+all_symbols_escapable-raw_html").blocks
  end

  -- In the order of the alphabet, since the author's order may be the answer.
  local function listed(items)
    local texts = pandoc.List(items):map(function(item)
      return wording(item.text or item, language)
    end)
    table.sort(texts)
    return pandoc.BulletList(texts:map(prose))
  end

  local function question(asked, data)
    local blocks = prose(asked.prompt):clone()
    blocks:extend(data or {})
    local code = asked.code or asked.starter
    if code then
      blocks:insert(pandoc.CodeBlock(type(code) == "table" and (code.python or code.javascript) or code))
    end
    for _, key in ipairs({ "groups", "options", "items" }) do
      blocks:extend(asked[key] and { pandoc.Div(listed(asked[key])) } or {})
    end
    if asked.parts then
      blocks:insert(pandoc.OrderedList(pandoc.List(asked.parts):map(function(part)
        return question(part)
      end)))
    end
    return blocks
  end

  return pandoc.Div(question(document, table_of(experiment)))
end

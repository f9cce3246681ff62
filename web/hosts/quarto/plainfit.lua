-- Turns each ```plainfit fence into a widget or an exercise.
function CodeBlock(block)
  if not block.classes:includes("plainfit") or not quarto.doc.is_format("html:js") then
    return nil
  end
  quarto.doc.add_html_dependency({ name = "plainfit", version = "0.2.0", scripts = { "plainfit.js" } })
  if block.text:find('"program"', 1, true) then
    for _, name in ipairs({ "editor", "python", "javascript" }) do
      local path = "parts/" .. name .. ".js"
      quarto.doc.attach_to_dependency("plainfit", { name = path, path = path })
    end
  end
  -- A faulty document goes into a widget, which then says what is wrong with it.
  local is_json, document = pcall(quarto.json.decode, block.text)
  local tag = is_json and type(document) == "table" and document.kind and "plainfit-exercise" or "plainfit-widget"
  local escaped = block.text:gsub('[&<>"]', function(sign)
    return "&#" .. sign:byte() .. ";"
  end)
  return pandoc.RawBlock("html", string.format('<%s data-document="%s"></%s>', tag, escaped, tag))
end

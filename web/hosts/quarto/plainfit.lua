-- Turns each ```plainfit fence into a widget or an exercise.
local on_paper = require("paper")

local function element(block, document)
  quarto.doc.add_html_dependency({ name = "plainfit", version = "0.2.0", scripts = { "plainfit.js" } })
  if block.text:find('"program"', 1, true) then
    -- As scripts of the page, since embed-resources takes in nothing that is loaded later.
    local scripts = { "parts/editor.js", "parts/python.js", "parts/javascript.js" }
    quarto.doc.add_html_dependency({ name = "plainfit-programs", version = "0.2.0", scripts = scripts })
  end
  if block.text:find('"image"', 1, true) or block.text:find('"text"', 1, true) or block.text:find('"transformer"', 1, true) then
    quarto.doc.add_html_dependency({ name = "plainfit-deep", version = "0.2.0", scripts = { "parts/deep.js" } })
  end
  local tag = document.kind and "plainfit-exercise" or "plainfit-widget"
  local score = document.kind and "<plainfit-score once></plainfit-score>" or ""
  local escaped = block.text:gsub('[&<>"]', function(sign)
    return "&#" .. sign:byte() .. ";"
  end)
  return pandoc.RawBlock("html", string.format('<%s data-document="%s"></%s>%s', tag, escaped, tag, score))
end

function Pandoc(page)
  local language = pandoc.utils.stringify(page.meta.lang or "en")
  return page:walk({
    CodeBlock = function(block)
      if not block.classes:includes("plainfit") then
        return nil
      end
      -- A faulty document goes into a widget, which then says what is wrong with it.
      local is_json, document = pcall(quarto.json.decode, block.text)
      document = is_json and type(document) == "table" and document or {}
      return quarto.doc.is_format("html:js") and element(block, document) or on_paper(document, language)
    end,
  })
end

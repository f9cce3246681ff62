-- Turns each ```plainfit fence into a widget or an exercise.
function CodeBlock(block)
  if not block.classes:includes("plainfit") or not quarto.doc.is_format("html:js") then
    return nil
  end
  quarto.doc.add_html_dependency({ name = "plainfit", version = "0.2.0", scripts = { "plainfit.js" } })
  if block.text:find('"program"', 1, true) then
    -- As scripts of the page, since embed-resources takes in nothing that is loaded later.
    local scripts = { "parts/editor.js", "parts/python.js", "parts/javascript.js" }
    quarto.doc.add_html_dependency({ name = "plainfit-programs", version = "0.2.0", scripts = scripts })
  end
  if block.text:find('"image"', 1, true) or block.text:find('"text"', 1, true) or block.text:find('"transformer"', 1, true) then
    quarto.doc.add_html_dependency({ name = "plainfit-deep", version = "0.2.0", scripts = { "parts/deep.js" } })
  end
  -- A faulty document goes into a widget, which then says what is wrong with it.
  local is_json, document = pcall(quarto.json.decode, block.text)
  local tag = is_json and type(document) == "table" and document.kind and "plainfit-exercise" or "plainfit-widget"
  local escaped = block.text:gsub('[&<>"]', function(sign)
    return "&#" .. sign:byte() .. ";"
  end)
  return pandoc.RawBlock("html", string.format('<%s data-document="%s"></%s>', tag, escaped, tag))
end

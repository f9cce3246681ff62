// A part: pages load it when the menu is first opened.
export { pngOf } from "../../plot/png.ts";
export { pythonScript } from "../../python/script.ts";
export { tableCsv } from "./table-csv.ts";

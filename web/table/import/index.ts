// A part: pages load it when a table is first read.
export { adoptTable, arrivalOf } from "./adopt.ts";
export { readTable } from "./read-table.ts";

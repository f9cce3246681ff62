import { isOpenEnded, labelsOf } from "../document/columns.ts";
import type { Cell, Table } from "../document/experiment.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import type { Words } from "../i18n/words.ts";

/**
 * The cell for some typed text. Text that a number column cannot read stays as it was typed, to be marked and mended.
 * A label that looks like one in the column becomes that one.
 */
export function readCell(text: string, table: Table, column: number, words: Words): Cell {
  const reading = words.read(text);
  const type = table.columns[column]?.type;
  if (reading.kind === "empty") return null;
  if (type === "number") return reading.kind === "number" ? reading.value : text;
  if (isOpenEnded(type)) return text;
  const labels = labelsOf(table, column);
  const look = lookOf(text);
  const known = labels.find((label) => lookOf(words.text(label)) === look || lookOf(String(label)) === look);
  if (known !== undefined) return known;
  return reading.kind === "number" && labels.some((label) => typeof label === "number") ? reading.value : text.trim();
}

import { html, nothing } from "lit";
import { setValues } from "../document/column-edits.ts";
import { cellFault, numbersOf, perColumn } from "../document/columns.ts";
import type { Table } from "../document/experiment.ts";
import { sizeOfImages } from "../document/pixels.ts";
import { setCell } from "../document/row-edits.ts";
import { readNumber } from "../i18n/read-number.ts";
import { button } from "../ui/fields.ts";
import { numberQuestion } from "../ui/number-field.ts";
import type { Sheet } from "./sheet.ts";

export interface Place {
  row: number;
  column: number;
}

const firstBadRow = perColumn((table, index) => {
  const column = table.columns[index];
  if (!column) return -1;
  const isBad = (row: number): boolean => cellFault(column, table.rows[row]?.[index] ?? null) !== undefined;
  // A column of numbers is at hand, and is quicker to go through than the rows.
  return column.type === "number"
    ? numbersOf(table, index).findIndex((number, row) => Number.isNaN(number) && isBad(row))
    : table.rows.findIndex((_, row) => isBad(row));
});

export function firstBadCell(table: Table): Place | undefined {
  const places = table.columns.map((_, column) => ({ row: firstBadRow(table, column), column }));
  return places.filter(({ row }) => row >= 0).sort((a, b) => a.row - b.row)[0];
}

/** What is wrong with a cell, with a button for each way to mend it. */
export function causeOfFault(sheet: Sheet, place: Place): unknown {
  const { words, experiment, edit } = sheet;
  const column = experiment.table.columns[place.column];
  const cell = experiment.table.rows[place.row]?.[place.column] ?? null;
  const fault = column && cellFault(column, cell);
  if (!fault || cell === null) return undefined;
  if (fault === "too-large") return words.say("cell.too-large");
  if (fault === "not-an-image") return words.say("cell.not-an-image", { ...sizeOfImages(column) });
  if (fault === "not-a-number") {
    const reading = readNumber(String(cell));
    const values = reading.kind === "ambiguous" ? reading.values : [];
    return numberQuestion(words, String(cell), values, (value) => edit(setCell(place.row, place.column, value)));
  }
  const values = column.values ?? [];
  const allow = button({
    label: words.say("cell.allow-label"),
    press: () => edit(setValues(place.column, [...values, cell])),
  });
  const cause = words.say("cell.unknown-label", {
    value: { label: cell },
    options: values.map((label) => ({ label })),
  });
  return html`${cause} ${sheet.may.columns ? allow : nothing}`;
}

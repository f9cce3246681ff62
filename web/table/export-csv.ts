import Papa from "papaparse";
import type { Cell } from "../document/experiment.ts";
import type { Language } from "../i18n/languages.ts";
import { needsGuard } from "./import/cell-kinds.ts";

/** 1.125 could be read as a thousand and more; 1.1250 cannot. */
const unambiguous = (value: number): string => String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, "$&0");

/**
 * A CSV file as spreadsheets of a language open it. A label that a spreadsheet would run as a formula, or take for a
 * number, gets an apostrophe first, which our own reader takes off again. Columns listed in `verbatim` hold dates.
 */
export function toCsv(rows: Cell[][], { decimalMark, listSeparator }: Language, verbatim: number[] = []): string {
  const written = (cell: Cell, column: number): string => {
    if (typeof cell === "number") return unambiguous(cell).replace(".", decimalMark);
    const text = String(cell ?? "");
    const isDate = verbatim.includes(column) && /^\d{4}-/.test(text);
    return text !== "" && !isDate && needsGuard(text) ? `'${text}` : text;
  };
  const options = {
    delimiter: listSeparator,
    // A spreadsheet that is set to another delimiter must not find a formula in the middle of a label.
    quotes: (text: string) => /[,;\t|\u060c]|^#|^'.*'$/.test(text) && !/^-?[\d,e+-]+$/.test(text),
  };
  return `\ufeff${Papa.unparse(
    rows.map((row) => row.map(written)),
    options,
  )}\r\n`;
}

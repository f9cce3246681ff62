import { largestNumber } from "../../document/columns.ts";
import type { Cell, Column, Table } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { type DecimalMark, readingsOf } from "../../i18n/read-number.ts";
import { type CellReading, isMissingSign, readCell, splitUnit, unguarded } from "./cell-kinds.ts";
import { isoDate, orderShownBy } from "./dates.ts";
import type { Outline } from "./outline.ts";
import type { Inquiry, RawCell } from "./source.ts";

interface Survey {
  name: string;
  cells: RawCell[];
  kind: "number" | "date" | "labels";
  /** The unit that its numbers are written with. */
  unit: string | undefined;
  /** The decimal marks that its unambiguous numbers show. */
  marks: Set<DecimalMark>;
  valueCount: number;
}

const asLabel = (cell: RawCell): string => (cell instanceof Date ? (isoDate(cell) ?? "") : unguarded(String(cell)));

function survey(name: string, cells: RawCell[], inquiry: Inquiry): Survey {
  const counts = { number: 0, ambiguous: 0, date: 0, text: 0, empty: 0 };
  const units = new Map<string | undefined, number>();
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const { kind, unit } = readCell(cell);
    counts[kind === "text" && isMissingSign(String(cell)) ? "empty" : kind]++;
    if (kind === "number" || kind === "ambiguous") units.set(unit, (units.get(unit) ?? 0) + 1);
    if (kind !== "number" || typeof cell !== "string" || !/[.,]/.test(cell)) continue;
    if (marks.has(".") && !cell.includes(",")) continue;
    const { ".": point, ",": comma } = readingsOf(unit ? splitUnit(cell).bare : cell);
    if ((point === undefined) !== (comma === undefined)) marks.add(point === undefined ? "," : ".");
  }
  const unit = [...units].sort((a, b) => b[1] - a[1])[0]?.[0];
  const numbers = (units.get(undefined) ?? 0) + (unit ? (units.get(unit) ?? 0) : 0);
  const others = cells.length - counts.empty - numbers;
  const found = counts.date * 2 > numbers + others ? "date" : numbers >= others ? "number" : "labels";
  const isForced = inquiry.given.labels?.includes(name);
  return {
    name,
    cells,
    kind: isForced ? "labels" : found,
    unit,
    marks,
    valueCount: isForced ? 0 : numbers + counts.date,
  };
}

const onlyOf = (marks: Set<DecimalMark>): DecimalMark | undefined => (marks.size === 1 ? [...marks][0] : undefined);

class Typist {
  readonly #inquiry: Inquiry;
  readonly #lineNumbers: number[];
  readonly #marks: Set<DecimalMark>;

  constructor(inquiry: Inquiry, lineNumbers: number[], surveys: Survey[]) {
    this.#inquiry = inquiry;
    this.#lineNumbers = lineNumbers;
    this.#marks = new Set(surveys.flatMap(({ kind, marks }) => (kind === "number" ? [...marks] : [])));
    if (this.#marks.size > 1) inquiry.notice("notice.mixed-marks");
  }

  #place({ name, cells }: Survey, row: number): Arguments {
    return {
      line: this.#lineNumbers[row],
      column: { column: name },
      value: { label: cells[row] === null ? "" : asLabel(cells[row] ?? null) },
    };
  }

  #missing(column: Survey, row: number): null {
    if (!this.#inquiry.choose("missing"))
      this.#inquiry.fault("problem.missing-cell", this.#place(column, row), "missing");
    return null;
  }

  /** With nothing in the table to go by, a file that is laid out as the reader's language has it is read in that way. */
  #markFor(column: Survey, text: string): DecimalMark | undefined {
    const { usualMark, made } = this.#inquiry;
    const isLocal = text.includes(usualMark) && made.delimiter === (usualMark === "." ? "comma" : "semicolon");
    const shown =
      onlyOf(column.marks) ?? onlyOf(this.#marks) ?? (isLocal && this.#marks.size === 0 ? usualMark : undefined);
    const chosen = this.#inquiry.choose("decimal", shown && (shown === "." ? "point" : "comma"));
    return chosen && (chosen === "point" ? "." : ",");
  }

  #settle(column: Survey, row: number, { cause, values }: Extract<CellReading, { kind: "ambiguous" }>): Cell {
    const text = String(column.cells[row]);
    const question = cause === "slash" ? "slash" : "decimal";
    const mark = cause === "slash" ? undefined : this.#markFor(column, text);
    if (mark) return readingsOf(splitUnit(text).bare)[mark] ?? text;
    if (cause === "slash" && this.#inquiry.choose("slash"))
      return values[this.#inquiry.made.slash === "decimal" ? 0 : 1];
    this.#inquiry.fault(
      "problem.which-number",
      { ...this.#place(column, row), first: values[0], second: values[1] },
      question,
    );
    return text;
  }

  numbers(column: Survey): Cell[] {
    if (column.unit)
      this.#inquiry.notice("notice.unit-dropped", { column: { column: column.name }, unit: { label: column.unit } });
    return column.cells.map((cell, row) => {
      const reading = readCell(cell);
      if (reading.kind === "empty" || (reading.kind === "text" && isMissingSign(String(cell))))
        return this.#missing(column, row);
      const fits = reading.unit === undefined || reading.unit === column.unit;
      if (fits && reading.kind === "ambiguous") return this.#settle(column, row, reading);
      if (fits && reading.kind === "number" && Math.abs(reading.value) <= largestNumber) return reading.value;
      // A line that is too short or has a stray quote has its own message.
      const isTold = this.#inquiry.faults.some(
        ({ args }) => args.line === this.#lineNumbers[row] && args.column === undefined,
      );
      if (!isTold)
        this.#inquiry.fault(
          reading.kind === "date" ? "problem.date-among-numbers" : "problem.text-among-numbers",
          this.#place(column, row),
          "labels",
        );
      return asLabel(cell);
    });
  }

  dates(column: Survey): Cell[] {
    const shown = orderShownBy(column.cells);
    this.#inquiry.notice("notice.date-column", { column: { column: column.name } });
    return column.cells.map((cell, row) => {
      if (cell === null) return null;
      const isDate = readCell(cell).kind === "date";
      const date = isDate ? (isoDate(cell) ?? isoDate(cell, this.#inquiry.choose("dates", shown))) : undefined;
      if (!date)
        this.#inquiry.fault(
          isDate ? "problem.which-date" : "problem.not-a-date",
          this.#place(column, row),
          isDate ? "dates" : "labels",
        );
      return date ?? asLabel(cell);
    });
  }

  labels(column: Survey, isText: boolean): Cell[] {
    const named = { column: { column: column.name } };
    if (column.valueCount > 0 && !isText) this.#inquiry.notice("notice.read-as-labels", named);
    const labels = column.cells.map((cell, row) =>
      cell !== null ? asLabel(cell) : isText ? null : this.#missing(column, row),
    );
    const distinct = [...new Set(labels)];
    if (!isText && new Set(distinct.map((label) => label?.toLowerCase())).size < distinct.length)
      this.#inquiry.notice("notice.labels-differ-in-case", named);
    return labels;
  }
}

/** Sentences, which mostly differ, as against labels. */
function isProse(cells: RawCell[]): boolean {
  const sample = cells.slice(0, 200).filter((cell) => typeof cell === "string");
  return sample.join(" ").split(" ").length >= 2.5 * sample.length && new Set(sample).size > 0.7 * sample.length;
}

/** Gives each column its type, and each cell its value. A cell that cannot be read stays as text, and gets a fault. */
export function typedTable({ names, lines }: Outline, inquiry: Inquiry): Table {
  const surveys = names.map((name, column) =>
    survey(
      name,
      lines.map(({ cells }) => cells[column] ?? null),
      inquiry,
    ),
  );
  const typist = new Typist(
    inquiry,
    lines.map(({ number }) => number),
    surveys,
  );
  const typed = surveys.map((column): [Column, Cell[]] => {
    const { name, kind, cells } = column;
    if (cells.every((cell) => cell === null)) {
      inquiry.notice("notice.empty-column", { column: { column: name } });
      return [{ name, type: "number" }, cells];
    }
    if (kind === "number") return [{ name, type: "number" }, typist.numbers(column)];
    if (kind === "date") return [{ name, type: "text", format: "date" }, typist.dates(column)];
    return [{ name, type: isProse(cells) ? "text" : "nominal" }, typist.labels(column, isProse(cells))];
  });
  return {
    columns: typed.map(([column]) => column),
    rows: lines.map((_, row) => typed.map(([, cells]) => cells[row] ?? null)),
  };
}

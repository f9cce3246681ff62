import { largestNumber } from "#generated/rules.ts";
import { compareLabels } from "../../document/columns.ts";
import type { Cell, Column, Label, Table } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { type DecimalMark, readingsOf } from "../../i18n/read-number.ts";
import {
  type CellReading,
  isMissingLabel,
  isMissingNumber,
  minutes,
  numberIn,
  readCell,
  splitUnit,
  unguarded,
} from "./cell-kinds.ts";
import { isoDate, orderShownBy } from "./dates.ts";
import { isNaACode, placeholdersAmong } from "./gaps.ts";
import { columnOf, isProse } from "./lines.ts";
import type { Outline } from "./outline.ts";
import type { Inquiry, Line, Pause, RawCell } from "./source.ts";
import { type Survey, survey } from "./survey.ts";

const asLabel = (cell: RawCell): string => (cell instanceof Date ? (isoDate(cell) ?? "") : unguarded(String(cell)));

const onlyOf = (marks: Set<DecimalMark>): DecimalMark | undefined => (marks.size === 1 ? [...marks][0] : undefined);

class Typist {
  readonly #inquiry: Inquiry;
  readonly #lines: Line[];
  readonly #marks: Set<DecimalMark>;

  constructor(inquiry: Inquiry, lines: Line[], surveys: Survey[]) {
    this.#inquiry = inquiry;
    this.#lines = lines;
    this.#marks = new Set(surveys.flatMap(({ kind, marks }) => (kind === "number" ? [...marks] : [])));
    if (this.#marks.size > 1) inquiry.notice("notice.mixed-marks");
  }

  #place({ name, cells }: Survey, row: number): Arguments {
    return {
      line: this.#lines[row]?.number,
      column: { column: name },
      value: { label: cells[row] === null ? "" : asLabel(cells[row] ?? null) },
    };
  }

  #missing(column: Survey, row: number): null {
    if (!this.#lines[row]?.isBroken && !this.#inquiry.choose("missing"))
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

  #number(column: Survey, row: number): Cell {
    const cell = column.cells[row] ?? null;
    const reading = readCell(cell);
    if (reading.kind === "empty" || (reading.kind === "text" && isMissingNumber(String(cell))))
      return this.#missing(column, row);
    const fits = reading.unit === undefined || reading.unit === column.unit;
    const value =
      reading.kind === "number"
        ? reading.value
        : fits && reading.kind === "ambiguous"
          ? this.#settle(column, row, reading)
          : undefined;
    if (typeof value === "string") return value;
    if (fits && typeof value === "number" && Math.abs(value) <= largestNumber)
      return column.hasShares && reading.unit ? Number((value / 100).toPrecision(15)) : value;
    if (this.#inquiry.given.numbers?.includes(column.name)) return this.#missing(column, row);
    if (fits && typeof value === "number") {
      this.#inquiry.fault("problem.number-too-large", { ...this.#place(column, row), row: { row } }, "labels");
      return value;
    }
    if (!this.#lines[row]?.isBroken) {
      const code = reading.kind === "date" ? "problem.date-among-numbers" : "problem.text-among-numbers";
      this.#inquiry.fault(code, this.#place(column, row), "labels");
    }
    return asLabel(cell);
  }

  /** −999 among ages is surely a gap, but 999 could be a price. */
  #withoutPlaceholders(column: Survey, cells: Cell[]): Cell[] {
    const values = placeholdersAmong(cells);
    if (values.length === 0) return cells;
    const isPlaceholder = (cell: Cell): boolean => values.includes(cell as number);
    const answer = this.#inquiry.choose("placeholders", values.some((value) => value < 0) ? "empty" : undefined);
    if (!answer)
      this.#inquiry.fault("problem.placeholder", this.#place(column, cells.findIndex(isPlaceholder)), "placeholders");
    if (answer !== "empty") return cells;
    this.#inquiry.notice("notice.placeholders", { column: { column: column.name }, values });
    return cells.map((cell, row) => (isPlaceholder(cell) ? this.#missing(column, row) : cell));
  }

  numbers(column: Survey): Cell[] {
    const { name, unit, cells, hasShares } = column;
    const named = { column: { column: name } };
    if (hasShares) this.#inquiry.notice("notice.percent-as-share", named);
    else if (unit === minutes) this.#inquiry.notice("notice.time-as-number", named);
    else if (unit) this.#inquiry.notice("notice.unit-dropped", { ...named, unit: { label: unit } });
    if (cells.some((cell) => typeof cell === "string" && cell.endsWith(")") && numberIn(cell) < 0))
      this.#inquiry.notice("notice.brackets-as-minus", named);
    return this.#withoutPlaceholders(
      column,
      cells.map((_, row) => this.#number(column, row)),
    );
  }

  dates(column: Survey): Cell[] {
    const shown = orderShownBy(column.cells);
    this.#inquiry.notice("notice.date-column", { column: { column: column.name } });
    return column.cells.map((cell, row) => {
      if (cell === null || isMissingNumber(String(cell))) return null;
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

  /** Which of a column's cells stand for a gap. */
  #gapsAmong({ name, cells }: Survey): Set<RawCell> {
    const signs = new Set([...new Set(cells)].filter((cell) => typeof cell === "string" && isMissingLabel(cell)));
    const named = { column: { column: name } };
    const guess = signs.has("NA") && isNaACode(cells) ? "keep" : "empty";
    if (signs.size > 0 && this.#inquiry.choose("na", guess) === "keep") {
      if (signs.delete("NA")) this.#inquiry.notice("notice.na-as-label", named);
      if (this.#inquiry.given.na) signs.clear();
    }
    if (signs.size > 0)
      this.#inquiry.notice("notice.signs-as-gaps", { ...named, signs: [...signs].map((label) => ({ label })) });
    return signs;
  }

  /** Listing the labels of the sound lines marks any other that a broken line has made up. */
  soundLabels(cells: Cell[]): Label[] | undefined {
    if (!this.#lines.some(({ isBroken }) => isBroken)) return undefined;
    const sound = new Set(cells.filter((_, row) => !this.#lines[row]?.isBroken));
    const labels = [...sound].filter((cell) => cell !== null).sort(compareLabels);
    return cells.every((cell) => cell === null || sound.has(cell)) || labels.length * 2 > cells.length + 4
      ? undefined
      : labels;
  }

  labels(column: Survey, isText: boolean): Cell[] {
    const named = { column: { column: column.name } };
    if (column.valueCount > 0 && !isText) this.#inquiry.notice("notice.read-as-labels", named);
    const gaps = isText ? undefined : this.#gapsAmong(column);
    const labels = column.cells.map((cell, row) =>
      cell !== null && !gaps?.has(cell) ? asLabel(cell) : isText ? null : this.#missing(column, row),
    );
    const distinct = [...new Set(labels)];
    if (!isText && new Set(distinct.map((label) => label?.toLowerCase())).size < distinct.length)
      this.#inquiry.notice("notice.labels-differ-in-case", named);
    return labels;
  }
}

/** Gives each column its type, and each cell its value. A cell that cannot be read stays as text, and gets a fault. */
export async function typedTable({ names, lines }: Outline, inquiry: Inquiry, pause: Pause): Promise<Table> {
  // Each column is gone through twice.
  let done = 0;
  const inTurn = async <Given, Made>(
    columns: Given[],
    make: (column: Given, place: number) => Made,
  ): Promise<Made[]> => {
    const made: Made[] = [];
    for (const [place, column] of columns.entries()) {
      await pause(done++ / (2 * names.length));
      made.push(make(column, place));
    }
    return made;
  };
  const surveys = await inTurn(names, (name, column) => survey(name, columnOf(lines, column), inquiry));
  const typist = new Typist(inquiry, lines, surveys);
  const typed = await inTurn(surveys, (column): [Column, Cell[]] => {
    const { name, kind, cells } = column;
    if (cells.every((cell) => cell === null)) {
      inquiry.notice("notice.empty-column", { column: { column: name } });
      return [{ name, type: "number" }, cells];
    }
    if (kind === "number") return [{ name, type: "number" }, typist.numbers(column)];
    if (kind === "date") return [{ name, type: "text", format: "date" }, typist.dates(column)];
    if (isProse(cells) && !inquiry.declared.labels.includes(name))
      return [{ name, type: "text" }, typist.labels(column, true)];
    const labels = typist.labels(column, false);
    const values = typist.soundLabels(labels);
    return [{ name, type: "nominal", ...(values && { values }) }, labels];
  });
  return {
    columns: typed.map(([column]) => column),
    rows: lines.map((_, row) => typed.map(([, cells]) => cells[row] ?? null)),
  };
}

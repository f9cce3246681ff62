import { columnIndex, distinctCount, gapCount, holdsClasses, isOpenEnded } from "../../document/columns.ts";
import type { ColumnNote, Experiment, Table } from "../../document/experiment.ts";
import { givesAway } from "./giveaway.ts";
import { identifierKind, numbersRows } from "./identifiers.ts";

// The one rule for which columns of an imported table a model learns from. What it decides is noted on the column.

/** What is known of the columns besides their cells, by their names. */
export interface Hints {
  hasHeader: boolean;
  unnamed: string[];
  /** Those that the file itself sets aside. */
  unused: string[];
}

/** With one input for each label, more labels times rows than this leave no room for the other columns. */
const mostLabelCells = 10_000_000;
const mostLabels = 1000;
/** The shares of the rows that one column's gaps may cost, and that all columns' may. */
const [mostLostToOne, mostLost] = [0.25, 0.5];

export function withNotes(table: Table, noteFor: (index: number) => ColumnNote | undefined): Table {
  const notes = table.columns.map((_, index) => noteFor(index));
  if (table.columns.every(({ note }, index) => note === notes[index])) return table;
  const columns = table.columns.map(({ note: _, ...column }, index) => {
    const note = notes[index];
    return note ? { ...column, note } : column;
  });
  return { columns, rows: table.rows };
}

/** Why a column is no use whatever the target, if so. */
function unfitness(table: Table, index: number, { hasHeader, unnamed, unused }: Hints): ColumnNote | undefined {
  const { name = "", type, format } = table.columns[index] ?? {};
  const filled = table.rows.length - gapCount(table, index);
  if (unused.includes(name)) return "set-aside";
  if (filled === 0) return "empty";
  if (format === "date") return "date";
  if (2 * filled < table.rows.length) return "gaps";
  if (type === "text") return "text";
  const distinct = distinctCount(table, index);
  const kind = identifierKind(
    table,
    index,
    distinct,
    unnamed.includes(name) ? (hasHeader ? "left-empty" : "no-header") : "named",
  );
  if (kind || type !== "nominal") return kind;
  if (distinct === filled ? distinct > 4 : distinct > 10 && 2 * distinct > filled) return "unique-labels";
  return distinct > mostLabels || distinct * table.rows.length > mostLabelCells ? "many-labels" : undefined;
}

/** Notes on each column why it is no use, unless it has a note already. */
export const withUnfitNoted = (table: Table, hints: Hints): Table =>
  withNotes(table, (index) => table.columns[index]?.note ?? unfitness(table, index, hints));

/** Notes that speak of a column in use, and so depend on the target. */
export const isRemark = (note: ColumnNote | undefined): boolean => note === "gives-away" || note === "classes";
export const isUsable = (note: ColumnNote | undefined): boolean => note === undefined || isRemark(note);

/** Takes the candidates from the fullest on, and gives those whose gaps would cost too many rows. */
export function tooSparse(table: Table, target: number, kept: number[], candidates: number[]): number[] {
  const complete = (rows: Table["rows"], index: number): Table["rows"] =>
    gapCount(table, index) === 0 ? rows : rows.filter((row) => row[index] !== null);
  const withTarget = target < 0 ? table.rows : complete(table.rows, target);
  let rows = kept.reduce(complete, withTarget);
  let hasAny = kept.length > 0;
  return [...candidates]
    .sort((a, b) => gapCount(table, a) - gapCount(table, b))
    .filter((index) => {
      const left = complete(rows, index);
      const isCostly =
        rows.length - left.length > mostLostToOne * withTarget.length ||
        left.length < Math.min(rows.length, (1 - mostLost) * withTarget.length);
      if (hasAny && isCostly) return true;
      [rows, hasAny] = [left, true];
      return false;
    });
}

const namesOf = (table: Table, indexes: number[]): string[] => indexes.map((index) => table.columns[index]?.name ?? "");

/**
 * Notes on each feature whether it gives the target away; a lone feature is there to do just that. One that does so by
 * counting rows that are sorted by class is left out.
 */
export function withGiveawaysJudged(
  table: Table,
  target: number,
  features: number[],
): { table: Table; features: string[] } {
  const noted = withNotes(table, (index) => {
    const { note, type } = table.columns[index] ?? {};
    if (!isUsable(note)) return note;
    const isSuspect = target >= 0 && features.length > 1 && features.includes(index) && !isOpenEnded(type);
    if (!isSuspect || !givesAway(table, index, target)) return undefined;
    return holdsClasses(table, target) && numbersRows(table, index) ? "row-number" : "gives-away";
  });
  const isNewlyUnfit = (index: number): boolean =>
    isUsable(table.columns[index]?.note) && !isUsable(noted.columns[index]?.note);
  return {
    table: noted,
    features: namesOf(
      table,
      features.filter((index) => !isNewlyUnfit(index)),
    ),
  };
}

export interface Wanted {
  target: string | undefined;
  /** Whether the model reads cells, words or pictures. */
  input: "table" | "text" | "image";
  missing: Experiment["missing"];
  /** The only columns that may become features. */
  among?: string[] | undefined;
}

/** The features for a table whose unfit columns are noted, and the table with all that was decided noted too. */
export function chooseFeatures(table: Table, wanted: Wanted): { table: Table; features: string[] } {
  const target = columnIndex(table, wanted.target);
  const noted = (test: (note: ColumnNote | undefined, index: number) => boolean): number[] =>
    table.columns.flatMap(({ name, note }, index) =>
      index !== target && (wanted.among?.includes(name) ?? true) && test(note, index) ? [index] : [],
    );
  const isNumber = (index: number): boolean => table.columns[index]?.type === "number";
  const firstFilled = (...lists: number[][]): number[] => lists.find(({ length }) => length > 0) ?? [];

  if (wanted.input === "image")
    return { table, features: namesOf(table, noted((_, index) => table.columns[index]?.type === "image").slice(0, 1)) };
  if (wanted.input === "text") {
    const texts = firstFilled(
      noted((note, index) => table.columns[index]?.type === "text" && (note === "text" || isUsable(note))),
      noted((note) => note === "unique-labels" || note === "many-labels"),
      noted((note, index) => isUsable(note) && !isNumber(index) && table.columns[index]?.type !== "image"),
    );
    return { table, features: namesOf(table, texts) };
  }
  // Where nothing else is left, a count of the rows is the x of a series, and a sparse column is better than none.
  const candidates = firstFilled(
    noted(isUsable),
    noted((note, index) => isNumber(index) && (note === "row-number" || note === "gaps")),
  );
  const sparse = wanted.missing === "fill" ? [] : tooSparse(table, target, [], candidates);
  const features = candidates.filter((index) => !sparse.includes(index));
  const withGaps = withNotes(table, (index) => (sparse.includes(index) ? "gaps" : table.columns[index]?.note));
  return withGiveawaysJudged(withGaps, target, features);
}

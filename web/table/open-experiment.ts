import { checkShape } from "../document/check-shape.ts";
import type { Cell, Column, Experiment, ExperimentDocument, Label, TableDocument } from "../document/experiment.ts";
import { experimentSchema } from "../document/experiment.ts";
import type { Reading } from "../document/read-experiment.ts";
import { readExperiment } from "../document/read-experiment.ts";
import { columnScanOf } from "../document/scan-rows.ts";
import { readNumber } from "../i18n/read-number.ts";
import { inTableSpelling, mergeLookAlikes, type Tidied } from "./tidy.ts";

/**
 * Numbers written in quotes would silently become labels. In a number column, and in a feature of no stated type that
 * has nothing else, they are read as numbers; one that is ambiguous stays text and so gets its message.
 */
function unquoteNumbers(experiment: Experiment, written: TableDocument["columns"]): Experiment {
  const { table } = experiment;
  const othersIn = (index: number): Label[] => columnScanOf(table, index).others;
  const columns = experiment.table.columns.map((column, index): Column => {
    const heading = written[index];
    const isStated = typeof heading !== "string" && (heading?.type !== undefined || heading?.values !== undefined);
    if (isStated || column.type === "number" || column.name === experiment.target) return column;
    const isNumeric = othersIn(index).every((cell) => readNumber(String(cell)).kind !== "text");
    return isNumeric ? { ...column, type: "number" } : column;
  });
  const isQuoted = (cell: unknown, index: number): cell is string =>
    typeof cell === "string" && columns[index]?.type === "number";
  if (!columns.some((_, index) => othersIn(index).some((cell) => isQuoted(cell, index))))
    return { ...experiment, table: { columns, rows: table.rows } };
  const unquoted = table.rows.map((row) =>
    row.some(isQuoted)
      ? row.map((cell, index) => {
          const reading = isQuoted(cell, index) ? readNumber(cell) : undefined;
          return reading?.kind === "number" ? reading.value : reading?.kind === "empty" ? null : cell;
        })
      : row,
  );
  return { ...experiment, table: { columns, rows: unquoted } };
}

/** On its way to the core an infinite number would become a gap. The largest one is refused, as it should be. */
const finite = (queries: Cell[][]): Cell[][] =>
  queries.map((query) =>
    query.map((cell) =>
      typeof cell === "number" && !Number.isFinite(cell) ? Math.sign(cell) * Number.MAX_VALUE : cell,
    ),
  );

/** Reads a document as both the page and the command do. Throws a Problem for a fault of shape. */
export function openExperiment(data: unknown, reading?: Reading): Tidied<Experiment> {
  const read = readExperiment(data, reading);
  const experiment = read.queries ? { ...read, queries: finite(read.queries) } : read;
  return mergeLookAlikes(unquoteNumbers(experiment, (data as ExperimentDocument).table?.columns ?? []));
}

/** An opened experiment with other queries, which are read as a document's are. */
export function withQueries(experiment: Experiment, queries: unknown): Experiment {
  const checked = checkShape(experimentSchema, { version: 1, queries }).queries ?? [];
  return { ...experiment, queries: inTableSpelling(experiment, finite(checked)) };
}

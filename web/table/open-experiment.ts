import type { Column, Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import { readExperiment } from "../document/read-experiment.ts";
import { readNumber } from "../i18n/read-number.ts";
import { mergeLookAlikes, type Tidied } from "./tidy.ts";

/**
 * Numbers written in quotes would silently become labels. In a number column, and in a feature of no stated type that
 * has nothing else, they are read as numbers; one that is ambiguous stays text and so gets its message.
 */
function unquoteNumbers(experiment: Experiment, written: TableDocument["columns"]): Experiment {
  const { rows } = experiment.table;
  const columns = experiment.table.columns.map((column, index): Column => {
    const heading = written[index];
    const isStated = typeof heading !== "string" && (heading?.type !== undefined || heading?.values !== undefined);
    if (isStated || column.type === "number" || column.name === experiment.target) return column;
    const isNumeric = rows.every((row) => readNumber(String(row[index] ?? "")).kind !== "text");
    return isNumeric ? { ...column, type: "number" } : column;
  });
  const isQuoted = (cell: unknown, index: number): cell is string =>
    typeof cell === "string" && columns[index]?.type === "number";
  const unquoted = rows.map((row) =>
    row.some(isQuoted)
      ? row.map((cell, index) => {
          const reading = isQuoted(cell, index) ? readNumber(cell) : undefined;
          return reading?.kind === "number" ? reading.value : reading?.kind === "empty" ? null : cell;
        })
      : row,
  );
  return { ...experiment, table: { columns, rows: unquoted } };
}

/** Reads a document as both the page and the command do. Throws a Problem for a fault of shape. */
export function openExperiment(data: unknown): Tidied<Experiment> {
  const experiment = readExperiment(data);
  return mergeLookAlikes(unquoteNumbers(experiment, (data as ExperimentDocument).table?.columns ?? []));
}

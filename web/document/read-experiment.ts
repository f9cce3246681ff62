import * as v from "valibot";
import { noModel } from "#generated/rules.ts";
import { checkShape } from "./check-shape.ts";
import { withDerivedCells } from "./derived-cells.ts";
import {
  type Column,
  type Experiment,
  type ExperimentDocument,
  experimentSchema,
  modelSchema,
  type Table,
  type TableDocument,
  tableSchema,
} from "./experiment.ts";
import { checkTableSize, limits } from "./limits.ts";
import { Problem } from "./message.ts";
import { columnScanOf, hasEvenRows, hasSoundRows } from "./scan-rows.ts";

function typedTable(table: TableDocument): Table {
  const typed = table.columns.map((written, index): Column => {
    const column = typeof written === "string" ? { name: written } : written;
    const { hasNumbers, others } = columnScanOf(table, index);
    const holdsNumbers = hasNumbers || others.length === 0;
    return { ...column, type: column.type ?? (holdsNumbers && !column.values ? "number" : "nominal") };
  });
  return withDerivedCells({ columns: typed, rows: table.rows });
}

export interface Reading {
  /** Spares a copy of each row, for a caller that is done with them before their owner could change them. */
  borrowsRows?: boolean;
}

/** The schema is slow on many cells, so it gets the rows only to name a fault in them. */
function checkedDocument(data: unknown, { borrowsRows }: Reading): ExperimentDocument {
  const given = (data as Partial<Experiment> | null)?.table;
  if (!Array.isArray(given?.rows) || !Array.isArray(given.columns)) return checkShape(experimentSchema, data);
  checkTableSize(given.rows.length, given.columns.length);
  const rows = borrowsRows ? given.rows.slice() : given.rows.map((row) => (Array.isArray(row) ? row.slice() : row));
  if (!hasSoundRows({ columns: given.columns, rows })) return checkShape(experimentSchema, data);
  const document = checkShape(experimentSchema, { ...Object(data), table: { ...given, rows: [] } });
  return { ...document, table: { columns: document.table?.columns ?? [], rows } };
}

/** Throws a Problem that names the first fault of shape. */
export function readExperiment(data: unknown, reading: Reading = {}): Experiment {
  const document = checkedDocument(data, reading);
  const { columns, rows } = document.table ?? { columns: [], rows: [] };
  // A row may end where only derived columns follow.
  const given = columns.findLastIndex((column) => typeof column === "string" || !column.derive) + 1;
  const row = hasEvenRows({ columns, rows })
    ? -1
    : rows.findIndex(({ length }) => length !== columns.length && length !== given);
  if (row >= 0) {
    throw new Problem("problem.wrong-cell-count", { row: { row }, found: rows[row]?.length, expected: columns.length });
  }
  return { ...document, model: document.model ?? { name: noModel }, table: typedTable({ columns, rows }) };
}

const sound = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

const salvageSchema = v.object({
  ...(Object.fromEntries(
    Object.entries(experimentSchema.entries).map(([key, schema]) => [key, sound(schema)]),
  ) as unknown as typeof experimentSchema.entries),
  table: v.object({
    columns: v.array(v.union([v.string(), v.object(tableSchema.entries.columns.item.options[1].entries)])),
    rows: tableSchema.entries.rows,
  }),
  model: v.fallback(v.object(modelSchema.entries), { name: "" }),
});

/** The sound parts of a faulty document, so that its table can still be shown and mended. No cell is dropped. */
export function salvageExperiment(data: unknown): Experiment | undefined {
  const { success, output } = v.safeParse(salvageSchema, data);
  if (!success || output.table.rows.length > limits.rows) return undefined;
  const width = output.table.rows.reduce((widest, row) => Math.max(widest, row.length), output.table.columns.length);
  if (width > limits.columns || width * output.table.rows.length > limits.cells) return undefined;
  const columns = Array.from({ length: width }, (_, index) => output.table.columns[index] ?? `#${index + 1}`);
  const rows = output.table.rows.map((row) => columns.map((_, index) => row[index] ?? null));
  return { ...output, version: 1, table: typedTable({ columns, rows }) };
}

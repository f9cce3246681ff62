import { featureNames } from "../document/columns.ts";
import type { Cell, Experiment, Table } from "../document/experiment.ts";
import type { Message } from "../document/message.ts";
import { lookOf } from "../i18n/look-alikes.ts";

export interface Tidied<Whole> {
  tidied: Whole;
  notices: Message[];
}

type Spellings = Map<Cell, Cell>;

/** For each spelling that only looks like an earlier label of the column, that label. */
function lookAlikesIn(table: Table, index: number): Spellings {
  const spellings: Spellings = new Map();
  const column = table.columns[index];
  if (column?.type !== "nominal" && column?.type !== "ordinal") return spellings;
  const firstWithLook = new Map<string, string>();
  for (const label of new Set([...(column.values ?? []), ...table.rows.map((row) => row[index])])) {
    if (typeof label !== "string") continue;
    const first = firstWithLook.get(lookOf(label));
    if (first === undefined) firstWithLook.set(lookOf(label), label);
    else if (!column.values?.includes(label)) spellings.set(label, first);
  }
  return spellings;
}

/** Makes one class of labels that look alike, in the table and the queries, and says what it merged. */
export function mergeLookAlikes(experiment: Experiment): Tidied<Experiment> {
  const { table, queries } = experiment;
  const spellings = table.columns.map((_, index) => lookAlikesIn(table, index));
  const notices = table.columns.flatMap(({ name }, index) => {
    const labels = [...new Set(spellings[index]?.values())].map((label) => ({ label }));
    return labels.length > 0 ? [{ code: "notice.merged-labels", args: { column: { column: name }, labels } }] : [];
  });
  if (notices.length === 0) return { tidied: experiment, notices };

  const merged = (cells: Cell[], maps: (Spellings | undefined)[]): Cell[] =>
    cells.map((cell, index) => maps[index]?.get(cell) ?? cell);
  const ofFeatures = featureNames(experiment).map((name) => spellings[table.columns.findIndex((c) => c.name === name)]);
  const tidied = {
    ...experiment,
    table: { ...table, rows: table.rows.map((row) => merged(row, spellings)) },
    ...(queries && { queries: queries.map((query) => merged(query, ofFeatures)) }),
  };
  return { tidied, notices };
}

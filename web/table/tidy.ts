import { columnIndex, featureNames, labelsOf } from "../document/columns.ts";
import type { Cell, Column, Experiment, Table } from "../document/experiment.ts";
import type { Message } from "../document/message.ts";
import { columnScanOf } from "../document/scan-rows.ts";
import { lookOf } from "../i18n/look-alikes.ts";

export interface Tidied<Whole> {
  tidied: Whole;
  notices: Message[];
}

type Spellings = Map<Cell, Cell>;

const hasLabels = (column: Column | undefined): boolean => column?.type === "nominal" || column?.type === "ordinal";

/** For each spelling that only looks like an earlier label of the column, that label. */
function lookAlikesIn(table: Table, index: number): Spellings {
  const spellings: Spellings = new Map();
  const column = table.columns[index];
  if (!column || !hasLabels(column)) return spellings;
  const firstWithLook = new Map<string, string>();
  for (const label of new Set([...(column.values ?? []), ...columnScanOf(table, index).others])) {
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
  const merged = (row: Cell[]): Cell[] => row.map((cell, index) => spellings[index]?.get(cell) ?? cell);
  const tidied =
    notices.length === 0 ? experiment : { ...experiment, table: { ...table, rows: table.rows.map(merged) } };
  return { tidied: queries ? { ...tidied, queries: inTableSpelling(tidied, queries) } : tidied, notices };
}

/** The queries with each label spelled as the table spells it. */
export function inTableSpelling(experiment: Experiment, queries: Cell[][]): Cell[][] {
  const { table } = experiment;
  const spellers = featureNames(experiment).map((name) => {
    const index = columnIndex(table, name);
    const labels = new Set(hasLabels(table.columns[index]) ? labelsOf(table, index) : []);
    // Nearly every query is spelled as the table is, so the looks wait until one is not.
    let byLook: Map<string | false, Cell> | undefined;
    return (cell: Cell): Cell => {
      if (typeof cell !== "string" || labels.size === 0 || labels.has(cell)) return cell;
      byLook ??= new Map([...labels].reverse().map((label) => [typeof label === "string" && lookOf(label), label]));
      return byLook.get(lookOf(cell)) ?? cell;
    };
  });
  return queries.map((query) => query.map((cell, feature) => spellers[feature]?.(cell) ?? cell));
}

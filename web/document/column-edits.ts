import { cellFault, columnIndex, compareLabels, featureNames, isOpenEnded, labelsOf, middleCell } from "./columns.ts";
import { shareSources, withDerivedCells } from "./derived-cells.ts";
import type { Cell, Column, ColumnType, Condition, Experiment, Label } from "./experiment.ts";
import { type Edit, replaced } from "./row-edits.ts";

export type ColumnUse = "feature" | "target" | "unused";

export function useOf(experiment: Experiment, name: string): ColumnUse {
  if (name === experiment.target) return "target";
  return featureNames(experiment).includes(name) ? "feature" : "unused";
}

/** Gives `after` these features, and each query a usable value for each: its own from `before` where it has one. */
export function withFeatures(before: Experiment, after: Experiment, features: string[]): Experiment {
  const oldFeatures = featureNames(before);
  const { table } = after;
  const carriedOver = (query: Cell[], name: string): Cell => {
    const index = columnIndex(table, name);
    const column = table.columns[index];
    const cell = query[oldFeatures.indexOf(name)] ?? null;
    if (cell === null || !column || cellFault(column, cell)) return middleCell(table, index);
    const isFree = column.type === "number" || isOpenEnded(column.type);
    return isFree || labelsOf(table, index).includes(cell) ? cell : middleCell(table, index);
  };
  const queries = before.queries?.map((query) => features.map((name) => carriedOver(query, name)));
  return { ...after, features, ...(queries && { queries }) };
}

export const setUse =
  (name: string, use: ColumnUse): Edit =>
  (experiment) => {
    const { target: oldTarget, ...untargeted } = experiment;
    const target = use === "target" ? name : oldTarget === name ? undefined : oldTarget;
    const others = featureNames(experiment).filter((feature) => feature !== name);
    if (use === "target" && oldTarget !== undefined && oldTarget !== name) others.push(oldTarget);
    // A price would give away its logarithm, and the other way round.
    const isFair = (feature: string): boolean =>
      use !== "target" || name === oldTarget || !shareSources(experiment.table, feature, name);
    const features = use === "feature" ? [...others, name] : others.filter(isFair);
    return withFeatures(experiment, target === undefined ? untargeted : { ...untargeted, target }, features);
  };

/** The new column is not a feature yet: its empty cells would leave no row to train on. */
export const appendColumn =
  (name: string): Edit =>
  (experiment) => ({
    ...experiment,
    features: featureNames(experiment),
    table: {
      columns: [...experiment.table.columns, { name, type: "number" }],
      rows: experiment.table.rows.map((row) => [...row, null]),
    },
  });

/** Puts in a derived column at a place, or at the end. */
export const setDerived =
  (index: number, column: Column): Edit =>
  (experiment) => {
    const derived = { ...experiment, table: withDerivedCells(withColumn(experiment, index, column).table) };
    return withFeatures(experiment, derived, featureNames(experiment));
  };

export const deleteColumn =
  (index: number): Edit =>
  (experiment) => {
    const { columns, rows } = experiment.table;
    const without = <Item>(items: Item[]): Item[] => items.filter((_, place) => place !== index);
    const unused = setUse(columns[index]?.name ?? "", "unused")(experiment);
    return { ...unused, table: { columns: without(columns), rows: rows.map(without) } };
  };

function withColumn(experiment: Experiment, index: number, column: Column): Experiment {
  return { ...experiment, table: { ...experiment.table, columns: replaced(experiment.table.columns, index, column) } };
}

export const renameColumn =
  (index: number, name: string): Edit =>
  (experiment) => {
    const column = experiment.table.columns[index];
    if (!column) return experiment;
    const renamed = (old: string): string => (old === column.name ? name : old);
    const { table, filter, groupBy, dependence } = withColumn(experiment, index, { ...column, name });
    const columns = table.columns.map((each) =>
      each.derive ? { ...each, derive: { ...each.derive, of: each.derive.of.map(renamed) } } : each,
    );
    return {
      ...experiment,
      table: { ...table, columns },
      ...(filter && { filter: filter.map(([tested, ...test]): Condition => [renamed(tested), ...test]) }),
      ...(groupBy !== undefined && { groupBy: renamed(groupBy) }),
      ...(dependence !== undefined && { dependence: renamed(dependence) }),
      ...(experiment.features && { features: experiment.features.map(renamed) }),
      ...(experiment.target !== undefined && { target: renamed(experiment.target) }),
    };
  };

export const setValues =
  (index: number, values: Label[]): Edit =>
  (experiment) => {
    const column = experiment.table.columns[index];
    return column ? withColumn(experiment, index, { ...column, values }) : experiment;
  };

/** `convert` rewrites each cell for its new type. An ordinal column starts in sorted order, which can then be changed. */
export const setType =
  (index: number, type: ColumnType, convert: (cell: Cell) => Cell): Edit =>
  (experiment) => {
    const old = experiment.table.columns[index];
    if (!old) return experiment;
    const rows = experiment.table.rows.map((row) => replaced(row, index, convert(row[index] ?? null)));
    const occurring = rows.map((row) => row[index] ?? null).filter((cell) => cell !== null);
    const values = [...new Set([...(old.values ?? []), ...occurring.sort(compareLabels)])];
    const column: Column = { name: old.name, type, ...(type === "ordinal" && { values }) };
    const table = { columns: replaced(experiment.table.columns, index, column), rows };
    return withFeatures(experiment, { ...experiment, table }, featureNames(experiment));
  };

import { columnIndex, featureNames, middleCell } from "./columns.ts";
import type { Cell, Experiment } from "./experiment.ts";
import { testRowsIn } from "./kept-roles.ts";
import { type Edit, replaced } from "./row-edits.ts";

export const setFields =
  (fields: Partial<Experiment>): Edit =>
  (experiment) => ({ ...experiment, ...fields });

/** With no value, the key goes. */
export const setKey =
  <Key extends keyof Experiment>(key: Key, value: Experiment[Key] | undefined): Edit =>
  (experiment) => {
    const { [key]: _, ...others } = experiment;
    return (value === undefined ? others : { ...experiment, [key]: value }) as Experiment;
  };

export const setParameters =
  (params: Record<string, unknown>): Edit =>
  (experiment) => ({
    ...experiment,
    model: { ...experiment.model, params: { ...experiment.model.params, ...params } },
  });

/** Another test share or seed is a new draw. */
export const setSplit =
  (changes: NonNullable<Experiment["split"]>): Edit =>
  (experiment) => {
    const { drawn, ...split } = experiment.split ?? {};
    const keepsTestRows = drawn !== undefined && !("test" in changes || "seed" in changes);
    return { ...experiment, split: { ...split, ...changes, ...(keepsTestRows && { drawn: testRowsIn(drawn) }) } };
  };

/** The rows stay in their roles: a new seed is asked for to change how the model starts. */
export const setSeed =
  (seed: number): Edit =>
  (experiment) => ({
    ...experiment,
    seed,
    ...(experiment.split && { split: { seed: experiment.seed ?? 1, ...experiment.split } }),
  });

export const setQueryCell =
  (query: number, feature: number, cell: Cell): Edit =>
  (experiment) => {
    const { queries = [] } = experiment;
    const cells = queries[query];
    if (!cells || cells[feature] === cell) return experiment;
    return { ...experiment, queries: replaced(queries, query, replaced(cells, feature, cell)) };
  };

export const appendQuery: Edit = (experiment) => {
  const cells = featureNames(experiment).map((name) =>
    middleCell(experiment.table, columnIndex(experiment.table, name)),
  );
  return { ...experiment, queries: [...(experiment.queries ?? []), cells] };
};

export const deleteQuery =
  (query: number): Edit =>
  (experiment) => ({ ...experiment, queries: (experiment.queries ?? []).filter((_, index) => index !== query) });

import type { Cell, Experiment, Role } from "./experiment.ts";

/** A change to an experiment. It returns a new one and shares all that it left alone. */
export type Edit = (experiment: Experiment) => Experiment;

export const inTurn =
  (...edits: Edit[]): Edit =>
  (experiment) =>
    edits.reduce((edited, edit) => edit(edited), experiment);

export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = [...items];
  copy[index] = item;
  return copy;
}

function withRows(experiment: Experiment, rows: Cell[][]): Experiment {
  return { ...experiment, table: { ...experiment.table, rows } };
}

export const setCell =
  (row: number, column: number, cell: Cell): Edit =>
  (experiment) => {
    const cells = experiment.table.rows[row];
    if (!cells || cells[column] === cell) return experiment;
    return withRows(experiment, replaced(experiment.table.rows, row, replaced(cells, column, cell)));
  };

export const appendRow =
  (cells: Cell[] = []): Edit =>
  (experiment) =>
    withRows(experiment, [...experiment.table.rows, experiment.table.columns.map((_, index) => cells[index] ?? null)]);

export const deleteRow =
  (row: number): Edit =>
  (experiment) => {
    const rows = experiment.table.rows.filter((_, index) => index !== row);
    const edited = withRows(experiment, rows);
    if (!experiment.split) return edited;
    const split = { ...experiment.split };
    if (split.drawn) split.drawn = split.drawn.slice(0, row) + split.drawn.slice(row + 1);
    for (const role of ["validation", "test"] as const) {
      const listed = split[role];
      if (!Array.isArray(listed)) continue;
      split[role] = listed.filter((index) => index !== row).map((index) => (index > row ? index - 1 : index));
    }
    return { ...edited, split };
  };

/** Gives one row another role. A split by fraction becomes the list of rows that it `current`ly stands for. */
export const setRole =
  (row: number, role: Role, current: (row: number) => Role): Edit =>
  (experiment) => {
    const rowsWith = (wanted: "validation" | "test"): number[] => {
      const listed = experiment.split?.[wanted];
      const rows = Array.isArray(listed)
        ? listed
        : [...experiment.table.rows.keys()].filter((i) => current(i) === wanted);
      return [...rows.filter((index) => index !== row), ...(role === wanted ? [row] : [])].sort((a, b) => a - b);
    };
    return {
      ...experiment,
      split: { ...withoutListedRows(experiment.split), validation: rowsWith("validation"), test: rowsWith("test") },
    };
  };

/** What of a split still holds for other rows: its fractions and its seed. */
export function withoutListedRows(split: Experiment["split"]): Experiment["split"] {
  return split && Object.fromEntries(Object.entries(split).filter(([, part]) => typeof part === "number"));
}

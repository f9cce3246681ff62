import { featureNames } from "./columns.ts";
import { type Experiment, roles } from "./experiment.ts";

// A share of the rows is drawn by their places and classes, so an edit would draw it anew. Writing down what was drawn
// before the edit prevents that (core/data/split.h).

const undrawn = "-";

export const hasShares = ({ split }: Experiment): boolean =>
  [split?.validation, split?.test].some((rows) => typeof rows === "number" && rows > 0);

/** Whether two experiments differ in nothing that the roles depend on. */
export const haveSameRoles = (a: Experiment, b: Experiment): boolean =>
  a.table.rows === b.table.rows &&
  a.split === b.split &&
  a.target === b.target &&
  a.missing === b.missing &&
  a.filter === b.filter &&
  String(featureNames(a)) === String(featureNames(b));

/** `current` has each row's role as a position among `roles`. A row that is left out keeps what it had. */
export function withRolesKept(experiment: Experiment, current: ArrayLike<number>): Experiment {
  const old = experiment.split?.drawn ?? "";
  const drawn = Array.from(current, (role, row) => (roles[role] === "left-out" ? (old[row] ?? undrawn) : role)).join(
    "",
  );
  return drawn === old ? experiment : { ...experiment, split: { ...experiment.split, drawn } };
}

/** Only the test rows, which stay while the validation share changes. */
export const testRowsIn = (drawn: string): string => drawn.replace(/[01]/g, undrawn);

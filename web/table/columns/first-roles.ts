import { columnIndex, holdsClasses } from "../../document/columns.ts";
import type { Experiment, Table } from "../../document/experiment.ts";
import { withoutListedRows } from "../../document/row-edits.ts";
import type { ModelDescription } from "../../engine/catalogue.ts";
import { hasTask } from "../../engine/catalogue.ts";
import { isUsable } from "./choose.ts";

// The target and the held-out rows that an imported table starts with.

const fewestRowsToHoldOut = 5;
const heldOut = 0.2;

/** The last usable column, and if possible one that suits the task. */
export function lastTarget(table: Table, task: ModelDescription["target"] | undefined): string | undefined {
  const usable = table.columns.filter(({ note }) => isUsable(note));
  const suits = ({ name, type }: Table["columns"][number]): boolean =>
    task === undefined ||
    task === "any" ||
    (task === "numbers" ? type === "number" : holdsClasses(table, columnIndex(table, name)));
  return (usable.findLast(suits) ?? usable.at(-1) ?? table.columns.at(-1))?.name;
}

export function firstSplit(
  table: Table,
  old: Experiment["split"],
  model: ModelDescription | undefined,
): Experiment["split"] {
  // A version space must see every example, and says itself where it is undecided.
  if (!hasTask(model) || model?.labelsOnly || table.rows.length < fewestRowsToHoldOut) return undefined;
  const shares = withoutListedRows(old);
  return { ...shares, test: shares?.test || heldOut };
}

import { withFeatures } from "../../document/column-edits.ts";
import {
  columnIndex,
  columnNamed,
  distinctCount,
  featureNames,
  holdsClasses,
  middleCell,
} from "../../document/columns.ts";
import type { Experiment, Table } from "../../document/experiment.ts";
import { withoutListedRows } from "../../document/row-edits.ts";
import { type ModelDescription, modelOf } from "../../engine/catalogue.ts";
import { modelFor } from "../../engine/model-edits.ts";
import { chooseFeatures, isUsable, withNotes, withUnfitNoted } from "../columns/choose.ts";
import { type Exported, exportedPart } from "../columns/exported.ts";
import { withClassesNoted } from "../columns/follow.ts";
import type { TableReading } from "./read-table.ts";

/** A table that has been read, with each column that is no use noted as such. */
export interface Arrival {
  table: Table;
  unnamed: string[];
  /** What the file itself says. */
  target: string | undefined;
  split: Exported["split"];
}

export function arrivalOf({ table, inquiry }: TableReading): Arrival {
  const { unnamed, unused, target } = inquiry.declared;
  const exported = exportedPart(table);
  const withResults = withNotes(table, (index) => (exported && index >= exported.first ? "result" : undefined));
  return {
    table: withUnfitNoted(withResults, { unnamed, unused, hasHeader: inquiry.made.header !== "no" }),
    unnamed,
    target: target ?? exported?.target,
    split: exported?.split,
  };
}

/** What the user has said about a table on its way in. */
export interface Wishes {
  /** The file's name, or "" for a paste. */
  file: string;
  target?: string | undefined;
  missing?: Experiment["missing"];
  mayChangeModel: boolean;
}

const fewestRowsToHoldOut = 5;
const heldOut = 0.2;

function firstTarget(
  { table, unnamed, target }: Arrival,
  old: Experiment,
  task: string | undefined,
): string | undefined {
  const named = [target, old.target].find((name) => columnNamed(table, name) && !unnamed.includes(name ?? ""));
  const usable = table.columns.filter(({ note }) => isUsable(note));
  const suits = ({ name, type }: Table["columns"][number]): boolean =>
    task === undefined || (task === "numbers" ? type === "number" : holdsClasses(table, columnIndex(table, name)));
  return named ?? (usable.findLast(suits) ?? usable.at(-1) ?? table.columns.at(-1))?.name;
}

/** The model in use if it can learn from this table, and else the plainest one that can. */
function firstModel(table: Table, target: string | undefined, old: ModelDescription | undefined): ModelDescription {
  const index = columnIndex(table, target);
  const others = table.columns.filter(({ name }) => name !== target);
  const usable = others.filter(({ note }) => isUsable(note));
  const task = index < 0 ? "none" : holdsClasses(table, index) ? "classes" : "numbers";
  const hasText = task !== "numbers" && others.some(({ note }) => note === "text");
  const input = hasText && (old?.input === "text" || usable.length === 0) ? "text" : "table";
  const isUnsuited =
    old?.byHand ||
    (old?.twoClasses && distinctCount(table, index) !== 2) ||
    (old?.labelsOnly && usable.some(({ type }) => type === "number"));
  return modelFor(isUnsuited ? undefined : old, task, input);
}

function firstSplit(arrival: Arrival, old: Experiment, model: ModelDescription | undefined): Experiment["split"] {
  if (arrival.split) return arrival.split;
  // A version space must see every example, and says itself where it is undecided.
  if (model?.target === "none" || model?.labelsOnly || arrival.table.rows.length < fewestRowsToHoldOut)
    return undefined;
  const shares = withoutListedRows(old.split);
  return { ...shares, test: shares?.test || heldOut };
}

/** New rows for the same columns: the experiment's own orders of labels still hold. */
function hasSameColumns({ table, unnamed }: Arrival, old: Experiment): boolean {
  const namesIn = ({ columns }: Table): string =>
    JSON.stringify(columns.flatMap(({ name, note }) => (note === "result" ? [] : [name])).sort());
  return unnamed.length <= 1 && namesIn(table) === namesIn(old.table);
}

/** The experiment that an imported table starts with. It takes from the old one only what suits the table. */
export function adoptTable(arrival: Arrival, old: Experiment, wishes: Wishes): Experiment {
  const oldModel = modelOf(old);
  const isSame = hasSameColumns(arrival, old);
  const needsTarget = oldModel?.target !== "none" || (oldModel.input === "none" && wishes.mayChangeModel);
  const lockedTask = wishes.mayChangeModel ? undefined : oldModel?.target;
  const hasNoWords = oldModel?.input === "text" && !arrival.table.columns.some(({ note }) => note === "text");
  const target = wishes.target ?? (needsTarget || hasNoWords ? firstTarget(arrival, old, lockedTask) : undefined);
  const keepsSettings =
    isSame &&
    (target === old.target || !needsTarget) &&
    columnNamed(old.table, target)?.type === columnNamed(arrival.table, target)?.type;
  const model = keepsSettings || !wishes.mayChangeModel ? oldModel : firstModel(arrival.table, target, oldModel);

  const columns = arrival.table.columns.map((column) => {
    const own = isSame ? columnNamed(old.table, column.name) : undefined;
    return own?.type === "ordinal" ? own : column;
  });
  const given = isSame ? { ...arrival.table, columns } : arrival.table;
  const wanted = {
    target,
    input: model?.input === "text" ? "text" : "table",
    among: keepsSettings ? featureNames(old) : undefined,
  } as const;
  // Gaps that are spread over several columns are better filled than paid for with those columns.
  const leavingOut = chooseFeatures(given, { ...wanted, missing: "leave-out" });
  const filling = leavingOut.table.columns.some(({ note }) => note === "gaps")
    ? chooseFeatures(given, { ...wanted, missing: "fill" })
    : leavingOut;
  const isWorthFilling = filling.features.length > leavingOut.features.length;
  const missing =
    wishes.missing ?? (isWorthFilling || (keepsSettings && old.missing === "fill") ? "fill" : "leave-out");
  const { table, features } = missing === "fill" ? filling : leavingOut;

  const common = { table, target, missing, split: firstSplit(arrival, old, model), source: { file: wishes.file } };
  if (keepsSettings) {
    const kept = featureNames(old).filter((name) => features.includes(name));
    return withFeatures(old, { ...old, ...common }, kept);
  }
  const asks = old.queries?.length || oldModel?.input === "none";
  const queries = asks ? [features.map((name) => middleCell(table, columnIndex(table, name)))] : [];
  // What suited the old columns, their units and their number of rows need not suit these.
  const fresh = { version: 1, ...common, features, queries, model: { name: model?.name ?? old.model.name } } as const;
  return withClassesNoted(fresh);
}

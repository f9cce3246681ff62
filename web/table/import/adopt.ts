import { withFeatures } from "../../document/column-edits.ts";
import {
  columnIndex,
  columnNamed,
  distinctCount,
  featureNames,
  gapCount,
  holdsClasses,
  middleCell,
} from "../../document/columns.ts";
import { withDerivedCells } from "../../document/derived-cells.ts";
import type { Cell, Experiment, Table } from "../../document/experiment.ts";
import { withoutStraySettings } from "../../document/follow-columns.ts";
import { isLanguageModel, type ModelDescription, modelOf } from "../../engine/catalogue.ts";
import { modelFor } from "../../engine/model-edits.ts";
import { chooseFeatures, isUsable, withNotes, withUnfitNoted } from "../columns/choose.ts";
import { type Exported, exportedPart } from "../columns/exported.ts";
import { firstSplit, lastTarget } from "../columns/first-roles.ts";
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

/** With more of its rows incomplete than this, a table's empty cells are filled. */
const mostLeftOut = 0.1;

function firstTarget(
  { table, unnamed, target }: Arrival,
  old: Experiment,
  task: ModelDescription["target"] | undefined,
): string | undefined {
  const named = [target, old.target].find((name) => columnNamed(table, name) && !unnamed.includes(name ?? ""));
  return named ?? lastTarget(table, task);
}

/** The model in use if it can learn from this table, and else the plainest one that can. */
function firstModel(table: Table, target: string | undefined, old: ModelDescription | undefined): ModelDescription {
  if (old?.target === "any") return old;
  const index = columnIndex(table, target);
  const others = table.columns.filter(({ name }) => name !== target);
  const usable = others.filter(({ note }) => isUsable(note));
  const task = index < 0 ? "none" : holdsClasses(table, index) ? "classes" : "numbers";
  const hasText = task !== "numbers" && others.some(({ note }) => note === "text");
  const input = hasText && usable.length <= (old?.input === "text" ? 1 : 0) ? "text" : "table";
  const isUnsuited =
    old?.byHand ||
    (old?.twoClasses && distinctCount(table, index) !== 2) ||
    (old?.labelsOnly && usable.some(({ type }) => type === "number"));
  return modelFor(isUnsuited ? undefined : old, task, input);
}

function incompleteShare(table: Table, names: string[]): number {
  const gappy = names.map((name) => columnIndex(table, name)).filter((index) => gapCount(table, index) > 0);
  return table.rows.filter((row) => gappy.some((index) => row[index] === null)).length / table.rows.length;
}

/** New rows for the same columns: the experiment's own orders of labels still hold. */
function hasSameColumns({ table, unnamed }: Arrival, old: Experiment): boolean {
  const namesIn = ({ columns }: Table): string =>
    JSON.stringify(
      columns
        .flatMap(({ name, note }) => (note === "result" || columnNamed(old.table, name)?.derive ? [] : [name]))
        .sort(),
    );
  return unnamed.length <= 1 && namesIn(table) === namesIn(old.table);
}

/** The old table's derived columns are worked out anew for the new rows. */
function withOldDerived({ columns, rows }: Table, old: Table): Table {
  const derived = old.columns.filter(({ derive }) => derive);
  if (derived.length === 0) return { columns, rows };
  const isOwn = columns.map(({ name }) => !columnNamed(old, name)?.derive);
  const own = <Item>(items: Item[]): Item[] => items.filter((_, index) => isOwn[index]);
  return withDerivedCells({ columns: [...own(columns), ...derived], rows: rows.map(own) });
}

/** The first few words of a text, short of its first sentence's end. */
function beginningOf(cell: Cell): string {
  const words =
    String(cell ?? "")
      .split(/\p{Sentence_Terminal}/u)[0]
      ?.split(" ") ?? [];
  return words.slice(0, Math.max(1, Math.min(4, words.length - 1))).join(" ");
}

/** The experiment that an imported table starts with. It takes from the old one only what suits the table. */
export function adoptTable(read: Arrival, old: Experiment, wishes: Wishes): Experiment {
  const oldModel = modelOf(old);
  const isSame = hasSameColumns(read, old);
  const arrival = isSame ? { ...read, table: withOldDerived(read.table, old.table) } : read;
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
    return own?.type === "ordinal" || own?.type === "image" ? own : column;
  });
  const given = isSame ? { ...arrival.table, columns } : arrival.table;
  const wanted = {
    target,
    input: !model || model.input === "none" ? "table" : model.input,
    among: keepsSettings ? featureNames(old) : undefined,
  } as const;
  const filling = chooseFeatures(given, { ...wanted, missing: "fill" });
  const isWorthFilling = incompleteShare(given, filling.features) > mostLeftOut;
  const missing =
    wishes.missing ?? (isWorthFilling || (keepsSettings && old.missing === "fill") ? "fill" : "leave-out");
  const { table, features } =
    missing === "fill" || !isWorthFilling ? filling : chooseFeatures(given, { ...wanted, missing });

  const common = {
    table,
    target,
    missing,
    split: arrival.split ?? firstSplit(table, old.split, model),
    source: { file: wishes.file },
  };
  const firstQuery = features.map((name) => middleCell(table, columnIndex(table, name)));
  // A language model's settings suit any text, but its old beginning does not.
  if (model === oldModel && isLanguageModel(model))
    return withoutStraySettings({ ...old, ...common, features, queries: [firstQuery.map(beginningOf)] });
  if (keepsSettings) {
    const kept = featureNames(old).filter((name) => features.includes(name));
    return withoutStraySettings(withFeatures(old, { ...old, ...common }, kept));
  }
  const asks = old.queries?.length || oldModel?.input === "none";
  const queries = asks ? [isLanguageModel(model) ? firstQuery.map(beginningOf) : firstQuery] : [];
  // What suited the old columns, their units and their number of rows need not suit these.
  const fresh = { version: 1, ...common, features, queries, model: { name: model?.name ?? old.model.name } } as const;
  return withClassesNoted(fresh);
}

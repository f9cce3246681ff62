import { withFeatures } from "../document/column-edits.ts";
import { columnNamed, featureNames } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import { withoutStraySettings } from "../document/follow-columns.ts";
import { inTurn, withoutListedRows } from "../document/row-edits.ts";
import { isSameJson } from "../document/same-json.ts";
import { setKey } from "../document/setting-edits.ts";
import { modelOf, spelledOut } from "../engine/catalogue.ts";
import { areTwins } from "../engine/model-edits.ts";
import { judgingKeys } from "../engine/protocol.ts";
import type { Permissions } from "./permissions.ts";

// What the author has fixed holds however an experiment comes in: by another model, a file, a link or earlier work.

export const isSameExperiment = (a: Experiment, b: Experiment): boolean =>
  Object.entries(spelledOut(a)).every(([key, value]) => isSameJson(value, spelledOut(b)[key as keyof Experiment])) &&
  (["split", "filter", "classWeights", "groupBy", ...judgingKeys] as const).every((key) => isSameJson(a[key], b[key]));

function withLockedTable(authored: Experiment, given: Experiment, permissions: Permissions): Experiment {
  const [own, other] = [authored.table, given.table];
  const outline = ({ columns }: Experiment["table"]): unknown =>
    columns.map(({ name, type, derive }) => [name, type, derive]);
  const hasSameLength = own.rows.length === other.rows.length;
  const breaksLock =
    (!permissions.may("columns") && !isSameJson(outline(own), outline(other))) ||
    (!permissions.may("rows") && !hasSameLength) ||
    (!permissions.may("cells") && hasSameLength && !isSameJson(own.rows, other.rows));
  if (!breaksLock) return given;
  const { table, split, source, wording, target, features, queries } = authored;
  const rest = isSameJson(outline(own), outline(other)) ? {} : { target, features, queries, model: authored.model };
  return { ...given, table, split, source, wording, ...rest };
}

function withLockedColumns(authored: Experiment, given: Experiment, permissions: Permissions): Experiment {
  const wanted = featureNames(authored);
  if (![...wanted, ...(authored.target ? [authored.target] : [])].every((name) => columnNamed(given.table, name)))
    return given;
  const target = permissions.may("target") ? given.target : authored.target;
  const isFixed = !permissions.may("features") && target === authored.target;
  const features = isFixed ? wanted : featureNames(given).filter((name) => name !== target);
  const isKept = target === given.target && isSameJson(features, featureNames(given));
  const held = isKept ? given : withFeatures(given, { ...given, target }, features);
  const keepsQueries =
    permissions.may("queries") || !isSameJson(features, wanted) || isSameJson(held.queries, authored.queries);
  return keepsQueries ? held : { ...held, queries: authored.queries };
}

function lockedSplit({ split, table }: Experiment, given: Experiment): Experiment["split"] {
  const shares = withoutListedRows(split);
  const hasSameShares = isSameJson({ ...withoutListedRows(given.split), seed: 0 }, { ...shares, seed: 0 });
  const isListed = [split?.validation, split?.test].some(Array.isArray);
  // Listed rows move up when one before them is deleted.
  if (isListed) return table.rows.length === given.table.rows.length || !hasSameShares ? split : given.split;
  const seedOf = (of: Experiment["split"]): number => of?.seed ?? given.seed ?? 1;
  const isOwnDraw = split?.seed === undefined || seedOf(given.split) === seedOf(split);
  return hasSameShares && isOwnDraw && ![given.split?.validation, given.split?.test].some(Array.isArray)
    ? given.split
    : split;
}

/** The same model and its twin get the author's values. In any other model, what cannot be set is at its default. */
export function withLockedModel(authored: Experiment, given: Experiment, permissions: Permissions): Experiment {
  const isReplaced = !permissions.may("model") && given.model.name !== authored.model.name;
  const chosen = isReplaced ? { ...given, model: authored.model, scaling: authored.scaling } : given;
  const model = modelOf(chosen);
  if (!model) return chosen;
  const own = areTwins(modelOf(authored), model) ? authored.model.params : undefined;
  const hasSameColumns = chosen.target === authored.target && isSameJson(featureNames(chosen), featureNames(authored));
  const params = { ...chosen.model.params };
  for (const { name, kind, inPicture, followsFeatures, default: fallback } of model.parameters) {
    // A picture may set such a parameter although it has no control.
    const isFixed = inPicture ? permissions.isLocked(name) : !permissions.may(name);
    const isAboutColumns = followsFeatures || kind === "label" || kind === "structure";
    const carriesOver = !isAboutColumns || (hasSameColumns && model.name === authored.model.name);
    if (!isFixed || !carriesOver || isSameJson(params[name] ?? fallback, own?.[name] ?? fallback)) continue;
    if (own?.[name] === undefined) delete params[name];
    else params[name] = own[name];
  }
  const scaling = permissions.may("scaling") ? chosen.scaling : authored.scaling;
  const isKept =
    isSameJson(params, chosen.model.params ?? {}) && (scaling ?? model.scaling) === (chosen.scaling ?? model.scaling);
  return isKept ? chosen : { ...chosen, scaling, model: { name: model.name, params } };
}

function withLockedJudging(authored: Experiment, given: Experiment, permissions: Permissions): Experiment {
  const keys = ["filter", "classWeights", "groupBy", ...judgingKeys] as const;
  // A threshold brings along the class that it is for.
  const isFree = (key: (typeof keys)[number]): boolean =>
    permissions.may(key) || (key === "positive" && authored.positive === undefined && permissions.may("threshold"));
  const broken = keys.filter((key) => !isFree(key) && !isSameJson(authored[key], given[key]));
  if (broken.length === 0 && given.table !== authored.table) return given;
  return withoutStraySettings(inTurn(...broken.map((key) => setKey(key, authored[key])))(given));
}

export function withLocksHeld(authored: Experiment, given: Experiment, permissions: Permissions): Experiment {
  const withTable = withLockedColumns(authored, withLockedTable(authored, given, permissions), permissions);
  const { missing, seed } = spelledOut(authored);
  const withSettings = {
    ...withTable,
    ...(!permissions.may("missing") && { missing }),
    ...(!permissions.may("seed") && { seed }),
  };
  const split = permissions.may("split") ? withSettings.split : lockedSplit(authored, withSettings);
  return withLockedModel(authored, withLockedJudging(authored, { ...withSettings, split }, permissions), permissions);
}

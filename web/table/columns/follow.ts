import { setUse, withFeatures } from "../../document/column-edits.ts";
import { columnIndex, columnNamed, featureNames, holdsClasses, imageFeature } from "../../document/columns.ts";
import type { Experiment } from "../../document/experiment.ts";
import type { Edit } from "../../document/row-edits.ts";
import { hasTask, type ModelDescription, modelOf } from "../../engine/catalogue.ts";
import { modelFor, modelForImages, setModel } from "../../engine/model-edits.ts";
import { chooseFeatures, isUsable, tooSparse, withGiveawaysJudged, withNotes } from "./choose.ts";
import { firstSplit, lastTarget } from "./first-roles.ts";

// What else must change with the target or the model.

export const isImported = ({ source }: Experiment): boolean => source?.file !== undefined;

/** Notes on a number target that its few values are taken as classes. */
export function withClassesNoted(experiment: Experiment): Experiment {
  const { table } = experiment;
  const target = columnIndex(table, experiment.target);
  const isChosen =
    table.columns[target]?.type === "number" &&
    modelOf(experiment)?.target === "classes" &&
    holdsClasses(table, target);
  const noteFor = (index: number) => {
    const note = table.columns[index]?.note;
    return index === target && isChosen && isUsable(note) ? "classes" : note;
  };
  return { ...experiment, table: withNotes(table, noteFor) };
}

/** An imported table is used whole by a model that has no target, and gets a target and test rows from one that has. */
function withTaskFollowed(before: Experiment, after: Experiment, model: ModelDescription): Experiment {
  const old = modelOf(before);
  // A look at the data leaves all as it is, for the model that comes next.
  const wasLooking = old?.target === "any";
  if (!isImported(after) || model.target === "any" || (!wasLooking && hasTask(model) === hasTask(old))) return after;
  const { table, target, split } = after;
  const first = firstSplit(table, split, model);
  const resplit = { ...after, split: wasLooking && first && split ? split : first };
  if (hasTask(model)) return setUse(target ?? lastTarget(table, model.target) ?? "", "target")(resplit);
  // Classes stay out, so that the groups can be compared with them.
  return target === undefined || holdsClasses(table, columnIndex(table, target))
    ? resplit
    : setUse(target, "feature")(resplit);
}

/** A model of words and a model of cells learn from different columns. */
export const switchModel =
  (model: ModelDescription): Edit =>
  (before) => {
    if (model.input === "none") return setModel(model)(before);
    const after = withTaskFollowed(before, setModel(model)(before), model);
    if (model.input === modelOf(before)?.input) return after;
    const { table, features } = chooseFeatures(after.table, {
      target: after.target,
      input: model.input,
      missing: after.missing,
    });
    return withFeatures(before, isImported(after) ? { ...after, table } : after, features);
  };

/** A model that cannot read pictures makes way once they become a feature. */
export function followImages(before: Experiment, after: Experiment, mayChangeModel: boolean): Experiment {
  const model = modelOf(after);
  const isUnable = model?.input === "table" && !model.readsImages && imageFeature(after) && !imageFeature(before);
  return isUnable && mayChangeModel ? switchModel(modelForImages(model, model.target))(after) : after;
}

/** In an imported table, the old target becomes a feature by the same rule as the other columns did. */
function withOldTargetJudged(before: Experiment, after: Experiment): Experiment {
  const [old, target] = [columnIndex(after.table, before.target), columnIndex(after.table, after.target)];
  const others = featureNames(after)
    .map((name) => columnIndex(after.table, name))
    .filter((index) => index !== old);
  const isBack = others.length > 0 && featureNames(after).includes(before.target ?? "");
  const isUnfit = isBack && !isUsable(after.table.columns[old]?.note);
  const isSparse =
    isBack && !isUnfit && after.missing !== "fill" && tooSparse(after.table, target, others, [old]).length > 0;
  const features = featureNames(after).filter((name) => name !== before.target || !(isUnfit || isSparse));
  const noted = withNotes(after.table, (index) =>
    isSparse && index === old ? "gaps" : after.table.columns[index]?.note,
  );
  const judged = withGiveawaysJudged(
    noted,
    target,
    features.map((name) => columnIndex(noted, name)),
  );
  return withFeatures(after, { ...after, table: judged.table }, judged.features);
}

/** Keeps the model usable after its target has changed: the target picks the task, and old classes are gone. */
export function followTarget(before: Experiment, edited: Experiment, mayChangeModel: boolean): Experiment {
  const [old, target] = [columnNamed(before.table, before.target), columnNamed(edited.table, edited.target)];
  const model = modelOf(edited);
  const isRenamed = old !== undefined && !columnNamed(edited.table, old.name);
  const isSameColumn = old?.name === target?.name || isRenamed;
  if (!model || !target || (old?.type === target.type && isSameColumn)) return edited;

  const params = { ...edited.model.params };
  for (const { name, kind } of model.parameters) if (kind === "label" && !isSameColumn) delete params[name];
  const isPicked = !isSameColumn && isImported(edited);
  const after = { ...(isPicked ? withOldTargetJudged(before, edited) : edited), model: { name: model.name, params } };
  if (!mayChangeModel || !hasTask(model)) return after;

  // Few whole values suit either task. A new type is the user's word, and so is the model in a table of their own making.
  const couldBeClasses = !isSameColumn && holdsClasses(after.table, columnIndex(after.table, target.name));
  const task = target.type !== "number" ? "classes" : !couldBeClasses ? "numbers" : isPicked ? "classes" : model.target;
  const suited = imageFeature(after)
    ? modelForImages(model, task)
    : modelFor(model, task, model.input === "text" && task === "classes" ? "text" : "table");
  const followed = suited === model ? after : switchModel(suited)(after);
  return isPicked ? withClassesNoted(followed) : followed;
}

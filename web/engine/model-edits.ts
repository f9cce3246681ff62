import { columnIndex, columnNamed, featureNames, labelsOf } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Edit } from "../document/row-edits.ts";
import { type ModelDescription, modelOf, models } from "./catalogue.ts";

/** A classifier and a regressor of one algorithm have the same name but for its end. */
function areTwins(a: ModelDescription | undefined, b: ModelDescription): boolean {
  const stem = (model?: ModelDescription): string | undefined => model?.name.replace(/-(classifier|regressor)$/, "");
  return stem(a) === stem(b);
}

/** Structures, such as rules, hold answers of one kind and so do not carry over. */
function asTwin({ params = {} }: Experiment["model"], { name, parameters }: ModelDescription): Experiment["model"] {
  const carries = (key: string): boolean =>
    parameters.some((parameter) => parameter.name === key && parameter.kind !== "structure");
  return { name, params: Object.fromEntries(Object.entries(params).filter(([key]) => carries(key))) };
}

/** Another algorithm starts from its own defaults, scaling included, unless the author has fixed that. */
export const setModel =
  (model: ModelDescription, keepScaling = false): Edit =>
  (experiment) => {
    if (areTwins(modelOf(experiment), model)) return { ...experiment, model: asTwin(experiment.model, model) };
    const { scaling: _, ...unscaled } = experiment;
    return { ...(keepScaling ? experiment : unscaled), model: { name: model.name } };
  };

/** Keeps the model usable after its target has changed: the target's type picks the task, and old classes are gone. */
export function followTarget(before: Experiment, after: Experiment, mayChangeModel: boolean): Experiment {
  const [old, target] = [columnNamed(before.table, before.target), columnNamed(after.table, after.target)];
  const model = modelOf(after);
  const isSameColumn = old?.name === target?.name || !columnNamed(after.table, before.target);
  if (!model || !target || (old?.type === target.type && isSameColumn)) return after;

  const params = { ...after.model.params };
  for (const { name, kind } of model.parameters) if (kind === "label" && !isSameColumn) delete params[name];
  const task = target.type === "number" ? "numbers" : "classes";
  const twin = mayChangeModel ? models.find((other) => other.target === task && areTwins(model, other)) : undefined;
  const followed = { name: model.name, params };
  return { ...after, model: twin && twin !== model ? asTwin(followed, twin) : followed };
}

/** Drops parameters that were set for other features or another target, such as starting weights. */
export function followFeatures(before: Experiment, after: Experiment): Experiment {
  const bound =
    modelOf(after)?.parameters.filter(
      ({ followsFeatures, name }) => followsFeatures && after.model.params?.[name] !== undefined,
    ) ?? [];
  const isRenaming =
    before.table.rows === after.table.rows && before.table.columns.some(({ name }) => !columnNamed(after.table, name));
  const outline = (experiment: Experiment): string => {
    const { table, target, model } = experiment;
    const features = featureNames(experiment).map((name) => {
      const type = columnNamed(table, name)?.type;
      return [name, type, type === "nominal" && labelsOf(table, columnIndex(table, name))];
    });
    return JSON.stringify([features, target, model.params?.derived]);
  };
  if (bound.length === 0 || isRenaming || outline(before) === outline(after)) return after;
  const params = { ...after.model.params };
  for (const { name } of bound) delete params[name];
  return { ...after, model: { ...after.model, params } };
}

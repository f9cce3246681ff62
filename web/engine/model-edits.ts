import { columnIndex, columnNamed, featureNames, labelsOf } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Edit } from "../document/row-edits.ts";
import { type ModelDescription, modelOf, models } from "./catalogue.ts";

/** A classifier and a regressor of one algorithm. */
export const areTwins = (a: ModelDescription | undefined, b: ModelDescription): boolean => a?.algorithm === b.algorithm;

/** Structures, such as rules, hold answers of one kind and so do not carry over. */
function asTwin({ params = {} }: Experiment["model"], { name, parameters }: ModelDescription): Experiment["model"] {
  const carries = (key: string): boolean =>
    parameters.some((parameter) => parameter.name === key && parameter.kind !== "structure");
  return { name, params: Object.fromEntries(Object.entries(params).filter(([key]) => carries(key))) };
}

/** Another algorithm starts from its own defaults, scaling included. */
export const setModel =
  (model: ModelDescription): Edit =>
  (experiment) => {
    if (areTwins(modelOf(experiment), model)) return { ...experiment, model: asTwin(experiment.model, model) };
    const { scaling: _, ...unscaled } = experiment;
    return { ...unscaled, model: { name: model.name } };
  };

/** A model for this task: the given one, or its twin, or else the plainest. */
export function modelFor(
  given: ModelDescription | undefined,
  task: ModelDescription["target"],
  input: "table" | "text",
): ModelDescription {
  const able = models.filter((model) => model.target === task && model.input === input);
  return (able.find((model) => areTwins(given, model)) ?? able.find(({ plainest }) => plainest)) as ModelDescription;
}

/** The same for a table of pictures. */
export function modelForImages(
  given: ModelDescription | undefined,
  task: ModelDescription["target"],
): ModelDescription {
  const able = models.filter(({ target, readsImages }) => target === task && readsImages);
  return (able.find((model) => areTwins(given, model)) ??
    able.find(({ input }) => input === "image") ??
    able[0]) as ModelDescription;
}

/** Drops parameters that were set for other features or another target, such as starting weights. */
export function followFeatures(before: Experiment, after: Experiment): Experiment {
  const bound =
    modelOf(after)?.parameters.filter(
      ({ followsFeatures, name }) => followsFeatures && after.model.params?.[name] !== undefined,
    ) ?? [];
  const isRenaming =
    before.table.rows === after.table.rows && before.table.columns.some(({ name }) => !columnNamed(after.table, name));
  const adding = modelOf(after)?.parameters.filter(({ addsInputs }) => addsInputs) ?? [];
  const outline = (experiment: Experiment): string => {
    const { table, target, model } = experiment;
    const features = featureNames(experiment).map((name) => {
      const type = columnNamed(table, name)?.type;
      return [name, type, type === "nominal" && labelsOf(table, columnIndex(table, name))];
    });
    return JSON.stringify([features, target, adding.map(({ name }) => model.params?.[name])]);
  };
  if (bound.length === 0 || isRenaming || outline(before) === outline(after)) return after;
  const params = { ...after.model.params };
  for (const { name } of bound) delete params[name];
  return { ...after, model: { ...after.model, params } };
}

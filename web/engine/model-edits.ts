import { columnIndex, columnNamed, featureNames, labelsOf } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Edit } from "../document/row-edits.ts";
import { type ModelDescription, type ModelName, modelOf, models } from "./catalogue.ts";

/** A classifier and a regressor of one algorithm have the same name but for its end. */
export function areTwins(a: ModelDescription | undefined, b: ModelDescription): boolean {
  const stem = (model?: ModelDescription): string | undefined => model?.name.replace(/-(classifier|regressor)$/, "");
  return stem(a) === stem(b);
}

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

/** What a first course reaches for: they have no setting that must be tuned, and they do not learn rows by heart. */
const plainest: ModelName[] = ["logistic-regression", "linear-regression", "k-means", "text-naive-bayes", "n-gram"];

/** A model for this task: the given one, or its twin, or else the plainest. */
export function modelFor(
  given: ModelDescription | undefined,
  task: ModelDescription["target"],
  input: "table" | "text",
): ModelDescription {
  const able = models.filter((model) => model.target === task && model.input === input);
  return (able.find((model) => areTwins(given, model)) ??
    able.find(({ name }) => plainest.includes(name))) as ModelDescription;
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

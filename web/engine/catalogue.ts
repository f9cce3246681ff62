import generated from "#generated/catalogue.ts";
import type { parameterKinds } from "#generated/rules.ts";
import type { Experiment } from "../document/experiment.ts";

// The models' own descriptions (core/model/model.h), which the build reads out of the Wasm.

type Generated = (typeof generated)[number];
export type ModelName = Generated["name"];
export type FamilyName = Generated["family"];
export type ViewName = Generated["view"];
export type ParameterName = Generated["parameters"][number]["name"];
export type OptionName = Generated["parameters"][number]["options"][number];

type HelpKeyOf<Model extends Generated> = Model extends unknown
  ? `help.${Model["algorithm"]}.${Model["parameters"][number]["name"]}`
  : never;

export interface Parameter {
  name: ParameterName;
  kind: (typeof parameterKinds)[number];
  default: unknown;
  legal: readonly [number, number];
  usual: readonly [number, number];
  logarithmic: boolean;
  options: readonly OptionName[];
  longestList: number;
  advanced: boolean;
  inPicture: boolean;
  followsFeatures: boolean;
  addsInputs: boolean;
  afterLearning: boolean;
}

export interface ModelDescription {
  name: ModelName;
  family: FamilyName;
  algorithm: Generated["algorithm"];
  view: ViewName;
  input: "table" | "text" | "image" | "none";
  target: "classes" | "numbers" | "none" | "any";
  scaling: NonNullable<Experiment["scaling"]> | null;
  seeded: boolean;
  lazy: boolean;
  hasDrill: boolean;
  byHand: boolean;
  twoClasses: boolean;
  labelsOnly: boolean;
  mayAbstain: boolean;
  givesChances: boolean;
  weighsClasses: boolean;
  plainest: boolean;
  readsImages: boolean;
  parameters: readonly Parameter[];
}

export const models: readonly ModelDescription[] = generated;

/** The key of the message that says what a parameter does in this model. */
export const helpKey = ({ algorithm }: ModelDescription, { name }: Parameter) =>
  `help.${algorithm}.${name}` as HelpKeyOf<Generated>;

export function modelOf(experiment: Experiment): ModelDescription | undefined {
  return models.find((model) => model.name === experiment.model.name);
}

/**
 * The experiment with every fixed default written in, so that a later change of default cannot change its results.
 * What is left to the model stays null: its choice suits this table and this scaling, and is not the user's.
 */
export function spelledOut(experiment: Experiment): Experiment {
  const model = modelOf(experiment);
  if (!model) return experiment;
  const params = { ...experiment.model.params };
  for (const { name, default: fallback } of model.parameters) params[name] ??= fallback;
  return {
    ...experiment,
    ...(model.scaling && { scaling: experiment.scaling ?? model.scaling }),
    missing: experiment.missing ?? "leave-out",
    seed: experiment.seed ?? 1,
    model: { name: model.name, params },
  };
}

/** Whether it predicts a target, and so is scored. An unknown model is taken to. */
export const hasTask = (model: ModelDescription | undefined): boolean =>
  model?.target !== "none" && model?.target !== "any";

export const isLanguageModel = (model: ModelDescription | undefined): boolean =>
  model?.input === "text" && model.target === "none";

import { range, ticks } from "d3-array";
import { roles } from "../document/experiment.ts";
import { hasTask, type ModelDescription, models, type Parameter } from "../engine/catalogue.ts";
import { type Trial, variedTrial } from "../engine/study.ts";
import { hasRowsFor } from "../views/row-predictions.ts";
import type { Stage } from "../views/stage.ts";
import { stopsOf } from "./stops.ts";
import type { Studies } from "./training.ts";

// Ways to judge a model by more than one score, and the trials that each needs. None is run until it is opened.

export const checkNames = ["folds", "curve", "rival"] as const;
export type CheckName = (typeof checkNames)[number];

const mostValues = 24;
const curveFolds = 5;

/** What the learner has chosen. What is left out is as the author's attributes have it. */
export class CheckChoices {
  open: CheckName | null | undefined;
  folds = 5;
  /** A parameter's name, or "rows". */
  sweep: string | undefined;
  rival: Trial | undefined;
}

export const canBeChecked = ({ model, findings }: Stage): boolean =>
  model !== undefined && hasTask(model) && findings?.overview.predicts !== false;

export function openCheck(stage: Stage): CheckName | null | undefined {
  const { open } = stage.memory(CheckChoices);
  return open === undefined ? checkNames.find((name) => name === stage.attribute("check")) : open;
}

function valuesOf(stage: Stage, parameter: Parameter): number[] {
  const stops = stopsOf(stage, parameter).filter((stop) => stop > 0 || !parameter.logarithmic);
  if (stops.length <= mostValues) return stops;
  const [first = 0, last = 0] = [stops[0], stops.at(-1)];
  return [...new Set([first, ...ticks(first, last, 10)])];
}

/** From a handful of rows up to all, closer together where the curve bends most. */
function rowCounts(stage: Stage, isFolded: boolean): number[] {
  const training = stage.findings?.overview.bulk.filter((role) => role === roles.indexOf("train")).length ?? 0;
  const most = isFolded ? training - Math.ceil(training / curveFolds) : training;
  return [
    ...new Set(range(1, 11).map((step) => Math.min(most, Math.max(3, Math.round(most * (step / 10) ** 1.5))))),
  ].filter(Boolean);
}

interface Sweep {
  numeric: Parameter[];
  /** None where the number of training rows varies. */
  parameter: Parameter | undefined;
  values: number[];
  isFolded: boolean;
}

export function sweepOf(stage: Stage, { parameters }: ModelDescription): Sweep {
  const numeric = parameters.filter(({ kind, inPicture }) => (kind === "whole" || kind === "number") && !inPicture);
  const wanted = stage.memory(CheckChoices).sweep ?? stage.attribute("sweep");
  const parameter = wanted === "rows" ? undefined : (numeric.find(({ name }) => name === wanted) ?? numeric[0]);
  const isFolded = !hasRowsFor(stage, "validation");
  return { numeric, parameter, isFolded, values: parameter ? valuesOf(stage, parameter) : rowCounts(stage, isFolded) };
}

function curveTrials(stage: Stage, model: ModelDescription): Trial[] {
  const { experiment, findings } = stage;
  const { parameter, values, isFolded } = sweepOf(stage, model);
  return (findings ? values : []).map((value) => ({
    ...(parameter ? variedTrial(experiment, { [parameter.name]: value }) : { ...variedTrial(experiment), rows: value }),
    ...(isFolded && { folds: curveFolds }),
  }));
}

export const rivalsOf = (model: ModelDescription): ModelDescription[] =>
  models.filter(({ target, input }) => target === model.target && input === model.input);

/** It stays once it has been picked, for as long as it can do the task. */
export function rivalOf(stage: Stage, model: ModelDescription): Trial {
  const choices = stage.memory(CheckChoices);
  const others = rivalsOf(model);
  const named = (name: unknown): ModelDescription | undefined => others.find((other) => other.name === name);
  if (choices.rival && named(choices.rival.model.name)) return choices.rival;
  const { name } = named(stage.attribute("rival")) ?? others.find((other) => other !== model) ?? model;
  choices.rival = { model: { name } };
  return choices.rival;
}

const trialsFor: Record<CheckName, (stage: Stage, model: ModelDescription) => Trial[]> = {
  folds: (stage) => [{ ...variedTrial(stage.experiment), folds: stage.memory(CheckChoices).folds }],
  curve: curveTrials,
  rival: (stage, model) => [rivalOf(stage, model)],
};

export function checkTrials(stage: Stage): Studies {
  const open = stage.shows("checks") && canBeChecked(stage) && openCheck(stage);
  return open && stage.model ? { [open]: trialsFor[open](stage, stage.model) } : {};
}

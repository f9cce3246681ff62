import { range, ticks } from "d3-array";
import {
  columnNamed,
  distinctCount,
  featureNames,
  holdsClasses,
  imageFeature,
  isOpenEnded,
  perColumn,
} from "../document/columns.ts";
import { type Experiment, roles } from "../document/experiment.ts";
import { setKey } from "../document/setting-edits.ts";
import { hasTask, type ModelDescription, models, type Parameter } from "../engine/catalogue.ts";
import { type ScoredRole, type StudyKey, studyKeys } from "../engine/protocol.ts";
import { type Trial, variedTrial } from "../engine/study.ts";
import { scoreNamed } from "../views/open-figure.ts";
import { hasRowsFor } from "../views/row-predictions.ts";
import type { Stage } from "../views/stage.ts";
import { stopsOf } from "./stops.ts";
import type { Studies } from "./training.ts";
import { studiesAskedBy } from "./training.ts";

// Ways to judge a model by more than one score, and the trials that each needs. None is run until it is opened.

export const checkNames = ["threshold", "residuals", "groups", "why", "folds", "curve", "rival"] as const;
export type CheckName = (typeof checkNames)[number];

const mostValues = 24;
const curveFolds = 5;
const mostGroups = 50;

/** What the learner has chosen. What is left out is as the author's attributes have it. */
export class CheckChoices {
  open: CheckName | null | undefined;
  /** Where the recipe cannot take them. */
  studies: Pick<Experiment, StudyKey> = {};
  /** The rows that a check is shown for. */
  role: ScoredRole | undefined;
  /** A parameter's name, or "rows". */
  sweep: string | undefined;
  rival: Trial | undefined;
}

export const canBeChecked = ({ model, findings }: Stage): boolean =>
  model !== undefined && hasTask(model) && findings?.overview.predicts !== false;

export function checksFor(stage: Stage): CheckName[] {
  const hasClasses = stage.model?.target === "classes";
  const hasGroups =
    stage.experiment.groupBy !== undefined || (stage.may("groupBy") && groupColumns(stage.experiment).length > 0);
  const applies: Partial<Record<CheckName, boolean>> = {
    threshold: hasClasses,
    residuals: !hasClasses,
    groups: hasGroups,
  };
  return checkNames.filter((name) => applies[name] ?? true);
}

/** The columns that have a few values, by which scores can be given apart. */
export const groupColumns = ({ table, target }: Experiment): string[] =>
  table.columns.flatMap(({ name, type }, index) => {
    const isFew = !isOpenEnded(type) && holdsFew(table, index);
    return isFew && name !== target ? [name] : [];
  });

const holdsFew = perColumn((table, index) => holdsClasses(table, index) && distinctCount(table, index) <= mostGroups);

/** The check that is open and can be seen. */
export function shownCheck(stage: Stage): CheckName | undefined {
  const open = stage.shows("checks") && canBeChecked(stage) && openCheck(stage);
  return open && checksFor(stage).includes(open) ? open : undefined;
}

/** The rows whose scores may be seen, in the order in which to prefer them. */
export const openRoles = (stage: Stage, preferred: readonly ScoredRole[]): ScoredRole[] =>
  preferred.filter((role) => role === "train" || (hasRowsFor(stage, role) && !(role === "test" && stage.isSealed)));

function roleAmong(stage: Stage, preferred: readonly ScoredRole[]): ScoredRole {
  const open = openRoles(stage, preferred);
  const wanted = stage.memory(CheckChoices).role ?? scoreNamed(stage.attribute("score") ?? "").role;
  return open.find((role) => role === wanted) ?? open[0] ?? "train";
}

/** A threshold is chosen, so the test rows come last. */
export const thresholdRole = (stage: Stage): ScoredRole => roleAmong(stage, ["validation", "train", "test"]);
export const heldOutRole = (stage: Stage): ScoredRole => roleAmong(stage, ["validation", "test", "train"]);

/** A study's setting goes into the recipe, if that may be changed. */
export function setStudy<Key extends StudyKey>(stage: Stage, key: Key, value: Experiment[Key]): void {
  if (stage.may(key)) stage.edit(setKey(key, value));
  else stage.memory(CheckChoices).studies[key] = value;
  stage.update();
}

export const plottableFeatures = (experiment: Experiment): string[] =>
  featureNames(experiment).filter((name) => !isOpenEnded(columnNamed(experiment.table, name)?.type));

/** The settings of the studies that the open check shows, or that the recipe asks for. */
export function studySettings(stage: Stage): Pick<Experiment, StudyKey> {
  const { experiment } = stage;
  const { folds = 5, importance, dependence } = { ...experiment, ...stage.memory(CheckChoices).studies };
  const features = plottableFeatures(experiment);
  const open = shownCheck(stage);
  const isWanted = (key: StudyKey): boolean =>
    studiesAskedBy(experiment).includes(key) || open === (key === "folds" ? "folds" : "why");
  const unsealed = openRoles(stage, ["validation", "test", "train"]);
  const rows = stage.isSealed ? (unsealed.find((role) => role === importance?.rows) ?? unsealed[0]) : importance?.rows;
  const all = {
    folds,
    importance: { ...importance, rows },
    dependence: features.find((name) => name === dependence) ?? features[0],
  };
  return Object.fromEntries(
    studyKeys.filter((key) => isWanted(key) && all[key] !== undefined).map((key) => [key, all[key]]),
  );
}

function openCheck(stage: Stage): CheckName | null | undefined {
  const { open } = stage.memory(CheckChoices);
  if (open !== undefined) return open;
  return checkNames.find((name) => name === stage.attribute("check")) ?? (stage.experiment.folds ? "folds" : undefined);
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

export const rivalsOf = (model: ModelDescription, experiment: Experiment): ModelDescription[] =>
  models.filter(
    ({ target, input, readsImages }) =>
      target === model.target && (imageFeature(experiment) ? readsImages : input === model.input),
  );

/** It stays once it has been picked, for as long as it can do the task. */
export function rivalOf(stage: Stage, model: ModelDescription): Trial {
  const choices = stage.memory(CheckChoices);
  const others = rivalsOf(model, stage.experiment);
  const named = (name: unknown): ModelDescription | undefined => others.find((other) => other.name === name);
  if (choices.rival && named(choices.rival.model.name)) return choices.rival;
  const { name } = named(stage.attribute("rival")) ?? others.find((other) => other !== model) ?? model;
  choices.rival = { model: { name } };
  return choices.rival;
}

export function checkTrials(stage: Stage): Studies {
  const { model, experiment } = stage;
  const open = shownCheck(stage);
  const studies = Object.entries(studySettings(stage)).map(([key, value]) => [
    key,
    [{ ...variedTrial(experiment), [key]: value, heldOutOnly: true }],
  ]);
  return {
    ...Object.fromEntries(studies),
    curve: model && open === "curve" ? curveTrials(stage, model) : undefined,
    rival: model && open === "rival" ? [rivalOf(stage, model)] : undefined,
  };
}

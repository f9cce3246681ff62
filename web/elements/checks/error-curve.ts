import { range, ticks } from "d3-array";
import { html } from "lit";
import { roles } from "../../document/experiment.ts";
import { setParameters } from "../../document/setting-edits.ts";
import type { ModelDescription, Parameter } from "../../engine/catalogue.ts";
import type { Scores } from "../../engine/protocol.ts";
import { replyOf, variedTrial } from "../../engine/study.ts";
import { chart, type Series, spansPowers } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { choice } from "../../ui/fields.ts";
import { hasRowsFor } from "../../views/row-predictions.ts";
import { studyStatus } from "../../views/study-status.ts";
import type { Bench } from "../bench.ts";
import { settingOf, stopsOf } from "../panes/parameter-control.ts";

const mostValues = 24;
const folds = 5;

class Sweep {
  /** A parameter's name, or "rows". */
  name: string | undefined;
}

function valuesOf(bench: Bench, parameter: Parameter): number[] {
  const stops = stopsOf(bench, parameter).filter((stop) => stop > 0 || !parameter.logarithmic);
  if (stops.length <= mostValues) return stops;
  const [first = 0, last = 0] = [stops[0], stops.at(-1)];
  return [...new Set([first, ...ticks(first, last, 10)])];
}

/** From a handful of rows up to all, closer together where the curve bends most. */
function rowCounts(bench: Bench, isFolded: boolean): number[] {
  const training = bench.findings?.overview.bulk.filter((role) => role === roles.indexOf("train")).length ?? 0;
  const most = isFolded ? training - Math.ceil(training / folds) : training;
  return [
    ...new Set(range(1, 11).map((step) => Math.min(most, Math.max(3, Math.round(most * (step / 10) ** 1.5))))),
  ].filter(Boolean);
}

const errorOf = (scores: Scores | undefined): number =>
  scores?.accuracy === undefined ? (scores?.mse ?? Number.NaN) : 100 * (1 - scores.accuracy);

/** Training and validation error against a parameter, or against the number of training rows. */
export function errorCurve(bench: Bench, model: ModelDescription): unknown {
  const { words, experiment } = bench;
  const memory = bench.memory(Sweep);
  const numeric = model.parameters.filter(
    ({ kind, inPicture }) => (kind === "whole" || kind === "number") && !inPicture,
  );
  const wanted = memory.name ?? bench.attribute("sweep");
  const parameter = wanted === "rows" ? undefined : (numeric.find(({ name }) => name === wanted) ?? numeric[0]);
  const nameOf = (each: Parameter | undefined): string => words.say(each ? `parameter.${each.name}` : "curve.rows");

  const isFolded = !hasRowsFor(bench, "validation");
  const values = parameter ? valuesOf(bench, parameter) : rowCounts(bench, isFolded);
  const trials = values.map((value) => ({
    ...(parameter ? variedTrial(experiment, { [parameter.name]: value }) : { ...variedTrial(experiment), rows: value }),
    ...(isFolded && { folds }),
  }));
  const study = bench.study("curve", bench.findings ? trials : []);
  const series = (["train", "validation"] as const).map(
    (role): Series => ({
      name: words.say(`role.${role}`),
      look: "dotted-line",
      points: values.map((value, index) => [value, errorOf(replyOf(study.reports[index])?.metrics[role])]),
    }),
  );
  const pick = ([x]: Point): void => {
    const gap = (value: number): number => Math.abs(parameter?.logarithmic ? Math.log(value / x) : value - x);
    if (parameter)
      bench.edit(
        setParameters({ [parameter.name]: values.reduce((best, value) => (gap(value) < gap(best) ? value : best)) }),
      );
  };
  const chooser = choice({
    label: words.say("curve.against"),
    value: parameter,
    options: [...numeric, undefined],
    name: nameOf,
    disabled: !bench.may("checks"),
    choose(chosen) {
      memory.name = chosen?.name ?? "rows";
      bench.redraw();
    },
  });
  return html`<div class="inline">${chooser}</div>${chart({
    words,
    title: words.say("curve.title"),
    x: { title: nameOf(parameter), isWhole: parameter?.kind !== "number", isLogarithmic: parameter?.logarithmic },
    y: {
      title: words.say(model.target === "classes" ? "curve.wrong" : "score.mse"),
      isLogarithmic: spansPowers(series),
    },
    series,
    rule: parameter && Number(settingOf(bench, parameter) ?? Number.NaN),
    place: parameter && bench.may(parameter.name) ? pick : undefined,
    footer: html`<p class="hint">${words.say(isFolded ? "curve.folded" : "curve.split")}</p>${studyStatus(words, study, true)}`,
  })}`;
}

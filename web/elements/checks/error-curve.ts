import { html } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import type { ModelDescription, Parameter } from "../../engine/catalogue.ts";
import type { Scores } from "../../engine/protocol.ts";
import { replyOf } from "../../engine/study.ts";
import { chart, type Series, spansPowers } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { CheckChoices, sweepOf } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { choice } from "../../ui/fields.ts";
import { studyStatus } from "../../views/study-status.ts";
import { settingOf } from "../panes/parameter-control.ts";

const errorOf = (scores: Scores | undefined): number =>
  scores?.accuracy === undefined ? (scores?.mse ?? Number.NaN) : 100 * (1 - scores.accuracy);

/** Training and validation error against a parameter, or against the number of training rows. */
export function errorCurve(state: WidgetState, model: ModelDescription): unknown {
  const { words } = state;
  const { numeric, parameter, values, isFolded } = sweepOf(state, model);
  const nameOf = (each: Parameter | undefined): string => words.say(each ? `parameter.${each.name}` : "curve.rows");

  const study = state.study("curve");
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
      state.edit(
        setParameters({ [parameter.name]: values.reduce((best, value) => (gap(value) < gap(best) ? value : best)) }),
      );
  };
  const chooser = choice({
    label: words.say("curve.against"),
    value: parameter,
    options: [...numeric, undefined],
    name: nameOf,
    disabled: !state.may("checks"),
    choose(chosen) {
      state.memory(CheckChoices).sweep = chosen?.name ?? "rows";
      state.update();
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
    rule: parameter && Number(settingOf(state, parameter) ?? Number.NaN),
    place: parameter && state.may(parameter.name) ? pick : undefined,
    footer: html`<p class="hint">${words.say(isFolded ? "curve.folded" : "curve.split")}</p>
      ${studyStatus(words, study, true)}`,
  })}`;
}

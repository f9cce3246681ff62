import { html, nothing } from "lit";
import type { Edit } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { replyOf, variedTrial } from "../../engine/study.ts";
import { chart, figure, type Series, spansPowers } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import type { Layer } from "../../plot/picture.ts";
import { button, checkbox } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { equationCaption } from "../../views/equation.ts";
import { lossChart } from "../../views/loss-chart.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { studyStatus } from "../../views/study-status.ts";
import { bowlCharts } from "./bowl.ts";
import { isWholeModel, lineAcross } from "./layers.ts";
import { fittedView } from "./line.ts";
import type { Descent } from "./snapshot.ts";

const mostGhosts = 14;

/** The lines that came before, more of them from early on, when they move most. */
function ghostsLayer(stage: Stage<Descent>, layout: Layout): Layer {
  return (pen, frame) => {
    const path = isWholeModel(layout) ? (stage.found?.snapshot?.path ?? []) : [];
    const places = new Set(
      Array.from({ length: mostGhosts + 1 }, (_, ghost) => Math.round(path.length ** (ghost / mostGhosts)) - 1),
    );
    for (const line of path.filter((_, place) => places.has(place))) {
      frame.line(pen, lineAcross(layout, line), {
        colour: frame.palette.classes[1] ?? frame.palette.ink,
        width: 1,
        opacity: 0.3,
      });
    }
  };
}

function startFromHere({ findings, found }: Stage<Descent>): Edit | undefined {
  if (!found || findings?.scene.result.outcome === "diverged") return undefined;
  return setParameters({ startWeights: found.learned.weights, startIntercept: found.learned.intercept });
}

function startButtons(stage: Stage<Descent>): unknown {
  if (!stage.may("startWeights")) return nothing;
  const { words, experiment } = stage;
  const { startWeights = [], startIntercept = 0 } = experiment.model.params ?? {};
  const isAtZero = [startWeights, startIntercept].flat().every((number) => !number);
  const goOn = startFromHere(stage);
  return html`<div class="row tools">
    ${button({ label: words.say("descent.start-here"), disabled: !goOn, press: () => goOn && stage.edit(goOn) })}
    ${button({
      label: words.say("descent.start-zero"),
      disabled: isAtZero,
      press: () => stage.edit(setParameters({ startWeights: [], startIntercept: 0 })),
    })}
  </div>`;
}

class Race {
  rates: number[] | undefined;
}

function ratesChart(stage: Stage<Descent>, rate: number): unknown {
  const { words } = stage;
  const race = stage.memory(Race);
  const setRates = (rates: number[] | undefined): void => {
    race.rates = rates;
    stage.update();
  };
  const start = (isOn: boolean): void =>
    setRates(isOn ? [0.1, 1, 4.2].map((times) => Number((rate * times).toPrecision(2))) : undefined);
  const toggle = checkbox(words.say("descent.compare-rates"), race.rates !== undefined, start);
  const { rates } = race;
  if (!rates) return figure(words.say("descent.rates"), toggle);

  const study = stage.study("rates");
  const series = rates.map(
    (each, index): Series => ({ name: words.number(each), points: replyOf(study.reports[index])?.losses ?? [] }),
  );
  const fields = rates.map((value, index) =>
    numberField({
      words,
      label: words.say("descent.rate", { number: index + 1 }),
      value,
      set: (typed) => setRates(rates.map((old, place) => (place === index ? typed : old))),
    }),
  );
  return chart({
    words,
    title: words.say("descent.rates"),
    x: { title: words.say("chart.epoch"), isWhole: true },
    y: { title: words.say("score.mse"), isLogarithmic: spansPowers(series) },
    series,
    footer: html`<div class="row">${fields}</div>${toggle}${studyStatus(words, study)}`,
  });
}

export const descentView: View<Descent> = {
  ...fittedView<Descent>((stage, layout) => ({
    ground: [ghostsLayer(stage, layout)],
    caption: html`${equationCaption(stage)}${startButtons(stage)}`,
  })),
  diagrams(stage) {
    const { words, findings } = stage;
    const rate = findings?.overview.params.learningRate;
    const choose = ([slope, intercept]: Point): void =>
      stage.edit(setParameters({ startWeights: [slope], startIntercept: intercept }));
    return [
      lossChart(stage, rate === undefined ? "chart.trial" : "chart.epoch", words.say("score.mse")),
      ...bowlCharts(stage, stage.may("startWeights") ? choose : undefined, words.say("bowl.click-start")),
      typeof rate === "number" && stage.showsExtra("rates") ? ratesChart(stage, rate) : nothing,
    ];
  },
  studies(stage) {
    const { experiment, findings } = stage;
    const isRacing = typeof findings?.overview.params.learningRate === "number" && stage.showsExtra("rates");
    const rates = isRacing ? stage.memory(Race).rates : undefined;
    const epochs = experiment.model.params?.epochs ?? 30;
    return { rates: rates?.map((learningRate) => variedTrial(experiment, { learningRate, epochs })) };
  },
  follow(stage, edited) {
    const hasGrown = edited.table.rows.length > stage.experiment.table.rows.length;
    return (hasGrown && edited.model.params?.online === true && startFromHere(stage)?.(edited)) || edited;
  },
};

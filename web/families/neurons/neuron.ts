import { range } from "d3-array";
import { nothing } from "lit";
import { chart } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import { equationCaption } from "../../views/equation.ts";
import { lossChart } from "../../views/loss-chart.ts";
import { truthOf } from "../../views/row-predictions.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { Stage, View } from "../../views/stage.ts";
import { neuronDiagram } from "./neuron-diagram.ts";
import type { Logistic, Neuron } from "./snapshot.ts";

const regions = scatterView<Neuron | Logistic>({ additions: (stage) => ({ caption: equationCaption(stage) }) });

function updatesChart({ words, findings, found }: Stage<Neuron>): unknown {
  const updates = found?.learned.updatesPerEpoch ?? [];
  const epochs = Number(findings?.overview.params.epochs);
  return chart({
    words,
    title: words.say("neuron.updates-title"),
    x: { title: words.say("chart.epoch"), isWhole: true, domain: [0.4, epochs + 0.6] },
    y: { title: words.say("neuron.updates"), isWhole: true },
    series: [
      {
        look: "bars",
        points: range(0, updates.length, Math.ceil(epochs / 400)).map((epoch) => [epoch + 1, updates[epoch] ?? 0]),
      },
    ],
  });
}

/** The training rows at their scores, under and over the curve that turns a score into a chance. */
function sigmoidChart(stage: Stage<Logistic>): unknown {
  const { words } = stage;
  const { scores, positive } = stage.found?.snapshot ?? {};
  if (!scores) return nothing;
  const reach = Math.ceil(Math.max(5, ...scores.map(([, score]) => Math.abs(score))) * 1.05);
  const curve = range(101).map((step): Point => [reach * (step / 50 - 1), 1 / (1 + Math.exp(reach * (1 - step / 50)))]);
  const truth = truthOf(stage);
  const title = words.say("logistic.chance-of", { class: positive });
  return chart({
    words,
    title: words.say("logistic.sigmoid"),
    x: { title: "z", domain: [-reach, reach] },
    y: { title, domain: [-0.06, 1.06] },
    series: [],
    facts: scores,
    summary: words.say("logistic.sigmoid-summary"),
    ground(pen, frame) {
      frame.line(pen, curve, { colour: frame.palette.ink, width: 2 });
      for (const [row, score, isPositive] of scores)
        frame.disc(pen, [score, isPositive], 4, css(classColour(frame.palette, truth?.[row] || 0), 0.55));
    },
  });
}

export const neuronView: View<Neuron> = {
  ...regions,
  drawsModel: true,
  diagrams: (stage) => [neuronDiagram(stage, "step"), updatesChart(stage)],
};

export const logisticView: View<Logistic> = {
  ...regions,
  drawsModel: true,
  diagrams: (stage) => [
    neuronDiagram(stage, "sigmoid"),
    sigmoidChart(stage),
    lossChart(stage, "chart.round", stage.words.say("chart.loss")),
  ],
};

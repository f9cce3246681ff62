import { range } from "d3-array";
import { nothing } from "lit";
import type { Argument } from "../../document/message.ts";
import { chart } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import { equationCaption } from "../equation.ts";
import { lossChart } from "../loss-chart.ts";
import { truthOf } from "../row-predictions.ts";
import { scatterView } from "../scatter/scatter.ts";
import { type Stage, snapshotOf, type View } from "../stage.ts";
import { neuronDiagram } from "./diagram.ts";

const regions = scatterView({ additions: (stage) => ({ caption: equationCaption(stage) }) });

function updatesChart({ words, findings }: Stage): unknown {
  const updates = (findings?.scene.result.learned.updatesPerEpoch ?? []) as number[];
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
function sigmoidChart(stage: Stage): unknown {
  const { words } = stage;
  const { scores, positive } =
    snapshotOf<{ scores?: [row: number, score: number, isPositive: number][]; positive: Argument }>(stage) ?? {};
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

export const neuronView: View = {
  ...regions,
  diagrams: (stage) => [neuronDiagram(stage, "step"), updatesChart(stage)],
};

export const logisticView: View = {
  ...regions,
  diagrams: (stage) => [
    neuronDiagram(stage, "sigmoid"),
    sigmoidChart(stage),
    lossChart(stage, "chart.round", stage.words.say("chart.loss")),
  ],
};

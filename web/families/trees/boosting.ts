import { extent } from "d3-array";
import { html, nothing } from "lit";
import { chart } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { lossChart } from "../../views/loss-chart.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import { colouringOf } from "../../views/scatter/colouring.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { type Additions, scatterView, withInnerMaps } from "../../views/scatter/scatter.ts";
import { type Layout, layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { smallTreeCells, smallTrees } from "./small-trees.ts";
import type { AdaBoost, Boosting } from "./snapshot.ts";
import { candidateLayer } from "./tree.ts";

/** A disc behind each row, whose area is its size. */
function discsLayer(stage: Stage, layout: Layout, sizes: readonly Point[]): Layer {
  const colouring = colouringOf(stage, layout);
  return (pen, frame) => {
    for (const [row, size] of sizes) {
      const colour = colouring.colour(colouring.ofRows[row] ?? 0, frame.palette);
      frame.disc(pen, pointOfRow(layout, row), Math.min(45, 11 * Math.sqrt(size)), css(colour, 0.25), {
        colour,
        width: 0.8,
        opacity: 0.7,
      });
    }
  };
}

function weightAdditions(stage: Stage<AdaBoost>, layout: Layout): Additions {
  const weights = stage.found?.snapshot.rowWeights ?? [];
  return {
    ground: [discsLayer(stage, layout, weights)],
    highlights: [candidateLayer(stage, layout)],
    caption: weights.length > 0 ? html`<p class="hint">${stage.words.say("adaboost.hint")}</p>` : nothing,
  };
}

function adaBoostDiagrams(stage: Stage<AdaBoost>): unknown[] {
  const { words, found } = stage;
  const says = found?.learned.says ?? [];
  return [
    smallTrees(stage, {
      title: words.say("adaboost.stumps"),
      hint: words.say("adaboost.stumps-hint"),
      count: says.length,
      captionOf: (tree) => words.number(says[tree - 1], -1),
    }),
    chart({
      words,
      title: words.say("adaboost.says"),
      x: { title: words.say("chart.round"), isWhole: true },
      y: { title: words.say("adaboost.say") },
      series: [{ look: "bars", points: says.map((say, place) => [place + 1, say]) }],
    }),
  ];
}

export const adaBoostView: View<AdaBoost> = {
  ...withInnerMaps(scatterView<AdaBoost>({ additions: weightAdditions }), smallTreeCells),
  drawsModel: true,
  diagrams: adaBoostDiagrams,
};

function residualAdditions(stage: Stage<Boosting>, layout: Layout): Additions {
  const residuals = stage.found?.snapshot.residuals ?? [];
  if (hasClasses(stage)) {
    return {
      ground: [
        discsLayer(
          stage,
          layout,
          residuals.map(([row, residual]) => [row, 5 * Math.abs(residual)]),
        ),
      ],
      caption: residuals.length > 0 ? html`<p class="hint">${stage.words.say("boosting.discs")}</p>` : nothing,
    };
  }
  const lines: Layer = (pen, frame) => {
    for (const [row, residual] of layout.y.feature < 0 ? residuals : []) {
      const [x, y] = pointOfRow(layout, row);
      frame.line(
        pen,
        [
          [x, y],
          [x, y - residual],
        ],
        { colour: frame.palette.fault, width: 1, opacity: 0.7 },
      );
    }
  };
  return { ground: [lines] };
}

/** Its scale keeps still, so that they can be seen to shrink. */
function residualsChart(stage: Stage<Boosting>): unknown {
  const { words } = stage;
  const layout = layoutOf(stage, {});
  const residuals = stage.found?.snapshot.residuals ?? [];
  if (!layout?.target || residuals.length === 0) return nothing;
  const [least = 0, most = 1] = hasClasses(stage) ? [0, 1] : extent(layout.target.ofRows);
  const middle = hasClasses(stage) ? 0 : (stage.findings?.overview.typicalTarget ?? 0);
  const reach = 1.1 * Math.max(most - middle, middle - least) || 1;
  const points = residuals.map(([row, residual]): Point => [pointOfRow(layout, row)[0], residual]);
  return chart({
    words,
    title: words.say("boosting.residuals"),
    x: layout.xAxis,
    y: { title: words.say("boosting.residual"), domain: [-reach, reach] },
    series: [],
    summary: words.say("boosting.largest", { value: Math.max(...residuals.map(([, residual]) => Math.abs(residual))) }),
    facts: points,
    ground(pen, frame) {
      frame.rule(pen, "y", 0, { colour: frame.palette.ink, width: 1 });
      for (const point of points) frame.disc(pen, point, 3, css(classColour(frame.palette, 0), 0.8));
    },
  });
}

function addedTrees(stage: Stage<Boosting>): unknown {
  const { words, found } = stage;
  if (!found) return nothing;
  return smallTrees(stage, {
    title: words.say("boosting.trees"),
    hint: hasClasses(stage)
      ? words.say("boosting.hint-classes", { class: found.snapshot.class })
      : words.say("boosting.hint"),
    count: found.snapshot.trees,
    areAdded: true,
    captionOf: (_, place) =>
      found.details.answers && !stage.hidesAnswer ? words.number(found.details.answers[place], -2) : "",
  });
}

export const boostingView: View<Boosting> = {
  ...withInnerMaps(scatterView<Boosting>({ additions: residualAdditions }), smallTreeCells),
  drawsModel: true,
  diagrams: (stage) => [
    residualsChart(stage),
    lossChart(stage, "chart.round", stage.words.say(hasClasses(stage) ? "score.logLoss" : "score.mse")),
    addedTrees(stage),
  ],
};

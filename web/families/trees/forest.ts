import { html, nothing } from "lit";
import { chart } from "../../plot/chart.ts";
import { classColour } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { hasClasses, predictionText } from "../../views/row-predictions.ts";
import { scatterView, withInnerMaps } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { latestAnswers, side, smallTreeCells, smallTrees } from "./small-trees.ts";
import type { Forest } from "./snapshot.ts";

/** The single trees behind the forest's curve. */
function treeCurves(
  stage: Stage,
  {
    y,
    target,
    xAxis: {
      domain: [from, to],
    },
  }: Layout,
): Layer {
  return (pen, frame) => {
    if (y.feature >= 0 || target?.labels) return;
    for (const answers of latestAnswers(stage)) {
      const points = Array.from(
        answers,
        (answer, cell) => [from + ((to - from) * (cell + 0.5)) / side, answer] as const,
      );
      frame.line(pen, points, { colour: classColour(frame.palette, 1), width: 1, opacity: 0.25 });
    }
  };
}

function treesDiagram(stage: Stage<Forest>): unknown {
  const { words, found } = stage;
  if (!found) return nothing;
  const { trees, drawnTrees, samples } = found.snapshot;
  return smallTrees(stage, {
    title: words.say("forest.trees"),
    hint: words.say("forest.hint"),
    count: trees,
    sampleOf: (tree) => samples[samples.length - 1 - (drawnTrees - tree)],
    captionOf(_, place) {
      const answer = found.details.answers?.[place];
      return answer === undefined || stage.hidesAnswer ? "" : predictionText(stage, answer);
    },
  });
}

function outOfBagChart(stage: Stage<Forest>): unknown {
  const { words, found } = stage;
  if (!found || found.learned.outOfBag === null) return nothing;
  const isShare = hasClasses(stage);
  const { outOfBag } = found.learned;
  const score = {
    measure: words.say(isShare ? "score.accuracy" : "score.r2"),
    value: isShare ? words.percent(outOfBag) : words.number(outOfBag),
  };
  return chart({
    words,
    title: words.say("forest.out-of-bag"),
    x: { title: words.say("parameter.trees"), isWhole: true },
    y: { title: words.say(isShare ? "forest.share-wrong" : "score.mse") },
    series: [{ points: found.snapshot.losses }],
    footer: html`<p class="hint">${words.say("forest.score", score)}</p>`,
  });
}

export const forestView: View<Forest> = {
  ...withInnerMaps(
    scatterView<Forest>({ additions: (stage, layout) => ({ ground: [treeCurves(stage, layout)] }) }),
    smallTreeCells,
  ),
  drawsModel: true,
  diagrams: (stage) => [treesDiagram(stage), outOfBagChart(stage)],
};

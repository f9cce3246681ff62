import type { Point } from "../plot/frame.ts";
import type { Layer } from "../plot/picture.ts";
import { pointOfRow } from "./scatter/point-layers.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { Layout } from "./scatter/viewport.ts";
import type { Stage, View } from "./stage.ts";

/** Lines from the query to its neighbours or, part-way through its story, to the rows that the step is about. */
function spokesLayer(stage: Stage, layout: Layout): Layer {
  return (pen, frame) => {
    const { explanation } = stage.findings ?? {};
    if (!explanation) return;
    const from: Point = [layout.x.ofProbe(stage), layout.y.ofProbe(stage)];
    const isToldInFull = explanation.story.heard.detail === explanation.totals.detail;
    const { neighbours = [] } = explanation.details as { neighbours?: number[] };
    for (const row of (isToldInFull ? neighbours : [...stage.lit.rows]).slice(0, 200)) {
      const dashes = isToldInFull || neighbours.includes(row) ? [] : [5, 4];
      frame.line(pen, [from, pointOfRow(layout, row)], { colour: frame.palette.ink, opacity: 0.75, dashes });
    }
  };
}

export const neighboursView: View = scatterView({
  additions: (stage, layout) => ({ highlights: [spokesLayer(stage, layout)] }),
});

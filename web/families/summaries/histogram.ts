import { bisectRight, maxIndex } from "d3-array";
import type { TemplateResult } from "lit";
import type { Domain } from "../../plot/axis.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { litRows } from "../../views/scatter/point-layers.ts";
import type { Stage } from "../../views/stage.ts";
import type { NumberSummary } from "./snapshot.ts";
import { selectRows } from "./summary.ts";
export const binnedDomain = ({ histogram: { edges } }: NumberSummary): Domain => {
  const [first = 0, last = 1] = [edges[0], edges.at(-1)];
  return [first - (last - first) * 0.03, last + (last - first) * 0.03];
};

export function drawBins(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  edges: number[],
  heights: ArrayLike<number>,
  floor = 0,
): void {
  for (let bin = 0; bin < heights.length; bin++) {
    const [left, right, height = 0] = [frame.x(edges[bin] ?? 0), frame.x(edges[bin + 1] ?? 0), heights[bin]];
    // A lone outlier must not be too low to see.
    if (height > 0)
      pen.fillRect(
        left + 0.25,
        frame.y(floor),
        right - left - 0.5,
        Math.min(-2, frame.y(floor + height) - frame.y(floor)),
      );
  }
}

export function litCounts(stage: Stage, cells: Float64Array, edges: number[]): Float64Array {
  const counts = new Float64Array(edges.length - 1);
  for (const row of litRows(stage)) {
    const cell = cells[row] as number;
    const bin = Number.isNaN(cell) ? -1 : bisectRight(edges, cell) - 1;
    if (bin >= 0 && bin < counts.length) counts[bin] = (counts[bin] as number) + 1;
  }
  return counts;
}

/** A click or a drag selects the rows of whole bins. */
export function histogram(stage: Stage, name: string, own: NumberSummary): TemplateResult {
  const { words } = stage;
  const { edges, counts } = own.histogram;
  const { ofRows, places } = new Dimension(stage, name);
  const select = ([from]: Point, [to]: Point): void => {
    const low = edges[bisectRight(edges, Math.min(from, to)) - 1] ?? Number.NEGATIVE_INFINITY;
    const high = edges[bisectRight(edges, Math.max(from, to))] ?? Number.POSITIVE_INFINITY;
    selectRows(stage, (row) => (ofRows[row] as number) >= low && (ofRows[row] as number) < high);
  };
  const fullest = maxIndex(counts);
  const paint =
    (heights: () => ArrayLike<number>, isLit: boolean): Layer =>
    (pen, frame) => {
      pen.fillStyle = isLit ? css(frame.palette.glow) : css(frame.palette.accent, 0.65);
      drawBins(pen, frame, edges, heights());
    };
  const pointed: Layer = (pen, frame) =>
    frame.rule(pen, "x", places[stage.pointed ?? -1] ?? Number.NaN, { colour: frame.palette.ink });
  return plot(
    {
      words,
      xAxis: { title: words.label(name), domain: binnedDomain(own) },
      yAxis: { title: words.say("threshold.rows"), domain: [0, 1.08 * (counts[fullest] ?? 1)], isWhole: true },
      description: words.say("summary.histogram", {
        column: { column: name },
        count: counts[fullest],
        from: edges[fullest],
        to: edges[fullest + 1],
      }),
      ground: [],
      marks: [paint(() => counts, false)],
      dependsOn: [own],
      highlights: [paint(() => litCounts(stage, places, edges), true), pointed],
      grips: [],
      sweep: { shape: "band", over: select },
    },
    "small",
  );
}

import { html, nothing } from "lit";
import type { Domain } from "../../plot/axis.ts";
import { figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { drawingPicture, plainImagesView } from "../../views/images/drawing-picture.ts";
import { labelOfRow, rowStrip } from "../../views/images/strips.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import type { Neighbours, TreeCell, Visit } from "./snapshot.ts";

/** Lines from the query to its neighbours or, part-way through its story, to the rows that the step is about. */
function spokesLayer(stage: Stage<Neighbours>, layout: Layout): Layer {
  return (pen, frame) => {
    const { explanation } = stage.findings ?? {};
    if (!explanation) return;
    const from: Point = [layout.x.ofProbe(stage), layout.y.ofProbe(stage)];
    const isToldInFull = explanation.story.heard.detail === explanation.totals.detail;
    const { neighbours = [] } = stage.found?.details ?? {};
    for (const row of (isToldInFull ? neighbours : [...stage.lit.rows]).slice(0, 200)) {
      const dashes = isToldInFull || neighbours.includes(row) ? [] : [5, 4];
      frame.line(pen, [from, pointOfRow(layout, row)], { colour: frame.palette.ink, opacity: 0.75, dashes });
    }
  };
}

/** The visits that the story has come to. After the query, each takes a step, and one more for each row it measures. */
function visitsSoFar(stage: Stage<Neighbours>, cells: TreeCell[]): Visit[] {
  let left = (stage.findings?.explanation?.story.heard.detail ?? 0) - 1;
  return (stage.found?.details.visits ?? []).filter(({ cell, skipped }) => {
    const isReached = left > 0;
    left -= 1 + (skipped ? 0 : (cells[cell]?.count ?? 0));
    return isReached;
  });
}

function cellsLayer(stage: Stage<Neighbours>, { x, y, xAxis, yAxis }: Layout, cells: TreeCell[]): Layer {
  return (pen, frame) => {
    const visits = visitsSoFar(stage, cells);
    const draw = (index: number, box: [Domain, Domain]): void => {
      const { lower = 0, feature } = cells[index] ?? {};
      const boundary = cells[index]?.boundary ?? 0;
      const [[left, right], [bottom, top]] = box;
      const visit = visits.find(({ cell }) => cell === index);
      pen.beginPath();
      pen.rect(frame.x(left), frame.y(top), frame.x(right) - frame.x(left), frame.y(bottom) - frame.y(top));
      pen.fillStyle = visit?.skipped ? css(frame.palette.paper, 0.62) : css(frame.palette.glow, 0.3);
      if (visit) pen.fill();
      pen.strokeStyle = css(frame.palette.ink, 0.45);
      if (lower === 0) pen.stroke();
      const half = ([min, max]: Domain, isSplit: boolean, side: number): Domain =>
        isSplit ? (side === 0 ? [min, boundary] : [boundary, max]) : [min, max];
      for (const side of lower === 0 ? [] : [0, 1])
        draw(lower + side, [half(box[0], feature === x.feature, side), half(box[1], feature === y.feature, side)]);
    };
    draw(0, [xAxis.domain, yAxis.domain]);
  };
}

function savingCaption(stage: Stage<Neighbours>, cells: TreeCell[]): unknown {
  const measured = visitsSoFar(stage, cells).reduce(
    (sum, { cell, skipped }) => sum + (skipped ? 0 : (cells[cell]?.count ?? 0)),
    0,
  );
  return stage.probe
    ? html`<p>${stage.words.say("plot.tree-saving", { measured, count: cells[0]?.count })}</p>`
    : nothing;
}

function nearestPictures(stage: Stage<Neighbours>): unknown {
  const { words } = stage;
  const { neighbours = [], distances = [] } = stage.found?.details ?? {};
  const captionOf = (row: number, place: number): unknown =>
    html`<b>${labelOfRow(stage, row)}</b> ${words.fixed(distances[place] ?? 0, 1)}`;
  return figure(words.say("neighbours.pictures"), rowStrip(stage, neighbours, captionOf));
}

const points = scatterView<Neighbours>({
  additions(stage, layout) {
    const cells = stage.found?.snapshot?.cells;
    const spokes = spokesLayer(stage, layout);
    return cells
      ? { highlights: [cellsLayer(stage, layout, cells), spokes], caption: savingCaption(stage, cells) }
      : { highlights: [spokes] };
  },
});

export const neighboursView: View<Neighbours> = {
  ...points,
  ofImages: { ...plainImagesView, picture: (stage) => drawingPicture(stage, { beside: nearestPictures(stage) }) },
};

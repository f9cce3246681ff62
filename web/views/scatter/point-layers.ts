import { remembered } from "../../document/remembered.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { rowPredictions } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";
import type { Colouring } from "./colouring.ts";
import { drawCloud, drawStamped } from "./crowds.ts";
import { paintMark } from "./mark.ts";
import type { Layout, Placement } from "./viewport.ts";

const mostNumbered = 25;
const mostOutlined = 400;
const mostShaped = 3000;
const mostLit = 400;

export const pointOfRow = ({ x, y }: Placement, row: number): Point => [
  x.places[row] ?? Number.NaN,
  y.places[row] ?? Number.NaN,
];

/** Where there is room, wrong rows get a ring and all get their number. */
export function rowsLayer(stage: Stage, layout: Placement, colouring: Colouring): Layer {
  return (pen, frame) => {
    const count = layout.x.places.length;
    if (count > mostShaped) return drawCloud(pen, frame, layout, colouring);
    if (count > mostOutlined) return drawStamped(pen, frame, stage, layout, colouring);
    const { fault, faint } = frame.palette;
    const size = count <= 60 ? 1.15 : 0.8;
    const predictions = layout.target?.labels ? rowPredictions(stage) : undefined;
    const { a: across, d: down } = pen.getTransform();
    for (let row = 0; row < count; row++) {
      const point = pointOfRow(layout, row);
      if (Number.isNaN(point[0] + point[1])) continue;
      const value = colouring.ofRows[row] ?? Number.NaN;
      pen.setTransform(across * size, 0, 0, down * size, across * frame.x(point[0]), down * frame.y(point[1]));
      paintMark(pen, frame, colouring, value, stage.roleOf(row), true);
      pen.setTransform(across, 0, 0, down, 0, 0);
      const prediction = predictions?.[row] ?? Number.NaN;
      if (!Number.isNaN(prediction) && prediction !== value)
        frame.disc(pen, point, 9.5 * size, undefined, { colour: fault, width: 1.2 });
      if (count <= mostNumbered && frame.contains([frame.x(point[0]), frame.y(point[1])]))
        frame.caption(
          pen,
          stage.words.text(row + 1),
          [frame.x(point[0]) + 13, frame.y(point[1]) - 10],
          faint,
          frame.font(11),
        );
    }
  };
}

const litLists = new WeakMap<object, Int32Array>();

export function litRows({ lit: { rows } }: Stage): Int32Array {
  return remembered(litLists, rows, () => Int32Array.from(rows));
}

/** Pales all that is drawn so far, for the lit rows to be drawn again over it. */
export function paleGround(pen: CanvasRenderingContext2D, frame: Frame): void {
  pen.fillStyle = css(frame.palette.paper, 0.78);
  pen.fillRect(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top);
}

export function litRowsLayer(stage: Stage, layout: Placement, colouring: Colouring): Layer {
  return (pen, frame) => {
    const { glow, ink } = frame.palette;
    const radius = layout.x.places.length <= 60 ? 11 : 8;
    const rows = litRows(stage);
    if (rows.length > mostLit) {
      paleGround(pen, frame);
      drawCloud(pen, frame, layout, colouring, rows, layout.x.places.length > mostShaped ? 2 : 5);
    } else {
      for (const row of rows) frame.disc(pen, pointOfRow(layout, row), radius, undefined, { colour: glow, width: 3.5 });
    }
    if (stage.pointed === undefined) return;
    const point = pointOfRow(layout, stage.pointed);
    frame.disc(pen, point, radius + 2, undefined, { colour: ink, width: 2 });
    const label = stage.words.say("plot.row", { row: { row: stage.pointed } });
    frame.caption(pen, label, [frame.x(point[0]), frame.y(point[1]) + 24], ink, frame.font(12, 600));
  };
}

export function queriesLayer(stage: Stage, { x, y, target }: Layout, colouring: Colouring): Layer {
  return (pen, frame) => {
    const { ink, paper } = frame.palette;
    const { probe, findings, words, experiment } = stage;
    experiment.queries?.forEach((_, query) => {
      const point: Point = [x.ofQuery(stage, query), y.ofQuery(stage, query)];
      const isOpen = probe && "query" in probe && probe.query === query;
      const answer = findings?.scene.result.predictions[query];
      const position = target ? target.positionOf(answer) : Number(answer ?? Number.NaN);
      const colour = colouring.kind === "plain" ? ink : colouring.colour(position, frame.palette);
      frame.disc(pen, point, isOpen ? 12 : 9, css(colour), { colour: ink, width: isOpen ? 1.5 : 0.5 });
      frame.disc(pen, point, isOpen ? 8 : 6.5, css(paper));
      const sign = words.language.direction === "rtl" ? "\u061f" : "?";
      frame.caption(pen, sign, [frame.x(point[0]), frame.y(point[1]) + 1], ink, frame.font(isOpen ? 13 : 10, 700));
    });
  };
}

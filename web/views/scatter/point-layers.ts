import type { Role } from "../../document/experiment.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { shapeOf } from "../../plot/shapes.ts";
import { stampOf } from "../../plot/stamps.ts";
import { rowPredictions } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";
import type { Colouring } from "./colouring.ts";
import type { Layout } from "./viewport.ts";

const mostNumbered = 25;
const mostOutlined = 400;
const mostShaped = 3000;
const mostLit = 400;

export const pointOfRow = ({ x, y }: Layout, row: number): Point => [
  x.ofRows[row] ?? Number.NaN,
  y.ofRows[row] ?? Number.NaN,
];

/** So many points merge into a cloud, where one dot a spot looks the same and costs far less. */
function drawCloud(pen: CanvasRenderingContext2D, frame: Frame, { x, y }: Layout, colouring: Colouring): void {
  const across = Math.ceil(frame.right / 2) + 1;
  const taken = new Uint8Array(across * (Math.ceil(frame.bottom / 2) + 1));
  const bySpot = new Map<string, number[]>();
  // Striding through the rows keeps a table that is sorted by class from hiding its later classes.
  const count = x.ofRows.length;
  const stride = count % 7919 === 0 ? 7907 : 7919;
  for (let turn = 0; turn < count; turn++) {
    const row = (turn * stride) % count;
    const spot =
      Math.round(frame.y(y.ofRows[row] as number) / 2) * across + Math.round(frame.x(x.ofRows[row] as number) / 2);
    if (taken[spot] !== 0) continue;
    taken[spot] = 1;
    const colour = css(colouring.colour(colouring.ofRows[row] ?? Number.NaN, frame.palette));
    bySpot.get(colour)?.push(spot) ?? bySpot.set(colour, [spot]);
  }
  for (const [colour, spots] of bySpot) {
    pen.fillStyle = colour;
    for (const spot of spots) pen.fillRect((spot % across) * 2 - 1, Math.floor(spot / across) * 2 - 1, 2, 2);
  }
}

/** Training rows are solid, test rows hollow, and validation rows hollow with a dot. */
function paintMark(
  pen: CanvasRenderingContext2D,
  { palette }: Frame,
  colouring: Colouring,
  value: number,
  role: Role,
  isOutlined: boolean,
): void {
  const colour = role === "left-out" ? css(palette.faint, 0.4) : css(colouring.colour(value, palette));
  const isHollow = role === "test" || role === "validation";
  const shape = shapeOf(colouring.shape(value));
  pen.fillStyle = isHollow ? css(palette.paper) : colour;
  pen.fill(shape);
  pen.strokeStyle = isHollow ? colour : css(colouring.kind === "ramp" ? palette.ink : palette.paper, 0.85);
  pen.lineWidth = isHollow ? 2.2 : 1;
  if (isHollow || isOutlined) pen.stroke(shape);
  pen.fillStyle = colour;
  if (role === "validation") pen.fillRect(-1.4, -1.4, 2.8, 2.8);
}

function drawStamped(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  stage: Stage,
  { x, y }: Layout,
  colouring: Colouring,
): void {
  const { a: across, d: down } = pen.getTransform();
  const scale = 0.55 * across;
  const side = Math.ceil(17 * scale);
  const stampFor = (value: number, role: Role): HTMLCanvasElement => {
    // Near colours of a ramp share a stamp.
    const tint = colouring.colour(value, frame.palette).map((channel) => channel >> 3);
    return stampOf([tint, colouring.shape(value), role, frame.palette.paper, scale].join(), side, (own) => {
      own.scale(scale, scale);
      paintMark(own, frame, colouring, value, role, false);
    });
  };
  const training = new Map<number, HTMLCanvasElement>();
  pen.resetTransform();
  for (let row = 0; row < x.ofRows.length; row++) {
    const value = colouring.ofRows[row] ?? Number.NaN;
    const role = stage.roleOf(row);
    if (role === "train" && !training.has(value)) training.set(value, stampFor(value, role));
    const stamp = (role === "train" && training.get(value)) || stampFor(value, role);
    pen.drawImage(
      stamp,
      Math.round(across * frame.x(x.ofRows[row] as number) - side / 2),
      Math.round(down * frame.y(y.ofRows[row] as number) - side / 2),
    );
  }
}

/** Where there is room, wrong rows get a ring and all get their number. */
export function rowsLayer(stage: Stage, layout: Layout, colouring: Colouring): Layer {
  return (pen, frame) => {
    const count = layout.x.ofRows.length;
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
      if (count <= mostNumbered)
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

export function litRowsLayer(stage: Stage, layout: Layout): Layer {
  return (pen, frame) => {
    const { glow, ink } = frame.palette;
    const radius = layout.x.ofRows.length <= 60 ? 11 : 8;
    const rows = [...stage.lit.rows].slice(0, mostLit);
    for (const row of rows) frame.disc(pen, pointOfRow(layout, row), radius, undefined, { colour: glow, width: 3.5 });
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

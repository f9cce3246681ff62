// Quick ways to draw many rows.

import type { Role } from "../../document/experiment.ts";
import type { Frame } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import { stampOf } from "../../plot/stamps.ts";
import type { Stage } from "../stage.ts";
import type { Colouring } from "./colouring.ts";
import { paintMark } from "./mark.ts";
import { type Placement, Viewport } from "./viewport.ts";

/** So many points merge into a cloud, where one dot a spot looks the same and costs far less. It draws all rows, or `some`. */
export function drawCloud(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  { x, y }: Placement,
  colouring: Colouring,
  some?: Int32Array,
  size = 2,
): void {
  const [across, down] = [Math.ceil(frame.right / 2) + 1, Math.ceil(frame.bottom / 2) + 1];
  const taken = new Uint8Array(across * down);
  const bySpot = new Map<string, number[]>();
  const [[left, right], [bottom, top]] = [frame.parts.xAxis.domain, frame.parts.yAxis.domain];
  const [xScale, yScale] = [
    (frame.right - frame.left) / (right - left) / 2,
    (frame.top - frame.bottom) / (top - bottom) / 2,
  ];
  const [xStart, yStart, xs, ys] = [frame.left / 2 + 0.5, frame.bottom / 2 + 0.5, x.places, y.places];
  // Striding through the rows keeps a table that is sorted by class from hiding its later classes.
  const count = (some ?? xs).length;
  const stride = count % 7919 === 0 ? 7907 % count : 7919 % count;
  for (let turn = 0, place = 0; turn < count; turn++, place += place + stride < count ? stride : stride - count) {
    const row = some ? (some[place] as number) : place;
    const column = xStart + ((xs[row] as number) - left) * xScale;
    const line = yStart + ((ys[row] as number) - bottom) * yScale;
    if (!(column >= 0 && column < across && line >= 0 && line < down)) continue;
    const spot = (line | 0) * across + (column | 0);
    if (taken[spot] !== 0) continue;
    taken[spot] = 1;
    const colour = css(colouring.colour(colouring.ofRows[row] ?? Number.NaN, frame.palette));
    bySpot.get(colour)?.push(spot) ?? bySpot.set(colour, [spot]);
  }
  for (const [colour, spots] of bySpot) {
    pen.fillStyle = colour;
    for (const spot of spots)
      pen.fillRect((spot % across) * 2 - size / 2, Math.floor(spot / across) * 2 - size / 2, size, size);
  }
}

function stampRows(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  stage: Stage,
  { x, y }: Placement,
  colouring: Colouring,
  rows: number[],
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
  for (const row of rows) {
    const value = colouring.ofRows[row] ?? Number.NaN;
    const role = stage.roleOf(row);
    if (role === "train" && !training.has(value)) training.set(value, stampFor(value, role));
    const stamp = (role === "train" && training.get(value)) || stampFor(value, role);
    pen.drawImage(
      stamp,
      Math.round(across * frame.x(x.places[row] as number) - side / 2),
      Math.round(down * frame.y(y.places[row] as number) - side / 2),
    );
  }
}

type Cells = Colouring["ofRows"];

function agreeBut(except: number | undefined, one: Cells, other: Cells): boolean {
  for (let row = 0; row < one.length; row++) {
    if (one[row] !== other[row] && row !== except && !Object.is(one[row], other[row])) return false;
  }
  return one.length === other.length;
}

/** The rows that stand still during a drag, painted once. */
class Bystanders {
  canvas: HTMLCanvasElement | undefined;
  /** All that decided how they look. */
  look = "";
  columns: Cells[] = [];
}

export function drawStamped(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  stage: Stage,
  layout: Placement,
  colouring: Colouring,
): void {
  const { x, y } = layout;
  const rows = (): number[] => [...x.places.keys()];
  const bystanders = stage.memory(Bystanders);
  if (!stage.memory(Viewport).isHeld) {
    Object.assign(bystanders, new Bystanders());
    stampRows(pen, frame, stage, layout, colouring, rows());
    return;
  }
  const { width, height } = pen.canvas;
  const look = JSON.stringify([width, height, stage.pointed, frame.x(0), frame.y(0), frame.palette, colouring.ends]);
  const columns = [x.places, y.places, colouring.ofRows, stage.findings?.overview.bulk ?? []];
  const isSame = columns.every((column, place) => agreeBut(stage.pointed, column, bystanders.columns[place] ?? []));
  bystanders.canvas ??= document.createElement("canvas");
  if (look !== bystanders.look || !isSame) {
    const own = Object.assign(bystanders.canvas, { width, height }).getContext("2d") as CanvasRenderingContext2D;
    own.setTransform(pen.getTransform());
    stampRows(
      own,
      frame,
      stage,
      layout,
      colouring,
      rows().filter((row) => row !== stage.pointed),
    );
    Object.assign(bystanders, { look, columns });
  }
  stampRows(pen, frame, stage, layout, colouring, stage.pointed === undefined ? [] : [stage.pointed]);
  pen.drawImage(bystanders.canvas, 0, 0);
}

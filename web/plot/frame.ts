import type { Words } from "../i18n/words.ts";
import { type Axis, type Tick, ticksOf } from "./axis.ts";
import { css, type Palette, type Rgb } from "./palette.ts";

export type Point = readonly [x: number, y: number];

export interface Stroke {
  colour: Rgb;
  width?: number;
  opacity?: number;
  dashes?: number[];
}

export interface FrameParts {
  xAxis: Axis;
  yAxis: Axis;
  width: number;
  height: number;
  palette: Palette;
  words: Words;
}

const tickSize = 12;
const longestTick = 90;
/** Canvases drop a line whose end is very far away. */
const farAway = 1e5;

/** A canvas writes from left to right. This lets a text run the way of its own first letter. */
const inOwnDirection = (text: string): string => `\u2068${text}\u2069`;

/** The axes of a canvas: where values lie on it, and a few ways to draw there. Axes run the same way in every language. */
export class Frame {
  readonly left: number;
  readonly right: number;
  readonly top = 8;
  readonly bottom: number;
  readonly parts: FrameParts;
  readonly #xTicks: Tick[];
  readonly #yTicks: Tick[];

  constructor(pen: CanvasRenderingContext2D, parts: FrameParts) {
    const { xAxis, yAxis, width, height, words } = parts;
    this.parts = parts;
    this.#yTicks = ticksOf(yAxis, Math.max(3, height / 70), words);
    pen.font = this.font(tickSize);
    const widest = (ticks: Tick[]): number =>
      Math.min(longestTick, Math.max(0, ...ticks.map(({ text }) => pen.measureText(text).width)));
    this.left = 32 + Math.ceil(widest(this.#yTicks) / 8) * 8;
    this.right = width - 10;
    this.bottom = height - 42;
    this.#xTicks = ticksOf(
      xAxis,
      Math.max(2, (this.right - this.left) / (widest(ticksOf(xAxis, 5, words)) + 50)),
      words,
    );
  }

  get palette(): Palette {
    return this.parts.palette;
  }

  font(size: number, weight = 400): string {
    return `${weight} ${size}px ${this.parts.palette.font}`;
  }

  x(value: number): number {
    const [min, max] = this.parts.xAxis.domain;
    return this.left + ((value - min) / (max - min)) * (this.right - this.left);
  }

  y(value: number): number {
    const [min, max] = this.parts.yAxis.domain;
    return Math.max(
      -farAway,
      Math.min(farAway, this.bottom - ((value - min) / (max - min)) * (this.bottom - this.top)),
    );
  }

  valuesAt([x, y]: Point): Point {
    const between = ([min, max]: Axis["domain"], share: number): number => min + (max - min) * share;
    return [
      between(this.parts.xAxis.domain, (x - this.left) / (this.right - this.left)),
      between(this.parts.yAxis.domain, (this.bottom - y) / (this.bottom - this.top)),
    ];
  }

  contains([x, y]: Point): boolean {
    return x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
  }

  clip(pen: CanvasRenderingContext2D): void {
    pen.beginPath();
    pen.rect(this.left, this.top, this.right - this.left, this.bottom - this.top);
    pen.clip();
  }

  /** A line through some values, broken wherever one is missing. */
  line(
    pen: CanvasRenderingContext2D,
    points: Iterable<Point>,
    { colour, width = 1.5, opacity = 1, dashes = [] }: Stroke,
  ): void {
    pen.beginPath();
    let isDown = false;
    for (const [x, y] of points) {
      const isKnown = Number.isFinite(x + y);
      if (isKnown) pen[isDown ? "lineTo" : "moveTo"](this.x(x), this.y(y));
      isDown = isKnown;
    }
    pen.strokeStyle = css(colour, opacity);
    pen.lineWidth = width;
    pen.lineJoin = "round";
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** A line across the whole plot, where one axis has this value. */
  rule(pen: CanvasRenderingContext2D, axis: "x" | "y", value: number, stroke: Stroke): void {
    const { domain } = axis === "x" ? this.parts.yAxis : this.parts.xAxis;
    this.line(
      pen,
      domain.map((end) => (axis === "x" ? [value, end] : [end, value])),
      stroke,
    );
  }

  /** A circle of so many pixels around a pair of values. */
  disc(pen: CanvasRenderingContext2D, [x, y]: Point, radius: number, fill: string | undefined, edge?: Stroke): void {
    pen.beginPath();
    pen.arc(this.x(x), this.y(y), radius, 0, 2 * Math.PI);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    if (!edge) return;
    pen.strokeStyle = css(edge.colour, edge.opacity);
    pen.lineWidth = edge.width ?? 1.5;
    pen.stroke();
  }

  /** Text centred on a pixel, with a halo that keeps it legible on any ground. */
  caption(
    pen: CanvasRenderingContext2D,
    text: string,
    [x, y]: Point,
    colour = this.palette.ink,
    font = this.font(tickSize),
  ): void {
    pen.font = font;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const half = pen.measureText(text).width / 2 + 2;
    const centre = Math.max(this.left + half, Math.min(this.right - half, x));
    pen.lineWidth = 3;
    pen.lineJoin = "round";
    pen.strokeStyle = css(this.palette.paper, 0.8);
    pen.strokeText(inOwnDirection(text), centre, y);
    pen.fillStyle = css(colour);
    pen.fillText(inOwnDirection(text), centre, y);
  }

  drawAxes(pen: CanvasRenderingContext2D): void {
    const { left, right, top, bottom, palette } = this;
    const rule = (x: number, y: number, width: number, height: number): void =>
      pen.fillRect(Math.round(x), Math.round(y), width, height);
    pen.fillStyle = css(palette.ink, 0.07);
    for (const { value } of this.#xTicks) rule(this.x(value), top, 1, bottom - top);
    for (const { value } of this.#yTicks) rule(left, this.y(value), right - left, 1);
    pen.fillStyle = css(palette.faint);
    rule(left - 1, top, 1, bottom - top + 1);
    rule(left, bottom, right - left, 1);

    pen.font = this.font(tickSize);
    pen.textBaseline = "middle";
    pen.textAlign = "right";
    for (const { value, text } of this.#yTicks) pen.fillText(text, left - 6, this.y(value), longestTick);
    pen.textAlign = "center";
    const room = (right - left) / this.#xTicks.length - 4;
    for (const { value, text } of this.#xTicks) {
      const half = Math.min(room, pen.measureText(text).width) / 2;
      pen.fillText(text, Math.min(this.x(value), this.parts.width - half), bottom + 13, room);
    }

    pen.font = this.font(13, 600);
    pen.fillStyle = css(palette.ink);
    pen.fillText(inOwnDirection(this.parts.xAxis.title), (left + right) / 2, bottom + 31, right - left);
    pen.save();
    pen.rotate(-Math.PI / 2);
    pen.fillText(inOwnDirection(this.parts.yAxis.title), -(top + bottom) / 2, 11, bottom - top);
    pen.restore();
  }
}

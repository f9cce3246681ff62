import { cross, extent, pairs, range } from "d3-array";
import type { Size } from "../document/pixels.ts";
import type { Point } from "../plot/frame.ts";

/** A line that a pen has drawn. A single point is a dot. */
export type Stroke = Point[];

/** The black that is left on each side of a drawing: none at 8 pixels, and about a ninth at 28. */
export const marginOf = ({ width, height }: Size): number => Math.max(0, (Math.min(width, height) - 8) / 6);

const penWidthOf = ({ width, height }: Size): number => 1 + Math.min(width, height) / 20;

/** A stroke that has just begun, in a square of side 1, is not blown up further than this. */
const leastSpan = 0.2;

/** The strokes in pixels, centred and as large as fits. */
export function centred(strokes: Stroke[], size: Size, margin = marginOf(size)): Stroke[] {
  const [left = 0, right = 0] = extent(strokes.flat(), ([x]) => x);
  const [top = 0, bottom = 0] = extent(strokes.flat(), ([, y]) => y);
  const room = (side: number): number => Math.max(0, side - 2 * margin - penWidthOf(size));
  const scale = Math.min(
    room(size.width) / Math.max(leastSpan, right - left),
    room(size.height) / Math.max(leastSpan, bottom - top),
  );
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [
      size.width / 2 + scale * (x - (left + right) / 2),
      size.height / 2 + scale * (y - (top + bottom) / 2),
    ]),
  );
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across * across + down * down) || 0;
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - fromX - share * across, y - fromY - share * down);
}

/** White strokes on black. No canvas paints them, so that every browser gives the same greys. */
export function greysOf(strokes: Stroke[], size: Size): Uint8ClampedArray {
  const { width, height } = size;
  const greys = new Uint8ClampedArray(width * height);
  const reach = (penWidthOf(size) + 1) / 2;
  const near = (a: number, b: number, end: number): number[] =>
    range(Math.max(0, Math.floor(Math.min(a, b) - reach)), Math.min(end, Math.max(a, b) + reach));
  for (const [from, to] of strokes.flatMap((stroke) => pairs([...stroke.slice(0, 1), ...stroke]))) {
    for (const [x, y] of cross(near(from[0], to[0], width), near(from[1], to[1], height))) {
      const grey = 255 * (reach - distanceToSegment([x + 0.5, y + 0.5], from, to));
      greys[y * width + x] = Math.max(greys[y * width + x] ?? 0, grey);
    }
  }
  return greys;
}

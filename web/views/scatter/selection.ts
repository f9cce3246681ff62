import type { Point } from "../../plot/frame.ts";
import type { Placement } from "./viewport.ts";
/** The rows for which a test holds. */
export function rowsWhere(count: number, holds: (row: number) => boolean): number[] {
  const rows: number[] = [];
  for (let row = 0; row < count; row++) if (holds(row)) rows.push(row);
  return rows;
}

export function rowsInBox({ x: { places: xs }, y: { places: ys } }: Placement, from: Point, to: Point): number[] {
  const [left, right] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [bottom, top] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  return rowsWhere(xs.length, (row) => {
    const [x, y] = [xs[row] as number, ys[row] as number];
    return x >= left && x <= right && y >= bottom && y <= top;
  });
}

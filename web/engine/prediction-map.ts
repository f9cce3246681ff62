import type { MapAxis } from "./protocol.ts";

export interface MapPlan {
  axes: Omit<MapAxis, "count">[];
  /** Null holds a feature at its typical value. */
  held: (number | null)[];
  /** For maps of the model's parts too: their cells along each axis. */
  inner?: number | undefined;
}

/** Every widget on a page keeps one, so it is stored in few bytes. */
export interface PredictionMap {
  axes: MapAxis[];
  held: MapPlan["held"];
  /** A cell's prediction is `base` plus its offset, which is NaN where there is none. */
  base: number;
  offsets: Float32Array | Float64Array;
  /** From 0 to 255. */
  confidence: Uint8Array;
  /** A small map for each part of the model, one after another. */
  inner: Float64Array | undefined;
}

/** Cells along each axis of a map of one or two axes: few enough to follow a finger, and enough to look sharp. */
const cellCounts = { coarse: [240, 96], fine: [720, 340] };
export type Fineness = keyof typeof cellCounts;

export function axesOf(map: MapPlan, fineness: Fineness): MapAxis[] {
  const affordable = Math.floor((4e6 / map.held.length) ** (1 / map.axes.length));
  const count = Math.min(affordable, cellCounts[fineness][map.axes.length - 1] ?? 1);
  return map.axes.map((axis) => ({ ...axis, count }));
}

/** The reply's numbers, for a target whose values lie around `base`. A curve keeps all its digits. */
export function cellsOfMap(
  bulk: Float64Array,
  axes: MapAxis[],
  base: number,
): Pick<PredictionMap, "base" | "offsets" | "confidence"> {
  const count = bulk.length / 2;
  const offsets = axes.length > 1 ? new Float32Array(count) : new Float64Array(count);
  const confidence = new Uint8Array(count);
  for (let cell = 0; cell < count; cell++) {
    offsets[cell] = (bulk[cell] as number) - base;
    confidence[cell] = 255 * (bulk[count + cell] as number);
  }
  return { base, offsets, confidence };
}

import type { Words } from "../i18n/words.ts";
import type { Axis } from "./axis.ts";
import type { Frame, Point } from "./frame.ts";

export type Layer = (pen: CanvasRenderingContext2D, frame: Frame) => void;

/** Things of one kind in a picture that can be pointed at and perhaps moved. */
export interface Grips {
  kind: string;
  /** NaN for one that is not drawn. */
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
  name(index: number): string;
  point?: ((index: number | undefined) => void) | undefined;
  pick?: ((index: number) => void) | undefined;
  /** The moves of one drag share a gesture. */
  move?: ((index: number, to: Point, gesture: unknown) => void) | undefined;
  remove?: ((index: number) => void) | undefined;
}

/** A drag that moves no grip. A click, or Enter at the cursor, is a sweep whose two ends are the same point. */
export interface Sweep {
  /** What to outline meanwhile. */
  shape?: "box" | "band";
  over(from: Point, to: Point, gesture: unknown): void;
}

export interface Picture {
  words: Words;
  xAxis: Axis;
  yAxis: Axis;
  /** To keep angles and circles true: how many units up are as long as one across. A domain is widened to fit. */
  unitRatio?: number | undefined;
  /** What it shows now, for someone who cannot see it. */
  description: string;
  /** Under the grid lines, then over them. Both are repainted only when something in `dependsOn` changes. */
  ground: Layer[];
  marks: Layer[];
  dependsOn: unknown[];
  /** Repainted at every change, on a canvas of its own. */
  highlights: Layer[];
  /** Where two overlap, the earlier is taken. */
  grips: Grips[];
  /** A click or tap on empty ground. */
  place?: ((at: Point) => void) | undefined;
  /** Called when a drag begins and when it ends. */
  hold?: ((isHeld: boolean) => void) | undefined;
  sweep?: Sweep | undefined;
}

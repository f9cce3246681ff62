import { extent } from "d3-array";
import { classColour, type Palette, type Rgb, rampAt } from "../../plot/palette.ts";

import type { Stage } from "../stage.ts";
import type { Layout } from "./viewport.ts";

/** How a target, a prediction or a group becomes a colour and a shape. */
export interface Colouring {
  kind: "classes" | "ramp" | "plain";
  /** For a ramp, the values at its ends. */
  ends: [number, number];
  ofRows: ArrayLike<number | null>;
  colour(value: number, palette: Palette): Rgb;
  shape(value: number): number;
}

export function colouringOf(stage: Stage, { target, y }: Pick<Layout, "target" | "y">): Colouring {
  const kind = !target || target.labels ? "classes" : y.feature < 0 ? "plain" : "ramp";
  const groups = stage.findings?.scene.result.learned.assignments;
  const ofRows =
    target?.ofRows ??
    groups ??
    (stage.findings || stage.model?.target === "any" ? new Uint8Array(y.ofRows.length) : []);
  const [min = 0, max = 1] = kind === "ramp" && target ? extent(target.places) : [];
  const colour = (value: number, palette: Palette): Rgb => {
    if (!Number.isFinite(value)) return palette.faint;
    return kind === "ramp"
      ? rampAt(max > min ? (value - min) / (max - min) : 0.5)
      : classColour(palette, kind === "plain" ? 0 : value);
  };
  return { kind, ends: [min, max], ofRows, colour, shape: (value) => (kind === "classes" && value >= 0 ? value : 0) };
}

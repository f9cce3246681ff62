import { range, ticks } from "d3-array";
import type { Parameter } from "../engine/catalogue.ts";
import { authoredSlider } from "../views/figure-settings.ts";
import type { Stage } from "../views/stage.ts";

/** The values that a parameter's slider offers: round ones, and 1, 2, 5 in each power of ten for a rate. */
export function stopsOf(
  stage: Pick<Stage, "findings" | "attribute">,
  { name, kind, usual, legal, logarithmic }: Parameter,
): number[] {
  const [low = 0, high = 0, step] = authoredSlider(stage, name) ?? stage.findings?.overview.ranges[name] ?? usual;
  const [min, max] = [Math.max(legal[0], low), Math.min(legal[1], high)];
  if (step) {
    const stops = range(low, high + step / 1e6, step).map((stop) => Number(stop.toFixed(12)));
    return stops.filter((stop) => stop >= min && stop <= max && (kind !== "whole" || Number.isInteger(stop)));
  }
  if (logarithmic && min > 0) {
    const powers = range(Math.floor(Math.log10(min)), Math.log10(max) + 1);
    const stops = powers.flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${power}`)));
    return [...(legal[0] === 0 ? [0] : []), ...stops.filter((stop) => stop >= min && stop <= max)];
  }
  return kind === "whole" && max - min <= 200
    ? range(Math.ceil(min), Math.floor(max) + 1)
    : [...new Set([min, ...ticks(min, max, 200)])];
}

import { range, ticks } from "d3-array";
import type { Parameter } from "../engine/catalogue.ts";
import type { Stage } from "../views/stage.ts";

/** The values that a parameter's slider offers: round ones, and 1, 2, 5 in each power of ten for a rate. */
export function stopsOf(
  { findings }: Pick<Stage, "findings">,
  { name, kind, usual, legal, logarithmic }: Parameter,
): number[] {
  const [min, max] = findings?.overview.ranges[name] ?? usual;
  if (logarithmic) {
    const powers = range(Math.floor(Math.log10(min)), Math.log10(max) + 1);
    const stops = powers.flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${power}`)));
    return [...(legal[0] === 0 ? [0] : []), ...stops.filter((stop) => stop >= min && stop <= max)];
  }
  return kind === "whole" && max - min <= 200 ? range(min, max + 1) : [...new Set([min, ...ticks(min, max, 200)])];
}

import { nothing } from "lit";
import { chart, type Series, spansPowers } from "../plot/chart.ts";
import type { Point } from "../plot/frame.ts";
import type { Stage } from "./stage.ts";

/** The loss so far, on the training rows and, if the model watches them, on the validation rows. */
export function lossChart(
  stage: Stage<{ snapshot: { losses: Point[]; validationLosses?: Point[] } }>,
  time: "chart.epoch" | "chart.round" | "chart.trial",
  measure: string,
): unknown {
  const { words } = stage;
  const { losses, validationLosses = [] } = stage.found?.snapshot ?? {};
  if (!losses) return nothing;
  const series: Series[] =
    validationLosses.length === 0
      ? [{ points: losses }]
      : [
          { name: words.say("role.train"), points: losses },
          { name: words.say("role.validation"), points: validationLosses },
        ];
  return chart({
    words,
    title: words.say("chart.loss-curve"),
    x: { title: words.say(time), isWhole: true },
    y: { title: measure, isLogarithmic: spansPowers(series) },
    series,
  });
}

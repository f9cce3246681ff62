import * as v from "valibot";
import { numbers } from "../../views/shapes.ts";

const gaps = { count: v.number(), missing: v.number() };
const ofNumbers = v.object({
  ...gaps,
  mean: v.number(),
  deviation: v.number(),
  min: v.number(),
  max: v.number(),
  quartiles: v.tuple([v.number(), v.number(), v.number()]),
  whiskers: v.tuple([v.number(), v.number()]),
  outliers: v.number(),
  histogram: v.object({ edges: numbers, counts: numbers }),
});
const ofLabels = v.object({ ...gaps, distinct: v.number(), counts: v.record(v.string(), v.number()) });
const columns = v.record(v.string(), v.union([ofNumbers, ofLabels, v.object(gaps)]));
const summary = v.object({
  columns,
  classes: v.record(v.string(), columns),
  correlations: v.record(v.string(), v.record(v.string(), v.nullable(v.number()))),
});

/** By view. */
export const shapes = { rows: v.object({ result: v.object({ summary }) }) };

export type NumberSummary = v.InferOutput<typeof ofNumbers>;
export type LabelSummary = v.InferOutput<typeof ofLabels>;
export type Summary = v.InferOutput<typeof summary>;
export type Rows = v.InferOutput<typeof shapes.rows>;

import * as v from "valibot";
import { formula, points } from "../../views/shapes.ts";

const bowl = v.object(v.entriesFromList(["xMean", "yMean", "xVariance", "slope", "intercept", "floor"], v.number()));

const search = v.object({
  equation: v.optional(formula),
  /** The MSE of every line, in a few numbers (core/families/lines/line_search.h). */
  bowl: v.nullable(bowl),
  /** The slope and intercept of the lines so far. */
  path: points,
});

/** By view. */
export const shapes = {
  line: v.object({ snapshot: v.object({ equation: v.optional(formula) }) }),
  "hand-line": v.object({ snapshot: v.object({ ...search.entries, best: v.optional(formula) }) }),
  "straight-line": v.object({
    snapshot: v.object({ equation: formula }),
    params: v.object({ slope: v.number(), intercept: v.number() }),
  }),
  descent: v.object({
    snapshot: v.object({ ...search.entries, losses: points }),
    learned: v.object({ weights: v.optional(v.array(v.nullable(v.number()))), intercept: v.nullish(v.number()) }),
  }),
};

export type Bowl = v.InferOutput<typeof bowl>;
export type LineSearch = v.InferOutput<typeof search>;
export type Line = v.InferOutput<typeof shapes.line>;
export type HandLine = v.InferOutput<(typeof shapes)["hand-line"]>;
export type StraightLine = v.InferOutput<(typeof shapes)["straight-line"]>;
export type Descent = v.InferOutput<typeof shapes.descent>;

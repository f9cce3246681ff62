import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";

const curve = v.object({
  /** The class, as a cell of the target. */
  cell: v.number(),
  feature: v.number(),
  mean: v.number(),
  deviation: v.number(),
});

const pull = v.object({
  word: v.string(),
  /** A word that no training row has pulls nowhere. */
  towards: v.optional(v.nonNullable(cellSchema)),
  times: v.optional(v.number()),
});

/** By view. */
export const shapes = {
  bells: v.object({ snapshot: v.object({ curves: v.array(curve) }) }),
  pulls: v.object({
    snapshot: v.object({ strongest: v.array(pull) }),
    details: v.object({ pulls: v.optional(v.array(pull)) }),
  }),
};

export type Curve = v.InferOutput<typeof curve>;
export type Pull = v.InferOutput<typeof pull>;
export type Bells = v.InferOutput<typeof shapes.bells>;
export type Pulls = v.InferOutput<typeof shapes.pulls>;

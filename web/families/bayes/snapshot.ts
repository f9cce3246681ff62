import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";
import { argument, numbers } from "../../views/shapes.ts";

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

const table = v.object({
  feature: v.number(),
  /** The number of its first label, among those of all features. */
  first: v.number(),
  names: v.array(argument),
  /** Where a number feature is cut into labels. */
  cuts: numbers,
  /** By label, and then by class. */
  counts: v.array(numbers),
});

/** By view. */
export const shapes = {
  bells: v.object({ snapshot: v.object({ curves: v.array(curve) }) }),
  counts: v.object({
    snapshot: v.object({ tables: v.array(table), sizes: numbers }),
    learned: v.object({ classes: v.array(cellSchema) }),
    details: v.object({ categories: v.optional(numbers) }),
  }),
  pulls: v.object({
    snapshot: v.object({ strongest: v.array(pull) }),
    details: v.object({ pulls: v.optional(v.array(pull)) }),
  }),
};

export type Curve = v.InferOutput<typeof curve>;
export type Pull = v.InferOutput<typeof pull>;
export type Bells = v.InferOutput<typeof shapes.bells>;
export type Pulls = v.InferOutput<typeof shapes.pulls>;
export type Counts = v.InferOutput<typeof shapes.counts>;

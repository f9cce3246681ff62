import * as v from "valibot";
import { argument, formula, numbers, points } from "../../views/shapes.ts";

const firing = v.object({ inputs: numbers, sum: v.number(), output: v.number(), class: argument });

const neuron = v.object({
  equation: v.optional(formula),
  weights: v.optional(numbers),
  bias: v.optional(v.number()),
  /** For the row that it is learning from. */
  firing: v.nullish(firing),
});

const details = v.object({ firing: v.optional(firing) });

const layer = v.object({
  /** For each input, its weight into each unit. */
  weights: v.array(numbers),
  biases: numbers,
});

/** By view. */
export const shapes = {
  neuron: v.object({ snapshot: neuron, details: details, learned: v.object({ updatesPerEpoch: numbers }) }),
  logistic: v.object({
    snapshot: v.object({
      ...neuron.entries,
      losses: points,
      positive: v.optional(argument),
      /** Each is a row, its score, and 1 if it is of the positive class. */
      scores: v.optional(v.array(v.tuple([v.number(), v.number(), v.number()]))),
    }),
    details: details,
  }),
  network: v.object({
    snapshot: v.object({ inputs: v.array(formula), mostShown: v.number(), losses: points, validationLosses: points }),
    learned: v.object({ layers: v.array(layer) }),
  }),
};

export type Neuron = v.InferOutput<typeof shapes.neuron>;
export type Logistic = v.InferOutput<typeof shapes.logistic>;
export type Network = v.InferOutput<typeof shapes.network>;

import * as v from "valibot";
import { argument, numbers, points } from "../../views/shapes.ts";

const snapshot = v.object({ losses: points, validationLosses: points });
const rows = v.array(numbers);

const layer = v.object({
  type: v.picklist(["convolution", "relu", "pooling", "dense"]),
  /** Of its output. */
  width: v.number(),
  height: v.number(),
  channels: v.number(),
  /** A row for each input, which in a convolution is a cell and a channel of the patch; a column for each output. */
  weights: v.optional(rows),
  biases: v.optional(numbers),
});

const head = v.object({
  block: v.number(),
  head: v.number(),
  /** Each has a row for each token. */
  queries: rows,
  keys: rows,
  values: rows,
  scores: rows,
  shares: rows,
});

const outlook = v.object({ before: argument, next: v.array(v.object({ word: v.string(), chance: v.number() })) });

/** By view. */
export const shapes = {
  convolutions: v.object({
    snapshot,
    learned: v.object({ layers: v.array(layer), weightCount: v.number() }),
    /** The maps are the picture and then each layer's output, with all channels of a cell together. */
    details: v.partial(v.object({ maps: rows, mattered: numbers, chances: numbers, classes: v.array(argument) })),
  }),
  attention: v.object({
    snapshot,
    params: v.object({ tokens: v.string(), draw: v.number() }),
    details: v.partial(
      v.object({
        ...outlook.entries,
        generated: v.array(v.string()),
        copied: v.array(v.boolean()),
        unknown: v.array(argument),
        tokens: v.array(v.string()),
        embeddings: rows,
        heads: v.array(head),
      }),
    ),
  }),
};

export type Layer = v.InferOutput<typeof layer>;
export type Head = v.InferOutput<typeof head>;
export type Outlook = v.InferOutput<typeof outlook>;
export type Convolutions = v.InferOutput<typeof shapes.convolutions>;
export type Attention = v.InferOutput<typeof shapes.attention>;

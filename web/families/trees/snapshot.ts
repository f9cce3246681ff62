import * as v from "valibot";
import { argument, formula, numbers } from "../../views/shapes.ts";

const node = v.object({
  question: v.nullable(formula),
  answer: argument,
  /** The answer as a cell of the target. */
  cell: v.number(),
  rows: v.number(),
  impurity: v.number(),
  firstChild: v.number(),
});

/** By view. */
export const shapes = {
  tree: v.object({
    snapshot: v.object({ nodes: v.optional(v.array(node)) }),
    learned: v.object({ leaves: v.number(), depth: v.number() }),
    details: v.object({ path: v.optional(numbers) }),
  }),
  rules: v.object({ learned: v.object({ correct: v.number(), missed: numbers }) }),
};

export type TreeNode = v.InferOutput<typeof node>;
export type Tree = v.InferOutput<typeof shapes.tree>;
export type Rules = v.InferOutput<typeof shapes.rules>;

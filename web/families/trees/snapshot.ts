import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";
import { argument, formula, numbers, points } from "../../views/shapes.ts";

const node = v.object({
  question: v.nullable(formula),
  answer: argument,
  /** The answer as a cell of the target. */
  cell: v.number(),
  rows: v.number(),
  impurity: v.number(),
  firstChild: v.number(),
  /** Where each label has a branch. */
  labels: v.array(cellSchema),
});

/** For the latest trees, what each answers in the open prediction. */
const details = v.object({ answers: v.optional(numbers) });

/** By view. */
export const shapes = {
  tree: v.object({
    snapshot: v.object({ nodes: v.optional(v.array(node)) }),
    learned: v.object({ leaves: v.number(), depth: v.number() }),
    details: v.object({ path: v.optional(numbers) }),
  }),
  forest: v.object({
    snapshot: v.object({
      losses: points,
      trees: v.number(),
      drawnTrees: v.number(),
      /** For the latest trees, a digit for how often each row was drawn. */
      samples: v.array(v.string()),
    }),
    learned: v.object({ outOfBag: v.nullable(v.number()) }),
    details,
  }),
  adaboost: v.object({
    /** Each row, with its weight as a multiple of the mean. */
    snapshot: v.object({ rowWeights: points, trees: v.number() }),
    learned: v.object({ says: numbers }),
    details,
  }),
  boosting: v.object({
    snapshot: v.object({ losses: points, residuals: points, trees: v.number(), class: argument }),
    details,
  }),
  rules: v.object({ learned: v.object({ correct: v.number(), missed: numbers }) }),
};

export type TreeNode = v.InferOutput<typeof node>;
export type Tree = v.InferOutput<typeof shapes.tree>;
export type Rules = v.InferOutput<typeof shapes.rules>;
export type Forest = v.InferOutput<typeof shapes.forest>;
export type AdaBoost = v.InferOutput<typeof shapes.adaboost>;
export type Boosting = v.InferOutput<typeof shapes.boosting>;

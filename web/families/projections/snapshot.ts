import * as v from "valibot";
import { formula, numbers } from "../../views/shapes.ts";

const row = v.object({
  row: v.number(),
  /** On the first two components. */
  at: v.tuple([v.number(), v.number()]),
  /** Its inputs as the kept components give them back; none in a large table. */
  rebuilt: numbers,
});

/** By view. */
export const shapes = {
  components: v.object({
    snapshot: v.object({ rows: v.array(row), rowCount: v.number(), shares: numbers, handSum: v.nullable(formula) }),
    learned: v.object({ components: v.array(numbers), variances: numbers, means: numbers }),
    params: v.object({ angle: v.nullable(v.number()) }),
  }),
};

export type Components = v.InferOutput<typeof shapes.components>;

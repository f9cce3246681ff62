import * as v from "valibot";
import { formula, numbers, points } from "../../views/shapes.ts";

/** By view. */
export const shapes = {
  street: v.object({
    /** With two classes and a small table, each row with its margin. */
    snapshot: v.object({ margins: points, equation: v.optional(formula) }),
    learned: v.object({ supportRows: numbers, width: v.nullish(v.number()) }),
  }),
};

export type Street = v.InferOutput<typeof shapes.street>;

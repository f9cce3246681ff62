import * as v from "valibot";
import { numbers } from "../../views/shapes.ts";

const cell = v.object({
  /** Its halves are the cells `lower` and `lower + 1`; 0 in a leaf. */
  lower: v.number(),
  count: v.number(),
  feature: v.nullable(v.number()),
  boundary: v.nullable(v.number()),
});

const visit = v.object({ cell: v.number(), skipped: v.boolean() });

/** By view. */
export const shapes = {
  neighbours: v.object({
    snapshot: v.object({ cells: v.optional(v.array(cell)) }),
    details: v.object({
      neighbours: v.optional(numbers),
      distances: v.optional(numbers),
      visits: v.optional(v.array(visit)),
    }),
  }),
};

export type TreeCell = v.InferOutput<typeof cell>;
export type Visit = v.InferOutput<typeof visit>;
export type Neighbours = v.InferOutput<typeof shapes.neighbours>;

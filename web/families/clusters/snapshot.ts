import * as v from "valibot";
import { numbers, points } from "../../views/shapes.ts";

const centres = v.array(numbers);
const assignments = v.array(v.nullable(v.number()));

/** By view. */
export const shapes = {
  groups: v.object({
    snapshot: v.object({ trail: v.array(centres) }),
    learned: v.object({ centres: centres, assignments, sizes: numbers }),
  }),
  /** A merge names each of its two groups by that one's first row. */
  dendrogram: v.object({
    learned: v.object({ heights: numbers, merges: points, assignments }),
    params: v.object({ k: v.number() }),
  }),
  density: v.object({
    learned: v.object({ groups: v.number(), noise: v.number(), coreRows: numbers, assignments }),
    params: v.object({ radius: v.number() }),
  }),
};

export type Groups = v.InferOutput<typeof shapes.groups>;
export type Dendrogram = v.InferOutput<typeof shapes.dendrogram>;
export type Density = v.InferOutput<typeof shapes.density>;

import * as v from "valibot";
import { numbers } from "../../views/shapes.ts";

const centres = v.array(numbers);

/** By view. */
export const shapes = {
  groups: v.object({
    snapshot: v.object({ trail: v.array(centres) }),
    learned: v.object({ centres: centres, assignments: v.array(v.nullable(v.number())), sizes: numbers }),
  }),
};

export type Groups = v.InferOutput<typeof shapes.groups>;

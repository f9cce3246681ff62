import * as v from "valibot";
import { formula, numbers, points } from "../../views/shapes.ts";

/** Its numbers place it in the picture: an x, or a line's weights and intercept. */
const individual = v.object({ genome: v.string(), fitness: v.number(), numbers });

const evolution = {
  population: v.array(individual),
  climber: individual,
  genesPerNumber: v.number(),
  /** The pair that is breeding, as far as the steps have told. The children swap all genes from `cut` on, unless it is 0. */
  breeding: v.object({
    parents: numbers,
    /** Their genes, once their generation is gone. */
    goneParents: v.array(v.string()),
    cut: v.number(),
    children: v.array(v.string()),
    flipped: v.array(numbers),
  }),
  curves: v.object({ best: points, mean: points, climber: points }),
};

/** By view. */
export const shapes = {
  population: v.object({ snapshot: v.object({ ...evolution, landscape: points }) }),
  "evolving-line": v.object({ snapshot: v.object({ ...evolution, equation: formula }) }),
};

export type Population = v.InferOutput<typeof shapes.population>;
export type EvolvingLine = v.InferOutput<(typeof shapes)["evolving-line"]>;
export type Evolution = { snapshot: Omit<Population["snapshot"], "landscape"> };

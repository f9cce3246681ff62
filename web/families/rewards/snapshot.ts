import * as v from "valibot";
import { numbers, points } from "../../views/shapes.ts";

const position = v.object({
  marks: v.string(),
  /** What each free square is worth to the player whose turn it is. */
  values: v.array(v.nullable(v.number())),
});

const cleanliness = v.object({
  /** The squares still dirty. */
  dirt: numbers,
  /** Each square's Q for up, right, down and left. */
  q: v.array(v.nullable(numbers)),
  /** The squares that the route leaves in this state. */
  leg: numbers,
});

/** By view. */
export const shapes = {
  world: v.object({
    snapshot: v.object({ stages: v.array(cleanliness), agent: v.nullable(v.number()), rewards: points }),
    learned: v.object({ route: numbers }),
  }),
  game: v.object({
    snapshot: v.object({
      now: position,
      before: v.nullable(position),
      /** The game that it is playing against itself. */
      practice: v.nullable(position),
      best: v.nullable(v.number()),
      replies: v.array(v.nullable(v.number())),
      winner: v.nullable(v.string()),
      losses: points,
    }),
    params: v.object({ moves: numbers }),
  }),
};

export type Position = v.InferOutput<typeof position>;
export type World = v.InferOutput<typeof shapes.world>;
export type Game = v.InferOutput<typeof shapes.game>;

import * as v from "valibot";
import { argument } from "../../views/shapes.ts";

const outlook = v.object({
  /** The words that it goes by. */
  before: argument,
  next: v.array(v.object({ word: v.string(), count: v.number(), chance: v.number() })),
});

/** By view. */
export const shapes = {
  "next-word": v.object({ details: v.partial(v.object({ ...outlook.entries, generated: v.array(v.string()) })) }),
};

export type Outlook = v.InferOutput<typeof outlook>;
export type NextWord = v.InferOutput<(typeof shapes)["next-word"]>;

import * as v from "valibot";

/** By view. */
export const shapes = { rows: v.object({}) };

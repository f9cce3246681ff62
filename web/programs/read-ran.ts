import * as v from "valibot";
import type { Ran } from "./job.ts";

const failure = v.object({ type: v.string(), message: v.string(), line: v.optional(v.number()) });

const ranSchema = v.pipe(
  v.string(),
  v.maxLength(4e6),
  v.parseJson(),
  v.object({
    end: v.picklist(["done", "syntax", "failure", "no-function"]),
    failure: v.optional(failure),
    returned: v.array(v.union([v.object({ value: v.unknown(), shown: v.string() }), v.object({ failure })])),
  }),
);

/** A program can change the runtime around it, so its report is read as any other outside text. */
export function readRan(text: unknown): Ran {
  const { success, output } = v.safeParse(ranSchema, text);
  return success ? output : { end: "failure", failure: { type: "Error", message: "" }, returned: [] };
}

import * as v from "valibot";
import { mistakes } from "#generated/rules.ts";
import { experimentSchema, widgetSchema } from "../document/experiment.ts";
import { codesServing } from "../i18n/languages.ts";

// What the exercises of every kind have.

/** The same in every language, or one for each. */
export const text = v.union([v.string(), v.record(v.string(), v.string())]);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const atLeast = <Item extends v.GenericSchema>(least: number, item: Item) =>
  v.pipe(v.array(item), v.minLength(least));
export const bound = v.optional(v.number());

export const variantsSchema = v.array(
  v.strictObject({ at: v.string(), from: bound, to: bound, step: bound, oneOf: v.optional(v.array(v.unknown())) }),
);

const common = {
  $schema: v.optional(v.string()),
  version: v.literal(1),
  id: v.string(),
  prompt: text,
  hints: v.optional(v.array(text)),
  /** Shown once it is solved or given up. */
  explanation: v.optional(text),
  points: v.optional(v.pipe(v.number(), v.minValue(0))),
  attempts: v.optional(v.pipe(count, v.minValue(1))),
  code: v.optional(v.string()),
  experiment: v.optional(experimentSchema),
  /** Attributes for the experiment's widget. */
  widget: v.optional(widgetSchema),
  /** Whether the widget shows the model's answers from the start. */
  live: v.optional(v.boolean()),
  variants: v.optional(variantsSchema),
  catches: v.optional(v.array(v.picklist(mistakes))),
  decimals: v.optional(count),
  tolerance: bound,
};

export const schemaOf = <Name extends string, Entries extends v.ObjectEntries>(name: Name, entries: Entries) =>
  v.strictObject({ ...(common as Omit<typeof common, keyof Entries>), kind: v.literal(name), ...entries });

export type Text = v.InferOutput<typeof text>;

/** In a text, a JSON Pointer into the experiment. */
export const placeholder = /\{(\/[^{}\s]*)\}/g;
export const textKeys = ["prompt", "hints", "explanation", "text", "reason", "groups", "modelAnswer"];

/** In the wanted language, or else in English, or else in any. */
export function textIn(written: Text, language: string): { text: string; language: string } {
  if (typeof written === "string") return { text: written, language };
  const codes = Object.keys(written);
  const [found = language] = [...codesServing(language, codes), ...codesServing("en", codes), ...codes];
  return { text: written[found] ?? "", language: found };
}

/** The query that a pointer into the facts is about, if any. Apart from these lists, each has an item for each query. */
export function queryAt(pointer: string): number | undefined {
  const [, query] = /^\/(?!(?:features|labels|covered|notices)\/)\w+\/(\d+)/.exec(pointer) ?? [];
  return query === undefined ? undefined : Number(query);
}

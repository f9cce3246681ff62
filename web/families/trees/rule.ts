import * as v from "valibot";
import { type Cell, type Condition, cellSchema, type Experiment } from "../../document/experiment.ts";
import { structureOf } from "../../views/structure.ts";

const effects = v.entriesFromList(["then", "add"], v.optional(cellSchema));
const ruleSchema = v.looseObject({
  if: v.optional(
    v.array(v.tuple([v.string(), v.custom<Condition[1]>((sign) => typeof sign === "string"), cellSchema])),
  ),
  ...effects,
});
export type Rule = v.InferOutput<typeof ruleSchema>;

export const rulesOf = (experiment: Experiment): Rule[] => structureOf(experiment, "rules", v.array(ruleSchema)) ?? [];

export const ruleWith = (conditions: Condition[], adds: boolean, answer: Cell): Rule => ({
  if: conditions,
  [adds ? "add" : "then"]: answer,
});

import * as v from "valibot";
import { type Cell, cellSchema, type Experiment } from "../../document/experiment.ts";
import { structureOf } from "../../views/structure.ts";

export type Condition = [column: string, sign: string, value: Cell];

const effects = v.entriesFromList(["then", "add"], v.optional(cellSchema));
const ruleSchema = v.looseObject({
  if: v.optional(v.array(v.tuple([v.string(), v.string(), cellSchema]))),
  ...effects,
});
export type Rule = v.InferOutput<typeof ruleSchema>;

export const rulesOf = (experiment: Experiment): Rule[] => structureOf(experiment, "rules", v.array(ruleSchema)) ?? [];

export const ruleWith = (conditions: Condition[], adds: boolean, answer: Cell): Rule => ({
  if: conditions,
  [adds ? "add" : "then"]: answer,
});

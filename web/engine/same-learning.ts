import type { Experiment } from "../document/experiment.ts";
import { modelOf } from "./catalogue.ts";
import { judgingKeys } from "./protocol.ts";

const changedKeys = (before: object, after: object): string[] =>
  Object.keys({ ...before, ...after }).filter((key) => Object(before)[key] !== Object(after)[key]);

/** Whether what has been learned for one experiment holds for the other, so that a query or a threshold needs no training. */
export function learnsTheSame(before: Experiment, after: Experiment): boolean {
  const model = modelOf(after);
  const free: readonly string[] = ["queries", "model", ...(model?.givesChances ? judgingKeys : [])];
  const isFree = (key: string): boolean =>
    model?.parameters.some(({ name, afterLearning }) => name === key && afterLearning) === true;
  return (
    before.model.name === model?.name &&
    changedKeys(before, after).every((key) => free.includes(key)) &&
    changedKeys(before.model.params ?? {}, after.model.params ?? {}).every(isFree)
  );
}

import type { Experiment } from "../../document/experiment.ts";
import { modelOf } from "../../engine/catalogue.ts";
import type { PartName } from "../../views/stage.ts";

export function controlsOf(experiment: Experiment): PartName[] {
  const model = modelOf(experiment);
  const settings: PartName[] =
    model?.input === "none" ? [] : ["model", ...(model?.scaling ? ["scaling" as const] : []), "split", "missing"];
  return [
    ...(model?.parameters ?? []).map(({ name }) => name),
    ...settings,
    ...(model?.weighsClasses ? ["classWeights" as const] : []),
    ...(model?.givesChances ? ["threshold" as const] : []),
    ...(model?.seeded ? ["seed" as const] : []),
  ];
}

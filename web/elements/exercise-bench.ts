import { applyChanges, type Changes, changesBetween } from "../document/changes.ts";
import type { Exercise } from "../document/exercise.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf } from "../engine/catalogue.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { editingNames } from "../views/stage.ts";

// How an exercise's experiment is shown: as attributes of a widget.

const editingFor: Record<string, string> = { points: "cells", labels: "cells", "new-rows": "rows" };

function goalAttributes({ may }: Extract<Exercise, { kind: "goal" }>, experiment: Experiment): Record<string, string> {
  const allowed = may.map((part) => editingFor[part] ?? part);
  const locked = editingNames.filter((part) => part !== "axes" && !allowed.includes(part));
  const parameters = may.includes("model") ? null : allowed.join(" ");
  return {
    ...(parameters !== null && { controls: parameters }),
    lock: [...locked, ...(parameters === null ? ["split", "missing", "seed"] : [])].join(" "),
    hide: `checks import export best-line rates steps confusion ${experiment.queries?.length || may.includes("queries") ? "" : "prediction"}`,
  };
}

export function widgetAttributes(
  exercise: Exercise,
  experiment: Experiment,
  isOver: boolean,
): Record<string, string | undefined> {
  const { hide = "", lock = "", ...chosen } = exercise.widget ?? {};
  if (exercise.kind === "goal") {
    const own = goalAttributes(exercise, experiment);
    return { ...own, ...chosen, hide: `${own.hide} ${hide}`, lock: `${own.lock} ${lock}` };
  }
  // The learner needs to see the settings that the author chose, and the scaling.
  const isRoutine = (name: string, value: unknown): boolean =>
    modelOf(experiment)?.parameters.some((each) => each.name === name && each.advanced && each.default === value) ??
    false;
  const given = Object.entries(exercise.experiment?.model.params ?? {}).flatMap(([name, value]) =>
    isRoutine(name, value) ? [] : [name],
  );
  const varied = (exercise.variants ?? []).map(({ at }) => at.split("/").at(-1));
  const hidden = [
    "toolbar checks confusion best-line rates",
    isOver || exercise.live ? "" : "steps scores diagrams",
    exercise.kind === "steps" ? "prediction" : "",
  ];
  return {
    controls: [...given, ...varied, modelOf(experiment)?.scaling ? "scaling" : ""].join(" "),
    ...chosen,
    lock: "controls table plot prediction",
    hide: [...hidden, hide].join(" "),
  };
}

/** A goal's answer is what the learner has changed. A whole experiment is taken too. */
export function changesIn(answer: unknown, original: Experiment | undefined | null): Changes {
  const isWhole = typeof answer === "object" && answer !== null && "model" in answer;
  return isWhole ? changesBetween(original, answer) : ((answer ?? {}) as Changes);
}

export const experimentAfter = (original: Experiment, changes: unknown): Experiment =>
  openExperiment(applyChanges(original, changesIn(changes, original))).tidied;

import { applyChanges, type Changes, changesBetween } from "../document/changes.ts";
import type { Exercise } from "../document/exercise.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf, type Parameter } from "../engine/catalogue.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { editingNames } from "../views/stage.ts";

// How an exercise's experiment is shown: as attributes of a widget.

export type Attributes = Record<string, string | undefined>;

const editingFor: Record<string, string> = { points: "cells", labels: "cells", "new-rows": "rows" };

function goalAttributes({ may }: Extract<Exercise, { kind: "goal" }>, experiment: Experiment): Record<string, string> {
  const allowed = may.map((part) => editingFor[part] ?? part);
  const locked = editingNames.filter((part) => part !== "axes" && !allowed.includes(part));
  const parameters = may.includes("model") ? null : allowed.join(" ");
  return {
    ...(parameters !== null && { controls: parameters }),
    lock: [
      ...locked,
      ...(parameters === null ? ["split", "missing", "seed"].filter((part) => !may.includes(part)) : []),
    ].join(" "),
    hide: `checks import export best-line rates steps confusion ${experiment.queries?.length || may.includes("queries") ? "" : "prediction"}`,
  };
}

const askOf = (exercise: Exercise): string | undefined => ("ask" in exercise ? exercise.ask : undefined);

/** The learner needs to see the model and each of its settings that could matter. */
function settingsToShow(exercise: Exercise, experiment: Experiment): string[] {
  const model = modelOf(experiment);
  const given = exercise.experiment?.model.params ?? {};
  const isWorkedOut = askOf(exercise) !== undefined || exercise.kind === "steps";
  const matters = ({ name, advanced, default: usual }: Parameter): boolean =>
    advanced ? name in given && given[name] !== usual : name in given || (isWorkedOut && usual !== null);
  return [
    ...(isWorkedOut ? ["model"] : []),
    ...(model?.parameters.filter(matters).map(({ name }) => name) ?? []),
    ...(exercise.variants ?? []).map(({ at }) => at.split("/").at(-1) ?? ""),
    ...(model?.scaling ? ["scaling"] : []),
  ];
}

const everythingLocked = "controls table plot prediction";

/** The widget that goes with the question. It stays as it is when the question is answered, so nothing moves. */
export function questionAttributes(exercise: Exercise, experiment: Experiment): Attributes {
  const { hide = "", lock = "", ...chosen } = exercise.widget ?? {};
  if (exercise.kind === "goal") {
    const own = goalAttributes(exercise, experiment);
    return { ...own, ...chosen, hide: `${own.hide} ${hide}`, lock: `${own.lock} ${lock}` };
  }
  return {
    controls: settingsToShow(exercise, experiment).join(" "),
    ...chosen,
    lock: everythingLocked,
    hide: `toolbar checks confusion best-line rates ${exercise.kind === "steps" ? "prediction" : ""} ${hide}`,
  };
}

/** The case that is asked about, if any. */
export function queryAsked(exercise: Exercise): number | undefined {
  const [, query] =
    /^\/(?:predictions|probabilities|neighbours|distances|firing)\/(\d+)/.exec(askOf(exercise) ?? "") ?? [];
  return query === undefined ? undefined : Number(query);
}

/** The widget under the verdict, which shows how the model comes to the answer. None if it would have nothing to show. */
export function workingAttributes(exercise: Exercise, experiment: Experiment): Attributes | undefined {
  if (exercise.kind === "goal" || exercise.live) return undefined;
  const { hide = "", ...chosen } = exercise.widget ?? {};
  const isScore = /^\/(?:metrics|misclassified)\//.test(askOf(exercise) ?? "");
  const hidden = [
    "controls toolbar checks best-line rates",
    isScore ? `prediction ${modelOf(experiment)?.byHand ? "" : "steps"}` : "table",
    exercise.kind === "steps" ? "prediction scores" : queryAsked(exercise) === undefined ? "" : "scores",
    hide,
  ].join(" ");
  const isEmpty = ["plot", "steps", "scores"].every((pane) => hidden.split(/[\s,]+/).includes(pane));
  return isEmpty ? undefined : { ...chosen, lock: everythingLocked, hide: hidden };
}

/** A goal's answer is what the learner has changed. A whole experiment is taken too. */
export function changesIn(answer: unknown, original: Experiment | undefined | null): Changes {
  const isWhole = typeof answer === "object" && answer !== null && "model" in answer;
  return isWhole ? changesBetween(original, answer) : ((answer ?? {}) as Changes);
}

export const experimentAfter = (original: Experiment, changes: unknown): Experiment =>
  openExperiment(applyChanges(original, changesIn(changes, original))).tidied;

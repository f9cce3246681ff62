import { applyChanges } from "../document/changes.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf, type Parameter } from "../engine/catalogue.ts";
import type { Posed } from "../engine/protocol.ts";
import { queryAt } from "../exercises/common.ts";
import { askOf, type Exercise, kindOf, questionsIn } from "../exercises/exercise.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { partsIn } from "./permissions.ts";

// How an exercise's experiment is shown: as attributes of a widget.

export type Attributes = Record<string, string | undefined>;

/** The learner needs to see the model and each of its settings that could matter. */
function settingsToShow(exercise: Exercise, experiment: Experiment): string[] {
  const model = modelOf(experiment);
  const given = exercise.experiment?.model?.params ?? {};
  const isWorkedOut = askOf(exercise) !== undefined || kindOf(exercise).followsLearning === true;
  const matters = ({ name, advanced, default: usual }: Parameter): boolean =>
    advanced ? name in given && given[name] !== usual : name in given || (isWorkedOut && usual !== null);
  return [
    ...(isWorkedOut ? ["model"] : []),
    ...(model?.parameters.filter(matters).map(({ name }) => name) ?? []),
    ...(exercise.variants ?? []).flatMap(
      ({ at }) => /^\/(?:model\/params\/(\w+)|(seed|scaling|split|missing))/.exec(at)?.slice(1).filter(Boolean) ?? [],
    ),
    ...(model?.scaling ? ["scaling"] : []),
  ];
}

const everythingLocked = "controls table plot prediction";

/** The widget in which the learner reaches a goal. */
export function goalAttributes(exercise: Exercise, posed: Posed): Attributes {
  const { hide = "", lock = "", ...chosen } = exercise.widget ?? {};
  const own = kindOf(exercise).editing?.attributes(posed) ?? {};
  // A goal may be about a score that is otherwise folded away.
  const score = /"\/metrics\/\w+\/(?:r2|baseline)/.test(JSON.stringify(exercise)) ? "baseline" : undefined;
  return { score, ...own, ...chosen, hide: `${own.hide} ${hide}`, lock: `${own.lock} ${lock}` };
}

/** The widget that goes with these questions of an exercise. It stays as it is when they are answered, so nothing moves. */
export function questionAttributes(
  { widget, variants }: Exercise,
  questions: Exercise[],
  experiment: Experiment,
): Attributes {
  const { hide = "", lock: _, ...chosen } = widget ?? {};
  const followsLearning = questions.some((question) => kindOf(question).followsLearning);
  return {
    controls: questions.flatMap((question) => settingsToShow({ ...question, variants }, experiment)).join(" "),
    ...chosen,
    lock: everythingLocked,
    hide: `toolbar checks confusion extras ${followsLearning ? "prediction" : ""} ${hide}`,
  };
}

/** The case that is asked about, if any. */
export const queryAsked = (exercise: Exercise): number | undefined =>
  questionsIn(exercise)
    .map((question) => queryAt(askOf(question) ?? ""))
    .find((query) => query !== undefined);

/** The widget under the verdict, which shows how the model comes to the answer. None if it would have nothing to show. */
export function workingAttributes(exercise: Exercise, experiment: Experiment): Attributes | undefined {
  const { editing, followsLearning } = kindOf(exercise);
  if (editing || exercise.live) return undefined;
  const { hide = "", ...chosen } = exercise.widget ?? {};
  const isScore = /^\/(?:metrics|misclassified)\//.test(askOf(exercise) ?? "");
  const hidden = [
    "controls toolbar checks extras",
    isScore ? `prediction ${modelOf(experiment)?.byHand ? "" : "steps"}` : "table",
    followsLearning ? "prediction scores" : queryAsked(exercise) === undefined ? "" : "scores",
    hide,
  ].join(" ");
  const score = isScore ? askOf(exercise)?.replaceAll("/", " ") : undefined;
  const isEmpty = ["plot", "steps", "scores"].every((pane) => partsIn(hidden).includes(pane));
  return isEmpty ? undefined : { score, ...chosen, lock: everythingLocked, hide: hidden };
}

export const experimentAfter = (original: Experiment, changes: unknown): Experiment =>
  openExperiment(applyChanges(original, Object(changes))).tidied;

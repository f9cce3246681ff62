import { applyChanges } from "../document/changes.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf, type Parameter } from "../engine/catalogue.ts";
import type { Posed } from "../engine/protocol.ts";
import { queryAt } from "../exercises/common.ts";
import { askOf, type Exercise, kindOf, questionsIn } from "../exercises/exercise.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { scoreNamed } from "../views/open-figure.ts";
import type { CheckName } from "./checks.ts";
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
    ...(["classWeights", "positive", "threshold", "costs"] as const).filter((key) => experiment[key] !== undefined),
  ];
}

const everythingLocked = "controls table plot prediction checks";

/** The check in which a fact can be seen, if the scores do not show it. */
function checkShowing(ask: string): CheckName | undefined {
  if (/^\/metrics\/\w+\/groups\//.test(ask)) return "groups";
  if (/^\/metrics\/\w+\/(cost|cheapest|yesRate|true|false)/.test(ask)) return "threshold";
  return ask.startsWith("/crossValidation") ? "folds" : /^\/(importance|dependence)/.test(ask) ? "why" : undefined;
}

/** The widget in which the learner reaches a goal. */
export function goalAttributes(exercise: Exercise, posed: Posed): Attributes {
  const { hide = "", lock = "", ...chosen } = exercise.widget ?? {};
  const own = kindOf(exercise).editing?.attributes(posed) ?? {};
  // A goal may be about a score that is otherwise folded away.
  const score = /"\/metrics\/\w+\/(?:r2|baseline)/.test(JSON.stringify(exercise)) ? "baseline" : undefined;
  const asks = JSON.stringify(exercise).match(/(?<="ask":")[^"]*/g) ?? [];
  const ofClass = asks.find((ask) => /^\/metrics\/\w+\/(precision|recall|f1|auc|logLoss)/.test(ask));
  const check = chosen.check ?? asks.map(checkShowing).find(Boolean) ?? (ofClass && "threshold");
  // The check is shown for the rows that the goal is about.
  const role = check && scoreNamed(asks[0] ?? "").role;
  return {
    score: score ?? role,
    check,
    ...own,
    ...chosen,
    hide: `${own.hide} ${check ? "" : "checks"} ${hide}`,
    lock: `${own.lock} checks ${lock}`,
  };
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
    hide: `toolbar ${chosen.check ? "" : "checks"} confusion extras ${followsLearning ? "prediction" : ""} ${hide}`,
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
  const ask = askOf(exercise) ?? "";
  const check = checkShowing(ask);
  const isScore = check !== undefined || /^\/(?:metrics|misclassified|summary)\//.test(ask);
  const hidden = [
    `controls toolbar extras ${check ? "scores" : "checks"}`,
    isScore ? `prediction ${modelOf(experiment)?.byHand ? "" : "steps"}` : "table",
    followsLearning ? "prediction scores" : queryAsked(exercise) === undefined ? "" : "scores",
    hide,
  ].join(" ");
  const score = isScore ? ask : undefined;
  const isEmpty = !check && ["plot", "steps", "scores"].every((pane) => partsIn(hidden).includes(pane));
  return isEmpty ? undefined : { score, check, ...chosen, lock: everythingLocked, hide: hidden };
}

export const experimentAfter = (original: Experiment, changes: unknown): Experiment =>
  openExperiment(applyChanges(original, Object(changes))).tidied;

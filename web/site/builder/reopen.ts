import type { Experiment } from "../../document/experiment.ts";
import type { Text } from "../../exercises/common.ts";
import { type Exercise, readExercise, versionOf } from "../../exercises/exercise.ts";
import { controlsOf, type Draft, documentOf, emptyDraft } from "./draft.ts";
import { everyQuestion, type Question, questionName, variantsOf } from "./questions.ts";

/** Several texts as lines, in each language. A plain string is taken to be in `language`. */
function asLines(texts: Text[], language: string, prefixOf = (_: number): string => ""): Record<string, string> {
  const all = texts.map((text) => (typeof text === "string" ? { [language]: text } : text));
  const languages = [...new Set(all.flatMap((text) => Object.keys(text)))];
  const lineIn = (own: string, index: number): string => {
    const text = all[index]?.[own] ?? (typeof texts[index] === "string" ? texts[index] : "");
    return prefixOf(index) + text.replace(/\s*\n\s*/g, " ");
  };
  return Object.fromEntries(languages.map((own) => [own, all.map((_, index) => lineIn(own, index)).join("\n")]));
}

function itemsOf(exercise: Exercise, language: string): Record<string, string> {
  if (exercise.kind === "order")
    return asLines(
      exercise.items.map(({ text }) => text),
      language,
    );
  if (exercise.kind !== "choice") return {};
  return asLines(
    exercise.options.map(({ text }) => text),
    language,
    (index) => (exercise.options[index]?.correct ? "*" : ""),
  );
}

/** Whether the draft gives this very exercise. */
function gives(draft: Draft, exercise: Exercise, experiment: Experiment): boolean {
  const made = documentOf(draft, experiment);
  const hasReasons = exercise.kind === "choice" && exercise.options.some(({ reason }) => reason);
  if (Object(made).kind !== exercise.kind || hasReasons) return false;
  const again = readExercise({ ...made, experiment: exercise.experiment });
  const hidden = ({ widget }: Exercise): string => JSON.stringify({ ...widget, hide: widget?.hide?.split(" ").sort() });
  return versionOf(again) === versionOf(exercise) && hidden(again) === hidden(exercise);
}

/**
 * The draft of a published exercise, with its id. One that asks what the builder cannot keeps its question as it is, and
 * only its words and its experiment can be changed.
 */
export function draftOf(exercise: Exercise, experiment: Experiment, language: string): Draft {
  const { $schema: _, version: __, id, prompt, hints = [], explanation = "", experiment: own, ...asked } = exercise;
  const { points, attempts, code, live, catches, tolerance, ...fields } = asked;
  const inFull = (text: Text): Record<string, string> => (typeof text === "string" ? { [language]: text } : text);
  const [{ atLeast, atMost } = {}] = exercise.kind === "goal" ? exercise.goal : [];
  const fixed = exercise.kind === "goal" ? controlsOf(experiment).filter((part) => !exercise.may.includes(part)) : [];
  const hidden = exercise.widget?.hide?.split(" ") ?? [];
  const common: Draft = {
    ...emptyDraft(),
    published: [id],
    parts: Object.fromEntries(
      [...fixed.filter((part) => part !== "split" && part !== "missing"), ...hidden].map((part) => [part, "hidden"]),
    ),
    texts: {
      prompt: inFull(prompt),
      hints: asLines(hints, language),
      explanation: inFull(explanation),
      items: itemsOf(exercise, language),
    },
    decimals: exercise.decimals,
    bound: atLeast ?? atMost ?? 0.9,
    varies: JSON.stringify(exercise.variants) === JSON.stringify(variantsOf(experiment)),
    solution: exercise.kind === "goal" ? exercise.solution : {},
    kept: { points, attempts, code, live, catches, tolerance },
    lacksExperiment: own === undefined,
  };
  const asking = (question: Question): Draft => ({ ...common, question, ids: { [questionName(question)]: id } });
  const known = everyQuestion()
    .map(asking)
    .find((draft) => gives(draft, exercise, experiment));
  return known ?? asking({ key: "opened", fields });
}

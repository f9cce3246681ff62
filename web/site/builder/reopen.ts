import * as v from "valibot";
import type { Experiment } from "../../document/experiment.ts";
import { isSameJson } from "../../document/same-json.ts";
import type { Text } from "../../exercises/common.ts";
import { queryAt } from "../../exercises/common.ts";
import { askOf, type Exercise, exerciseSchema, versionOf } from "../../exercises/exercise.ts";
import { partsOf } from "../../exercises/kinds/parts.ts";
import { allParts, type Draft, documentOf, emptyDraft, writePart } from "./draft.ts";
import { builderKind } from "./kinds.ts";
import { asLines } from "./lines.ts";
import { everyQuestion, type Question, questionName, variantsOf } from "./questions.ts";

const canVary = (part: Exercise): boolean => part.kind !== "program" && queryAt(askOf(part) ?? "") !== undefined;

/** Whether the draft gives this very exercise. */
function gives(draft: Draft, exercise: Exercise, experiment: Experiment): boolean {
  const made = documentOf(draft, experiment);

  if (Object(made).kind !== exercise.kind) return false;
  const { success, output: again } = v.safeParse(exerciseSchema, { ...made, experiment: exercise.experiment });
  if (!success) return false;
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
  const kind = builderKind(exercise.kind);
  const read = kind.read ? kind.read(exercise, experiment, language) : {};
  const hidden = exercise.widget?.hide?.split(" ") ?? [];
  const common: Draft = {
    ...emptyDraft(),
    published: [id],
    parts: Object.fromEntries([...(read?.hidden ?? []), ...hidden].map((part) => [part, "hidden"])),
    texts: {
      prompt: inFull(prompt),
      hints: asLines(hints, language),
      explanation: inFull(explanation),
      items: read?.items ?? {},
      modelAnswer: read?.modelAnswer ? inFull(read.modelAnswer) : {},
    },
    plain: read?.plain ?? {},
    decimals: exercise.decimals,
    bound: read?.bound ?? emptyDraft().bound,
    varies: isSameJson(exercise.variants, variantsOf(experiment)),
    solution: read?.solution ?? {},
    kept: { points, attempts, code, live, catches, tolerance },
    lacksExperiment: own === undefined,
  };
  const asking = (question: Question): Draft => ({ ...common, question, ids: { [questionName(question)]: id } });
  const known =
    read &&
    everyQuestion()
      .map(asking)
      .find((draft) => gives(draft, exercise, experiment));
  const opened = asking({ key: "opened", fields });
  if (exercise.kind !== "parts") return known ?? opened;

  // The whole's hints go with the first part, and its other settings with each.
  const { variants } = exercise;
  const each = partsOf(exercise).flatMap((part, place) =>
    allParts(
      draftOf(
        { ...part, attempts, variants: canVary(part) ? variants : undefined, hints: place === 0 ? hints : [] },
        experiment,
        language,
      ),
    ),
  );
  const whole = { ...asking({ key: "parts", fields: { kind: "parts" } }), opening: inFull(prompt) };
  writePart(whole, each, 0);
  return explanation === "" && points === undefined && gives(whole, exercise, experiment) ? whole : opened;
}

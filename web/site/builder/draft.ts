import * as v from "valibot";
import type { Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import { withNotes } from "../../table/columns/choose.ts";
import type { PartName } from "../../views/stage.ts";
import { controlsOf } from "./controls.ts";
import { kindAsked } from "./kinds.ts";
import { byLine } from "./lines.ts";
import { type Question, questionName } from "./questions.ts";

export const states = ["shown", "locked", "hidden"] as const;
export type State = (typeof states)[number];

const loose = v.record(v.string(), v.unknown());
const inLanguages = v.record(v.string(), v.string());

/** What an author has chosen so far. The experiment is no part of it: that is always the one on screen. */
export const draftSchema = v.strictObject({
  /** None for a plain widget. */
  question: v.optional(v.custom<Question>((given) => v.is(v.object({ key: v.string(), fields: loose }), given))),
  /** Each question has an id of its own, which stays through every correction. */
  ids: inLanguages,
  /** The ids that have been copied, downloaded or opened. */
  published: v.array(v.string()),
  parts: v.record(v.string(), v.picklist(states)),
  texts: v.strictObject({ prompt: inLanguages, hints: inLanguages, explanation: inLanguages, items: inLanguages }),
  /** The prompts that we wrote. One that the author has not touched follows the question. */
  suggested: inLanguages,
  decimals: v.optional(v.number()),
  bound: v.number(),
  varies: v.boolean(),
  /** For a goal: how the author reached it in the preview. */
  solution: loose,
  /** Of an opened exercise, the keys that the builder has no field for. */
  kept: loose,
  lacksExperiment: v.optional(v.boolean()),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type TextField = keyof Draft["texts"];

export const emptyDraft = (): Draft => ({
  ids: {},
  published: [],
  parts: {},
  texts: { prompt: {}, hints: {}, explanation: {}, items: {} },
  suggested: {},
  bound: 0.9,
  varies: false,
  solution: {},
  kept: {},
});

/** Random, since an exercise that is published by itself is known by its id alone. */
export const newId = ({ key }: Question): string =>
  `${key}-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36).slice(-8)}`;

export const idOf = ({ question, ids }: Draft): string | undefined => question && ids[questionName(question)];

/** The parts that the author can show, lock or hide. */
export const panes: PartName[] = ["plot", "table", "steps", "prediction", "scores", "diagrams", "checks", "toolbar"];

export function partsOf({ question }: Draft, experiment: Experiment): PartName[] {
  if (!question) return [...controlsOf(experiment), ...panes];
  return kindAsked(question).parts?.(experiment) ?? ["plot", "table"];
}

function filled(texts: Record<string, string>): Record<string, string> | undefined {
  const entries = Object.entries(texts).filter(([, text]) => text.trim() !== "");
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Once the author has written more than a prompt, a language that has only our suggestion is none of theirs. */
function promptOf({ texts: { prompt, ...others }, suggested }: Draft): Record<string, string> | undefined {
  const written = Object.values(others).flatMap((texts) => Object.keys(filled(texts) ?? {}));
  const isWanted = ([language, text]: [string, string]): boolean =>
    written.length === 0 || written.includes(language) || text !== suggested[language];
  return filled(Object.fromEntries(Object.entries(prompt).filter(isWanted)));
}

/** What was decided when its table was imported is now the author's choice, and no news to a learner. */
export const asAuthored = ({ source: _, widget: __, ...experiment }: Experiment): Experiment => ({
  ...experiment,
  table: withNotes(experiment.table, () => undefined),
});

export function documentOf(draft: Draft, experiment: Experiment): object {
  const { question, texts } = draft;
  const listed = (state: State): string | undefined =>
    partsOf(draft, experiment)
      .filter((part) => draft.parts[part] === state)
      .join(" ") || undefined;
  const [hide, lock] = [listed("hidden"), listed("locked")];
  if (!question)
    return { ...experiment, ...((hide || lock) && { widget: JSON.parse(JSON.stringify({ hide, lock })) }) };
  const hints = byLine(texts.hints);
  const exercise = {
    version: 1,
    id: idOf(draft),
    kind: question.fields.kind,
    prompt: promptOf(draft) ?? "",
    ...(hints.length > 0 && { hints }),
    explanation: filled(texts.explanation),
    ...draft.kept,
    ...question.fields,
    ...kindAsked(question).write?.(draft, experiment),
    ...(!draft.lacksExperiment && { experiment }),
    ...(hide && { widget: { hide } }),
  };
  return JSON.parse(JSON.stringify(exercise));
}

/** The faults that the finished document no longer shows. */
export function faultsOf(draft: Draft): Message[] {
  const { question, parts } = draft;
  const hidesRows =
    question?.key !== "opened" &&
    question?.fields.ask !== undefined &&
    parts.plot === "hidden" &&
    parts.table === "hidden";
  return [
    ...(kindAsked(question).faults?.(draft) ?? []),
    ...(hidesRows ? [{ code: "builder.hidden-rows", args: {} }] : []),
  ];
}

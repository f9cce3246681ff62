import * as v from "valibot";
import type { Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import { withNotes } from "../../table/columns/choose.ts";
import type { PartName } from "../../views/stage.ts";
import { controlsOf } from "./controls.ts";
import { kindAsked } from "./kinds.ts";
import { byLine, filled } from "./lines.ts";
import { type Question, questionName } from "./questions.ts";

export const states = ["shown", "locked", "hidden"] as const;
export type State = (typeof states)[number];

const loose = v.record(v.string(), v.unknown());
const inLanguages = v.record(v.string(), v.string());

const more = v.optional(inLanguages, () => ({}));

/** What an author has chosen for one question, which may be a part of another. */
const partEntries = {
  /** None for a plain widget. */
  question: v.optional(v.custom<Question>((given) => v.is(v.object({ key: v.string(), fields: loose }), given))),
  parts: v.record(v.string(), v.picklist(states)),
  texts: v.strictObject({
    prompt: inLanguages,
    hints: inLanguages,
    explanation: inLanguages,
    items: inLanguages,
    modelAnswer: more,
  }),
  /** What is the same in every language, such as code. */
  plain: more,
  /** The prompts that we wrote. One that the author has not touched follows the question. */
  suggested: inLanguages,
  decimals: v.optional(v.number()),
  bound: v.number(),
  varies: v.boolean(),
  /** For a goal: how the author reached it in the preview. */
  solution: loose,
  /** Keys that go into the exercise as they are. */
  kept: loose,
};
const partSchema = v.object(partEntries);

/** What an author has chosen so far. The experiment is no part of it: that is always the one on screen. */
export const draftSchema = v.strictObject({
  ...partEntries,
  /** Each question has an id of its own, which stays through every correction. */
  ids: inLanguages,
  /** The ids that have been copied, downloaded or opened. */
  published: v.array(v.string()),
  lacksExperiment: v.optional(v.boolean()),
  /** For a question in parts: those that are not being written, the place of the one that is, and the words before all. */
  others: v.optional(v.array(partSchema), () => []),
  place: v.optional(v.number(), 0),
  opening: more,
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type Part = v.InferOutput<typeof partSchema>;
export type TextField = keyof Draft["texts"];

export const allParts = (draft: Draft): Part[] => [
  ...draft.others.slice(0, draft.place),
  v.parse(partSchema, draft),
  ...draft.others.slice(draft.place),
];

export function writePart(draft: Draft, all: Part[], place: number): void {
  Object.assign(draft, { decimals: undefined }, all[place], {
    place,
    others: all.filter((_, other) => other !== place),
  });
}

export const emptyPart = (): Part => v.parse(partSchema, emptyDraft());

export const emptyDraft = (): Draft => ({
  ids: {},
  published: [],
  parts: {},
  texts: { prompt: {}, hints: {}, explanation: {}, items: {}, modelAnswer: {} },
  plain: {},
  others: [],
  place: 0,
  opening: {},
  suggested: {},
  bound: 0.9,
  varies: false,
  solution: {},
  kept: {},
});

/** Random, since an exercise that is published by itself is known by its id alone. */
export const newId = ({ key }: Question): string =>
  `${key}-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36).slice(-8)}`;

/** What the whole exercise asks. */
export const wholeQuestion = ({ question, others }: Draft): Question | undefined =>
  others.length > 0 ? { key: "parts", fields: { kind: "parts" } } : question;

export function idOf(draft: Draft): string | undefined {
  const question = wholeQuestion(draft);
  return question && draft.ids[questionName(question)];
}

/** The parts that the author can show, lock or hide. */
export const panes: PartName[] = ["plot", "table", "steps", "prediction", "scores", "diagrams", "checks", "toolbar"];

export function partsOf({ question }: Part, experiment: Experiment): PartName[] {
  if (!question) return [...controlsOf(experiment), ...panes];
  return kindAsked(question).parts?.(experiment) ?? ["plot", "table"];
}

/** Once the author has written more than a prompt, a language that has only our suggestion is none of theirs. */
function promptOf({ texts: { prompt, ...others }, suggested }: Part): Record<string, string> | undefined {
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

function listed(part: Part, experiment: Experiment, state: State): string | undefined {
  return (
    partsOf(part, experiment)
      .filter((name) => part.parts[name] === state)
      .join(" ") || undefined
  );
}

function questionOf(part: Part, experiment: Experiment): Record<string, unknown> {
  const { question, texts } = part;
  const [hints, hide] = [byLine(texts.hints), listed(part, experiment, "hidden")];
  return {
    kind: question?.fields.kind,
    prompt: promptOf(part) ?? "",
    ...(hints.length > 0 && { hints }),
    explanation: filled(texts.explanation),
    ...part.kept,
    ...question?.fields,
    ...kindAsked(question).write?.(part, experiment),
    ...(hide && { widget: { hide } }),
  };
}

/** Hints, variants, attempts and the widget belong to the whole. */
function inParts(draft: Draft, questions: Record<string, unknown>[]): object {
  const anyones = (key: string): unknown => questions.find((question) => question[key] !== undefined)?.[key];
  const hints = questions.flatMap((question) => question.hints ?? []);
  return {
    kind: "parts",
    prompt: filled(draft.opening) ?? "",
    ...(hints.length > 0 && { hints }),
    ...Object.fromEntries(["attempts", "variants", "live", "widget"].map((key) => [key, anyones(key)])),
    parts: questions.map(({ hints, attempts, variants, live, widget, ...own }) => own),
  };
}

export function documentOf(draft: Draft, shown: Experiment): object {
  if (!draft.question) {
    const [hide, lock] = [listed(draft, shown, "hidden"), listed(draft, shown, "locked")];
    return { ...shown, ...((hide || lock) && { widget: JSON.parse(JSON.stringify({ hide, lock })) }) };
  }
  const parts = allParts(draft);
  const experiment = parts.reduce((own, { question }) => kindAsked(question).experiment?.(own) ?? own, shown);
  const questions = parts.map((part) => questionOf(part, experiment));
  const { widget, ...asked } = Object(questions.length > 1 ? inParts(draft, questions) : questions[0]);
  const exercise = { version: 1, id: idOf(draft), ...asked, ...(!draft.lacksExperiment && { experiment }), widget };
  return JSON.parse(JSON.stringify(exercise));
}

/** The faults that the finished document no longer shows. */
export const faultsOf = (draft: Draft): Message[] => allParts(draft).flatMap(faultsOfPart);

function faultsOfPart(draft: Part): Message[] {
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

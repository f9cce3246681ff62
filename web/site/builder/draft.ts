import * as v from "valibot";
import type { Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { withNotes } from "../../table/columns/choose.ts";
import type { PartName } from "../../views/stage.ts";
import { type Question, questionName, variantsOf } from "./questions.ts";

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

export function controlsOf(experiment: Experiment): PartName[] {
  const model = modelOf(experiment);
  const settings: PartName[] =
    model?.input === "none" ? [] : ["model", ...(model?.scaling ? ["scaling" as const] : []), "split", "missing"];
  return [
    ...(model?.parameters ?? []).map(({ name }) => name),
    ...settings,
    ...(model?.seeded ? ["seed" as const] : []),
  ];
}

/** The parts that the author can show, lock or hide. */
export const panes: PartName[] = ["plot", "table", "steps", "prediction", "scores", "diagrams", "checks", "toolbar"];

export function partsOf({ question }: Draft, experiment: Experiment): PartName[] {
  if (!question) return [...controlsOf(experiment), ...panes];
  if (question.key === "opened") return [];
  return question.fields.kind === "goal" ? controlsOf(experiment) : ["plot", "table"];
}

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

function filled(texts: Record<string, string>): Record<string, string> | undefined {
  const entries = Object.entries(texts).filter(([, text]) => text.trim() !== "");
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Line by line, each in every language that has that line. */
function byLine(texts: Record<string, string>): Record<string, string>[] {
  const lines: Record<string, string>[] = [];
  for (const [language, text] of Object.entries(texts)) {
    for (const [index, line] of linesOf(text).entries()) lines[index] = { ...lines[index], [language]: line };
  }
  return lines;
}

const isStarred = (line: string): boolean => line.startsWith("*");

function fieldsOfKind(draft: Draft, { key, fields: { kind, goal } }: Question, experiment: Experiment): object {
  const items = byLine(draft.texts.items);
  if (key === "opened" || kind === "card") return {};
  if (kind === "order") return { items: items.map((text) => ({ text })) };
  if (kind === "choice") {
    const options = items.map((text) => ({
      text: Object.fromEntries(Object.entries(text).map(([language, line]) => [language, line.replace(/^\*\s*/, "")])),
      correct: Object.values(text).some(isStarred),
    }));
    return { options, multiple: options.filter(({ correct }) => correct).length > 1 };
  }
  if (kind !== "goal")
    return {
      ...(kind !== "rows" && { decimals: draft.decimals }),
      ...(draft.varies && { variants: variantsOf(experiment) }),
    };
  const [{ ask }] = goal as [{ ask: string }];
  const may = controlsOf(experiment).filter(
    (part) => (draft.parts[part] ?? "shown") === "shown" && part !== "split" && part !== "missing",
  );
  return {
    goal: [{ ask, [ask.endsWith("accuracy") ? "atLeast" : "atMost"]: draft.bound }],
    may,
    solution: draft.solution,
  };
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
    prompt: filled(texts.prompt) ?? "",
    ...(hints.length > 0 && { hints }),
    explanation: filled(texts.explanation),
    ...draft.kept,
    ...question.fields,
    ...fieldsOfKind(draft, question, experiment),
    ...(!draft.lacksExperiment && { experiment }),
    ...(hide && { widget: { hide } }),
  };
  return JSON.parse(JSON.stringify(exercise));
}

/** The faults that the finished document no longer shows. */
export function faultsOf(draft: Draft): Message[] {
  const { question, texts, parts } = draft;
  const isAtOdds = (text: Record<string, string>): boolean => new Set(Object.values(text).map(isStarred)).size > 1;
  const line = question?.key === "choice" ? byLine(texts.items).findIndex(isAtOdds) : -1;
  const hidesRows =
    question?.key !== "opened" &&
    question?.fields.ask !== undefined &&
    parts.plot === "hidden" &&
    parts.table === "hidden";
  return [
    ...(line >= 0 ? [{ code: "builder.stars-differ", args: { line: line + 1 } }] : []),
    ...(hidesRows ? [{ code: "builder.hidden-rows", args: {} }] : []),
  ];
}

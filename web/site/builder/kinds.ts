import type { Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { PartName } from "../../views/stage.ts";
import { controlsOf } from "./controls.ts";
import type { Draft } from "./draft.ts";
import { asLines, byLine } from "./lines.ts";
import { type Question, variantsOf } from "./questions.ts";

/** How the builder writes one kind of exercise, and reads it back. Any other kind is kept as it was opened. */
interface BuilderKind<Own> {
  /** The fields that the author gets besides the texts. */
  inputs?: ("decimals" | "bound" | "items")[];
  /** Whether the author writes the whole prompt, with none suggested. */
  isFreeText?: boolean;
  /** Whether its solution is what the author does in the preview. */
  isSolvedInPreview?: boolean;
  /** The parts of its widget that can be hidden, if not the plot and the table. */
  parts?(experiment: Experiment): PartName[];
  write?(draft: Draft, experiment: Experiment): object;
  /** None if the builder has no field for something in it. */
  read?(exercise: Own, experiment: Experiment, language: string): Read | undefined;
  /** The faults that the finished document no longer shows. */
  faults?(draft: Draft): Message[];
}

type Read = Partial<Pick<Draft, "bound" | "solution">> & { items?: Record<string, string>; hidden?: string[] };
type Of<Name> = BuilderKind<Extract<Exercise, { kind: Name }>>;

const varied = (draft: Draft, experiment: Experiment): object =>
  draft.varies ? { variants: variantsOf(experiment) } : {};

const rounded: BuilderKind<Exercise> = {
  inputs: ["decimals"],
  write: (draft, experiment) => ({ decimals: draft.decimals, ...varied(draft, experiment) }),
};

const isStarred = (line: string): boolean => line.startsWith("*");

const choice: Of<"choice"> = {
  inputs: ["items"],
  isFreeText: true,
  write({ texts }) {
    const options = byLine(texts.items).map((text) => ({
      text: Object.fromEntries(Object.entries(text).map(([language, line]) => [language, line.replace(/^\*\s*/, "")])),
      correct: Object.values(text).some(isStarred),
    }));
    return { options, multiple: options.filter(({ correct }) => correct).length > 1 };
  },
  read({ options }, _experiment, language) {
    const items = asLines(
      options.map(({ text }) => text),
      language,
      (index) => (options[index]?.correct ? "*" : ""),
    );
    return options.some(({ reason }) => reason) ? undefined : { items };
  },
  faults({ texts }) {
    const line = byLine(texts.items).findIndex((text) => new Set(Object.values(text).map(isStarred)).size > 1);
    return line < 0 ? [] : [{ code: "builder.stars-differ", args: { line: line + 1 } }];
  },
};

const order: Of<"order"> = {
  inputs: ["items"],
  isFreeText: true,
  write: ({ texts }) => ({ items: byLine(texts.items).map((text) => ({ text })) }),
  read: ({ items }, _experiment, language) => ({
    items: asLines(
      items.map(({ text }) => text),
      language,
    ),
  }),
};

/** Another split would make any score reachable. */
const freeable = (experiment: Experiment): PartName[] =>
  controlsOf(experiment).filter((part) => part !== "split" && part !== "missing");

const goal: Of<"goal"> = {
  inputs: ["bound"],
  isSolvedInPreview: true,
  parts: controlsOf,
  write({ question, bound, parts, solution }, experiment) {
    const { ask } = Object(question?.fields.goal)[0] as { ask: string };
    const may = freeable(experiment).filter((part) => (parts[part] ?? "shown") === "shown");
    return { goal: [{ ask, [ask.endsWith("accuracy") ? "atLeast" : "atMost"]: bound }], may, solution };
  },
  read: ({ goal: [first], may, solution }, experiment) => ({
    bound: first?.atLeast ?? first?.atMost,
    solution,
    hidden: freeable(experiment).filter((part) => !may.includes(part)),
  }),
};

const kinds: { [Name in Exercise["kind"]]?: Of<Name> } = {
  value: rounded,
  steps: rounded,
  rows: { write: varied },
  choice,
  order,
  goal,
  card: { isFreeText: true },
};

export const builderKind = (name: unknown): BuilderKind<Exercise> =>
  (kinds[name as Exercise["kind"]] ?? {}) as BuilderKind<Exercise>;

/** Of an opened question that the builder cannot ask, only the words and the experiment can be changed. */
export function kindAsked(question: Question | undefined): BuilderKind<Exercise> {
  const kind = builderKind(question?.fields.kind);
  return question?.key === "opened"
    ? { isFreeText: true, isSolvedInPreview: kind.isSolvedInPreview, parts: () => [] }
    : kind;
}

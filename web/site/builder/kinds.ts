import type { Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import type { Text } from "../../exercises/common.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { PartName } from "../../views/stage.ts";
import { controlsOf } from "./controls.ts";
import type { Part } from "./draft.ts";
import { asLines, byLine, filled } from "./lines.ts";
import { program } from "./program.ts";
import { isToRaise, type Question, variantsOf } from "./questions.ts";

export type Input =
  "decimals" | "bound" | "items" | "modelAnswer" | "code" | "answer" | "accepted" | "line" | "program";

/** How the builder writes one kind of exercise, and reads it back. Any other kind is kept as it was opened. */
export interface BuilderKind<Own> {
  /** The fields that the author gets besides the texts. */
  inputs?: Input[];
  /** Whether the author writes the whole prompt, with none suggested. */
  isFreeText?: boolean;
  /** Whether its solution is what the author does in the preview. */
  isSolvedInPreview?: boolean;
  /** The parts of its widget that can be hidden, if not the plot and the table. */
  parts?(experiment: Experiment): PartName[];
  /** The experiment as it must be for this kind. */
  experiment?(shown: Experiment): Experiment;
  write?(draft: Part, experiment: Experiment): object;
  /** None if the builder has no field for something in it. */
  read?(exercise: Own, experiment: Experiment, language: string): Read | undefined;
  /** The faults that the finished document no longer shows. */
  faults?(draft: Part): Message[];
}

type Read = Partial<Pick<Part, "bound" | "solution" | "plain">> & {
  items?: Record<string, string>;
  modelAnswer?: Text;
  hidden?: string[];
};
export type Of<Name> = BuilderKind<Extract<Exercise, { kind: Name }>>;

const varied = (draft: Part, experiment: Experiment): object =>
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
    return { goal: [{ ask, [isToRaise(ask) ? "atLeast" : "atMost"]: bound }], may, solution };
  },
  read: ({ goal: [first], may, solution }, experiment) => ({
    bound: first?.atLeast ?? first?.atMost,
    solution,
    hidden: freeable(experiment).filter((part) => !may.includes(part)),
  }),
};

const groupSign = /\s*[:\uff1a]\s*(.*)/;

/** Each line is "group: item". The groups come in the order of their first lines. */
const sort: Of<"sort"> = {
  inputs: ["items"],
  isFreeText: true,
  write({ texts }) {
    const half = (line: Record<string, string>, side: number): Record<string, string> =>
      Object.fromEntries(Object.entries(line).map(([language, text]) => [language, text.split(groupSign)[side] ?? ""]));
    const lines = byLine(texts.items);
    const names = lines.map((line) => Object.values(half(line, 0))[0]);
    const groups = [...new Set(names)];
    return {
      groups: groups.map((name) => half(lines[names.indexOf(name)] ?? {}, 0)),
      items: lines.map((line, place) => ({ text: half(line, 1), group: groups.indexOf(names[place]) })),
    };
  },
  read({ items, groups }, _experiment, language) {
    const names = asLines(
      items.map(({ group }) => groups[group] ?? ""),
      language,
    );
    const lines = Object.entries(
      asLines(
        items.map(({ text }) => text),
        language,
      ),
    ).map(([own, text]) => [
      own,
      text
        .split("\n")
        .map((line, place) => `${names[own]?.split("\n")[place]}: ${line}`)
        .join("\n"),
    ]);
    return items.some(({ reason }) => reason) ? undefined : { items: Object.fromEntries(lines) };
  },
  faults({ texts }) {
    const line = byLine(texts.items).findIndex((text) => Object.values(text).some((own) => !own.split(groupSign)[1]));
    return line < 0 ? [] : [{ code: "builder.no-group", args: { line: line + 1 } }];
  },
};

const asNumber = (text: string): string | number => (String(Number(text)) === text ? Number(text) : text);

const blanks: Of<"blanks"> = {
  inputs: ["code", "accepted"],
  isFreeText: true,
  write: ({ plain, kept }) => ({
    code: kept.code ?? "",
    blanks: byLine({ own: plain.accepted ?? "" }).map(({ own = "" }) => ({
      accept: own.split(" | ").map((each) => asNumber(each.trim())),
    })),
  }),
  read: (exercise) => ({ plain: { accepted: exercise.blanks.map(({ accept }) => accept.join(" | ")).join("\n") } }),
};

const line: Of<"line"> = {
  inputs: ["code", "line"],
  isFreeText: true,
  write: ({ plain, kept }) => ({ code: kept.code ?? "", line: Number(plain.line ?? 1) }),
  read: (exercise) => ({ plain: { line: String(exercise.line) } }),
};

const written: Of<"written"> = {
  inputs: ["modelAnswer"],
  isFreeText: true,
  write: ({ texts }) => ({ modelAnswer: filled(texts.modelAnswer) }),
  read: ({ modelAnswer }) => ({ modelAnswer }),
};

/** A value whose answer is the author's own. */
const output: Of<"value"> = {
  inputs: ["code", "answer", "decimals"],
  isFreeText: true,
  write: ({ plain, decimals }) => ({ decimals, answer: asNumber(plain.answer?.trim() ?? "") }),
  faults: ({ plain }) => (plain.answer?.trim() ? [] : [{ code: "problem.missing-key", args: { path: "answer" } }]),
};

const kinds: { [Name in Exercise["kind"]]?: Of<Name> } = {
  value: { ...rounded, read: ({ answer }) => (answer === undefined ? {} : { plain: { answer: String(answer) } }) },
  sort,
  blanks,
  line,
  written,
  program,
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
  const kind = question?.key === "output" ? (output as BuilderKind<Exercise>) : builderKind(question?.fields.kind);
  return question?.key === "opened"
    ? { isFreeText: true, isSolvedInPreview: kind.isSolvedInPreview, parts: () => [] }
    : kind;
}

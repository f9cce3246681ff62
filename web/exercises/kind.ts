import { html } from "lit";
import type * as v from "valibot";
import type { Changes } from "../document/changes.ts";
import type { Message } from "../document/message.ts";
import type { Facts, Posed, Reply } from "../engine/protocol.ts";
import type { Text } from "./common.ts";
import type { AnswerSheet, Asked } from "./sheet.ts";

/** An exercise's points: those that the page gives, and those that a teacher gives after reading. */
export interface Shares {
  marked: number;
  byTeacher: number;
}

export interface Answering<Own> extends Asked<Own> {
  /** The arguments of a program's hidden trials. */
  calls(part?: number): Promise<Reply<"calls">>;
}

/** What is particular to one kind of exercise in the page. Its marking is in core/exercises/kinds. */
export interface Kind<Own> {
  /** Left out, all its `points` are marked in the page, and there is 1 unless the exercise says. */
  shares?(exercise: Own): Shares;
  /** The exercise as the core takes it, where that is not as it stands. */
  forCore?(exercise: Own): object;
  needsExperiment?: boolean;
  /** Throws a Problem for what its schema cannot tell. */
  check?(exercise: Own): void;
  /** The texts that an answer picks by their place. */
  pickedTexts?(exercise: Own): Text[];

  /** What is given to `check`, as it is saved. Nothing may have been filled in. */
  draftOf?(given: unknown, posed: Posed): unknown;
  /** What "Start again" keeps of a draft. */
  emptied?(draft: unknown, exercise: Own): unknown;
  /** A draft, made into what the core marks. Throws Unanswered, or a Problem if it cannot be read. */
  read(draft: unknown, asked: Answering<Own>): unknown;
  /** What to say after the verdict, where the core names no mistake. */
  remark?(facts: Facts): Message | undefined;
  /** Whether its form says that of each part itself. */
  tellsByPart?: boolean;
  /** Whether marking runs a program, which is too much to do unasked. */
  runsProgram?: boolean;
  /** The right drafts, where that is not just the core's solution as it stands. */
  solutions?(asked: Asked<Own>): unknown[];
  solutionForm?(sheet: AnswerSheet<Own>): unknown;
  /** What a teacher would read of an answer. */
  forTeacher?(draft: unknown, exercise: Own): { text: string; isCode: boolean }[];

  form?(sheet: AnswerSheet<Own>): unknown;
  /** What is shown under the verdict. */
  findings?(sheet: AnswerSheet<Own>): unknown;
  /** Whether its form shows the exercise's `code` itself. */
  showsCode?: boolean;
  /** Where it is only turned over, with no verdict: the button that does so. */
  turnedBy?: "exercise.turn" | "written.compare";

  /** Whether the learner works out the model's own updates. */
  followsLearning?: boolean;
  /** The draft after a click on a row in the widget. */
  toggleRow?(draft: unknown, row: number): unknown;
  /** Where the answer is given by changing the experiment: what its widget allows, and the changes that solve it. */
  editing?: {
    attributes(posed: Posed): Record<string, string>;
    solution(exercise: Own): Changes;
  };
}

export const defineKind = <Schema extends v.GenericSchema>(
  schema: Schema,
  kind: Kind<v.InferOutput<Schema>>,
): Kind<v.InferOutput<Schema>> & { schema: Schema } => ({ ...kind, schema });

export const sharesOf = <Own extends { points?: number | undefined }>(kind: Kind<Own>, exercise: Own): Shares =>
  kind.shares?.(exercise) ?? { marked: exercise.points ?? 1, byTeacher: 0 };

/** Each right answer that the author has given, as it is shown and as a learner would type it. */
export const rightDraftsOf = <Own>(kind: Kind<Own>, asked: Asked<Own>): unknown[] =>
  kind.solutions?.(asked) ?? [asked.posed.solution];

/** Unless its kind knows better, the same form filled in rightly. */
export function solutionFormOf<Own>(kind: Kind<Own>, sheet: AnswerSheet<Own>): unknown {
  if (kind.solutionForm) return kind.solutionForm(sheet);
  const [draft] = rightDraftsOf(kind, sheet);
  return html`<form><fieldset disabled>${kind.form?.({ ...sheet, draft, marked: undefined, write: () => undefined })}
    </fieldset></form>`;
}

import type * as v from "valibot";
import type { Changes } from "../document/changes.ts";
import type { Posed } from "../engine/protocol.ts";
import type { Text } from "./common.ts";
import type { AnswerSheet, Asked } from "./sheet.ts";

/** What is particular to one kind of exercise in the page. Its marking is in core/exercises/kinds. */
export interface Kind<Own> {
  /** Unless the exercise says. Otherwise 1. */
  points?: number;
  needsExperiment?: boolean;
  /** Throws a Problem for what its schema cannot tell. */
  check?(exercise: Own): void;
  /** The texts that an answer picks by their place. */
  pickedTexts?(exercise: Own): Text[];

  /** What is given to `check`, as it is saved. Nothing may have been filled in. */
  draftOf?(given: unknown, posed: Posed): unknown;
  /** A draft, made into what the core marks. Throws Unanswered, or a Problem if it cannot be read. */
  read(draft: unknown, asked: Asked<Own>): unknown;
  /** The right draft, where that is not the core's solution as it stands. */
  solution?(asked: Asked<Own>): unknown;

  form?(sheet: AnswerSheet<Own>): unknown;
  /** Whether its form shows the exercise's `code` itself. */
  showsCode?: boolean;
  /** Whether it is only turned over, with no verdict. */
  isTurned?: boolean;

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

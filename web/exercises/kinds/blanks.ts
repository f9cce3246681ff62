import { nothing } from "lit";
import * as v from "valibot";
import { Problem } from "../../document/message.ts";
import { replaced } from "../../document/row-edits.ts";
import type { Words } from "../../i18n/words.ts";
import { atLeast, schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listing } from "../listing.ts";
import { asTyped, listOf, readingsOf, textOf } from "../read-answer.ts";
import { asSpelled, looksLikeCode } from "../read-text.ts";
import { type AnswerSheet, listIn, partMark, typedField } from "../sheet.ts";

const schema = schemaOf("blanks", {
  code: v.string(),
  blanks: atLeast(1, v.strictObject({ accept: atLeast(1, v.union([v.string(), v.number()])) })),
});
type Own = v.InferOutput<typeof schema>;

const blankSign = "___";

function blankOf({ code, blanks }: Own, blank: number, typed: unknown, words: Words): unknown {
  const { accept = [] } = blanks[blank] ?? {};
  const text = textOf(typed);
  const lines = code.split("\n").flatMap((line) => line.split(blankSign).slice(1).fill(line));
  const spelled = asSpelled(text, accept, () => looksLikeCode(lines[blank] ?? ""));
  const number = accept.find((each) => typeof each === "number");
  const isSpelled = accept.some((each) => each === spelled);
  const isNumber = accept.every((each) => typeof each === "number") || words.read(text).kind !== "text";
  return number !== undefined && isNumber && !isSpelled ? readingsOf(text, number, words) : spelled;
}

function blanksForm(sheet: AnswerSheet<Own>): unknown {
  const { words, exercise, write } = sheet;
  const texts = exercise.blanks.map((_, blank) => listIn<unknown>(sheet.draft)[blank] ?? "");
  let count = 0;
  const field = (blank: number): unknown[] => [
    typedField(
      words.say("exercise.blank", { number: blank + 1 }),
      texts[blank],
      (text) => write(replaced(texts, blank, text)),
      "code",
    ),
    partMark(sheet, blank),
  ];
  return listing(exercise.code, (line, _, coloured) =>
    line.split(blankSign).map((piece, index) => [index > 0 ? field(count++) : nothing, coloured(piece)]),
  );
}

export const blanks = defineKind(schema, {
  check({ code, blanks: { length } }) {
    if (code.split(blankSign).length !== length + 1) throw new Problem("problem.blank-count", { count: length });
  },
  read: (typed, { exercise, words }) =>
    exercise.blanks.map((_, blank) => blankOf(exercise, blank, listOf(typed)[blank], words)),
  solutions: ({ posed, words }) => [asTyped(posed.solution, words)],
  form: blanksForm,
  showsCode: true,
});

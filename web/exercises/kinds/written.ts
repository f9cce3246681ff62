import { html } from "lit";
import { live } from "lit/directives/live.js";
import type * as v from "valibot";
import { Problem } from "../../document/message.ts";
import { schemaOf, text } from "../common.ts";
import { defineKind } from "../kind.ts";
import { textOf } from "../read-answer.ts";
import { type AnswerSheet, authored } from "../sheet.ts";

const schema = schemaOf("written", { modelAnswer: text });
type Own = v.InferOutput<typeof schema>;

const mostLetters = 5000;

function writtenForm({ words, draft, write, isOver }: AnswerSheet<Own>): unknown {
  return html`<label class="field"><span>${words.say("exercise.answer")}</span>
    <textarea rows="5" dir="auto" ?readonly=${isOver} .value=${live(typeof draft === "string" ? draft : "")}
      @input=${(event: Event) => write((event.target as HTMLTextAreaElement).value)}></textarea></label>
    <p class="hint">${words.say("written.hint")}</p>`;
}

/** The first answer is the one that a teacher gets, since after it the model answer is out. */
export const written = defineKind(schema, {
  shares: ({ points = 1 }) => ({ marked: 0, byTeacher: points }),
  read(typed) {
    if (textOf(typed).length > mostLetters) throw new Problem("written.too-long", { max: mostLetters });
    return textOf(typed);
  },
  solutions: () => ["\u2026"],
  form: writtenForm,
  solutionForm: (sheet) => html`<p>${authored(sheet, sheet.exercise.modelAnswer)}</p>`,
  forTeacher: (typed) => [{ text: typeof typed === "string" ? typed : "", isCode: false }],
  turnedBy: "written.compare",
});

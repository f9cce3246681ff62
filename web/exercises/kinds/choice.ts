import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { cellSchema } from "../../document/experiment.ts";
import { atLeast, schemaOf, text } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listOf } from "../read-answer.ts";
import { type AnswerSheet, authored, listIn, partMark, reasonFor } from "../sheet.ts";

const schema = schemaOf("choice", {
  options: atLeast(
    2,
    v.strictObject({
      text,
      correct: v.optional(v.boolean()),
      value: v.optional(cellSchema),
      reason: v.optional(text),
    }),
  ),
  multiple: v.optional(v.boolean()),
  ask: v.optional(v.string()),
});
type Own = v.InferOutput<typeof schema>;

function choiceForm(sheet: AnswerSheet<Own>): unknown {
  const { words, exercise, posed, marked, isOver, write } = sheet;
  const chosen = listIn<number>(typeof sheet.draft === "number" ? [sheet.draft] : sheet.draft);
  const options = (posed.shown ?? []).map((index) => {
    const { text = "", reason } = exercise.options[index] ?? {};
    const isChosen = chosen.includes(index);
    const toggle = (): void =>
      write(!exercise.multiple ? [index] : isChosen ? chosen.filter((other) => other !== index) : [...chosen, index]);
    const why = reasonFor(sheet, reason, isOver || (isChosen && marked !== undefined));
    return html`<div><label class="check"><input type=${exercise.multiple ? "checkbox" : "radio"} name="answer"
      .checked=${live(isChosen)} @change=${toggle} />
      ${authored(sheet, text)}${partMark(sheet, chosen.indexOf(index))}</label>${why}</div>`;
  });
  return html`<div role=${exercise.multiple ? "group" : "radiogroup"}
    aria-label=${words.say("exercise.answer")}>${options}</div>
    ${exercise.multiple ? html`<p class="hint">${words.say("exercise.several")}</p>` : nothing}`;
}

export const choice = defineKind(schema, {
  pickedTexts: ({ options }) => options.map((option) => option.text),
  read: listOf,
  form: choiceForm,
});

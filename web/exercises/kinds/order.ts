import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import { button } from "../../ui/fields.ts";
import { atLeast, schemaOf, text } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listOf } from "../read-answer.ts";
import { type AnswerSheet, authored, listIn, partMark, plainly } from "../sheet.ts";

const schema = schemaOf("order", { items: atLeast(2, v.strictObject({ text })) });
type Own = v.InferOutput<typeof schema>;

function orderForm(sheet: AnswerSheet<Own>): unknown {
  const { words, exercise, posed, write } = sheet;
  const order = listIn<number>(sheet.draft ?? posed.shown);
  // Keyed by item, so that the focus moves along with it.
  return html`<ol class="stack sorted">${repeat(
    order,
    (item) => item,
    (item, place) => {
      const text = exercise.items[item]?.text ?? "";
      const mover = (shift: -1 | 1): unknown =>
        button({
          label: words.say(shift < 0 ? "exercise.earlier" : "exercise.later", { item: plainly(sheet, text) }),
          icon: shift < 0 ? "up" : "down",
          compact: true,
          disabled: order[place + shift] === undefined,
          press: () => write(replaced(replaced(order, place, order[place + shift] as number), place + shift, item)),
        });
      return html`<li class="row spread"><span>${words.number(place + 1)}.
        ${authored(sheet, text)}</span><span class="row">${partMark(sheet, place)}${mover(-1)}${mover(1)}</span></li>`;
    },
  )}</ol>`;
}

export const order = defineKind(schema, {
  pickedTexts: ({ items }) => items.map((item) => item.text),
  draftOf: (given, { shown }) => given ?? shown,
  read: listOf,
  form: orderForm,
});

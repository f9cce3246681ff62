import { html } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import { choice } from "../../ui/fields.ts";
import { atLeast, count, schemaOf, text, textIn } from "../common.ts";
import { defineKind } from "../kind.ts";
import { piecesOf } from "../markup.ts";
import { listOf } from "../read-answer.ts";
import { type AnswerSheet, authored, listIn, partMark, plainly, reasonFor } from "../sheet.ts";

const schema = schemaOf("sort", {
  groups: atLeast(2, text),
  items: atLeast(1, v.strictObject({ text, group: count, reason: v.optional(text) })),
});
type Own = v.InferOutput<typeof schema>;

function sortForm(sheet: AnswerSheet<Own>): unknown {
  const { exercise, posed, marked, isOver, write } = sheet;
  const groups = exercise.items.map((_, index) => listIn<number | null>(sheet.draft)[index] ?? null);
  const readers = sheet.beside ? [sheet.words, sheet.beside] : [sheet.words];
  const boxes = (index: number): unknown =>
    exercise.groups.map(
      (name, group) =>
        html`<span class="on-paper">${groups[index] === group ? "☒" : "☐"} ${authored(sheet, name)}</span>`,
    );
  // A menu shows only plain text.
  const needsButtons = exercise.groups.some((name) =>
    piecesOf(textIn(name, sheet.words.code).text).some(({ kind }) => ["math", "display", "picture"].includes(kind)),
  );
  const buttons = (index: number, label: string): unknown =>
    html`<span class="row" role="radiogroup" aria-label=${label}>${exercise.groups.map(
      (name, group) =>
        html`<label class="check"><input type="radio" name="item-${index}" .checked=${live(groups[index] === group)}
          @change=${() => write(replaced(groups, index, group))} />${authored(sheet, name)}</label>`,
    )}</span>`;
  return html`<ul class="stack sorted unlabelled">${(posed.shown ?? []).map((index) => {
    const { text = "", reason } = exercise.items[index] ?? {};
    const chooser = choice({
      label: plainly(sheet, text),
      value: groups[index] ?? undefined,
      options: [...exercise.groups.keys()],
      name: (group) =>
        [...new Set(readers.map((words) => plainly({ words, posed }, exercise.groups[group] ?? "")))].join(" / "),
      choose: (group) => write(replaced(groups, index, group)),
    });
    return html`<li>
      <div class="row spread">${authored(sheet, text)}<span class="row">${partMark(sheet, index)}<span class="on-screen">${
        needsButtons ? buttons(index, plainly(sheet, text)) : chooser
      }</span>${boxes(index)}</span></div>
      ${reasonFor(sheet, reason, isOver || marked?.parts[index] === "correct")}</li>`;
  })}</ul>`;
}

export const sort = defineKind(schema, {
  pickedTexts: ({ items, groups }) => [...items.map((item) => item.text), ...groups],
  read: listOf,
  form: sortForm,
});

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Text } from "../../document/exercise.ts";
import { replaced } from "../../document/row-edits.ts";
import { button, choice } from "../../ui/fields.ts";
import { type AnswerSheet, authored, listIn, partMark, plainly } from "../sheet.ts";

const reasonFor = (sheet: AnswerSheet, reason: Text | undefined, isDue: boolean): unknown =>
  reason && isDue ? html`<p class="reason">${authored(sheet, reason)}</p>` : nothing;

export function choiceForm(sheet: AnswerSheet<"choice">): unknown {
  const { words, exercise, posed, marked, isOver, write } = sheet;
  const chosen = listIn<number>(typeof sheet.draft === "number" ? [sheet.draft] : sheet.draft);
  const options = (posed.shown ?? []).map((index) => {
    const { text = "", reason } = exercise.options[index] ?? {};
    const isChosen = chosen.includes(index);
    const toggle = (): void =>
      write(!exercise.multiple ? [index] : isChosen ? chosen.filter((other) => other !== index) : [...chosen, index]);
    return html`<div><label class="check"><input type=${exercise.multiple ? "checkbox" : "radio"} name="answer" .checked=${live(isChosen)} @change=${toggle} />
      ${authored(sheet, text)}${partMark(sheet, chosen.indexOf(index))}</label>${reasonFor(sheet, reason, isOver || (isChosen && marked !== undefined))}</div>`;
  });
  return html`<div role=${exercise.multiple ? "group" : "radiogroup"} aria-label=${words.say("exercise.answer")}>${options}</div>
    ${exercise.multiple ? html`<p class="hint">${words.say("exercise.several")}</p>` : nothing}`;
}

export function sortForm(sheet: AnswerSheet<"sort">): unknown {
  const { exercise, posed, marked, isOver, write } = sheet;
  const groups = exercise.items.map((_, index) => listIn<number | null>(sheet.draft)[index] ?? null);
  return html`<ul class="stack sorted unlabelled">${(posed.shown ?? []).map((index) => {
    const { text = "", reason } = exercise.items[index] ?? {};
    const chooser = choice({
      label: plainly(sheet, text),
      value: groups[index] ?? undefined,
      options: [...exercise.groups.keys()],
      name: (group) => plainly(sheet, exercise.groups[group] ?? ""),
      choose: (group) => write(replaced(groups, index, group)),
    });
    return html`<li><div class="row spread">${authored(sheet, text)}<span class="row">${partMark(sheet, index)}${chooser}</span></div>
      ${reasonFor(sheet, reason, isOver || marked?.parts[index] === "correct")}</li>`;
  })}</ul>`;
}

export function orderForm(sheet: AnswerSheet<"order">): unknown {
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
      return html`<li class="row spread"><span>${words.number(place + 1)}. ${authored(sheet, text)}</span><span class="row">${partMark(sheet, place)}${mover(-1)}${mover(1)}</span></li>`;
    },
  )}</ol>`;
}

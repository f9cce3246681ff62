import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { modelOf } from "../../engine/catalogue.ts";
import { checkbox } from "../../ui/fields.ts";
import { type AnswerSheet, listIn, precisionHint, typedField } from "../sheet.ts";

export function valueForm(sheet: AnswerSheet<"value">): unknown {
  const { words, posed, draft, write } = sheet;
  const label = words.say("exercise.answer");
  if (!posed.labels) {
    const isNumber = typeof posed.solution === "number";
    return html`<label class="field"><span>${label}</span>${typedField(label, draft, write, isNumber ? "number" : "text")}</label>
      ${isNumber ? precisionHint(sheet) : nothing}`;
  }
  const mayBeUndecided = posed.solution === null || (posed.experiment && modelOf(posed.experiment)?.view === "lattice");
  const names = [
    ...posed.labels.map((each) => words.text(each)),
    ...(mayBeUndecided ? [words.say("query.no-answer")] : []),
  ];
  return html`<div class="row" role="radiogroup" aria-label=${label}>${names.map(
    (name) =>
      html`<label class="check"><input type="radio" name="answer" .checked=${live(draft === name)} @change=${() => write(name)} />${name}</label>`,
  )}</div>`;
}

/** An empty list is the answer "no rows", which has a box of its own. */
export function toggledRow(draft: unknown, row: number): number[] | undefined {
  const picked = listIn<number>(draft);
  const toggled = picked.includes(row) ? picked.filter((other) => other !== row) : [...picked, row];
  return toggled.length > 0 ? toggled : undefined;
}

const mostListed = 200;

export function rowsForm({ words, posed, draft, write }: AnswerSheet<"rows">): unknown {
  const picked = listIn<number>(draft);
  const rows = [...(posed.experiment?.table.rows.keys() ?? [])];
  const listed = rows.length <= mostListed ? rows : picked;
  return html`<div class="row picks" role="group" aria-label=${words.say("exercise.pick")}>
      ${listed.map((row) => checkbox(words.say("plot.row", { row: { row } }), picked.includes(row), () => write(toggledRow(draft, row))))}
      ${checkbox(words.say("exercise.no-rows"), Array.isArray(draft) && draft.length === 0, (isOn) => write(isOn ? [] : undefined))}
    </div><p class="hint">${words.say("exercise.pick")}</p>`;
}

import { max } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Argument, Formula } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";
import type { Stage } from "./stage.ts";
/** See core/model/linear_function.h. */
export interface WeightTable {
  names: Formula[];
  results: Argument[];
  sums: { weights: number[]; intercept: number }[];
  effects: Formula[];
}

const mostSums = 20;

/** Every weight of a linear model, where an equation has room for only a few. */
export function weightTable(words: Words, { names, results, sums, effects }: WeightTable): TemplateResult {
  const shown = sums.slice(0, mostSums);
  const sizes = effects.map(({ formula }) => Math.abs(Number(formula.at(-1))));
  const largest = max(sizes) || 1;
  const effectCell = (term: number): unknown =>
    effects[term]
      ? html`<td class="effect"><span class="formula"
        dir="ltr">${words.mention(effects[term])}</span><i .style=${`width:${(100 * (sizes[term] ?? 0)) / largest}%`}></i></td>`
      : nothing;
  const titles = shown.map((_, sum) =>
    sums.length > 1 ? words.mention(results[sum] ?? null) : words.say("weights.weight"),
  );
  return html`<div class="overflow weights" tabindex="0" role="group"
    aria-label=${words.say("weights.title", { count: names.length })}><table class="scores">
    <thead><tr><th scope="col">${words.say("use.feature")}</th>
    ${titles.map((title) => html`<th scope="col">${title}</th>`)}
      ${effects.length > 0 ? html`<th scope="col">${words.say("weights.effect")}</th>` : nothing}</tr></thead>
    <tbody>
      ${names.map(
        (name, term) =>
          html`<tr><th scope="row">${words.mention(name)}</th>
            ${shown.map(({ weights }) => html`<td>${words.number(weights[term])}</td>`)}${effectCell(term)}</tr>`,
      )}
      <tr><th scope="row">${words.say("weights.intercept")}</th>
      ${shown.map(({ intercept }) => html`<td>${words.number(intercept)}</td>`)}</tr>
    </tbody></table></div>
    ${effects.length > 0 ? html`<p class="hint">${words.say("weights.about")}</p>` : nothing}`;
}

export const weightsIn = (stage: Stage): WeightTable | undefined =>
  (stage.found as { snapshot: { weightTable?: WeightTable | null } } | undefined)?.snapshot.weightTable ?? undefined;

import { html } from "lit";
import { columnIndex, labelsOf } from "../../document/columns.ts";
import type { Label } from "../../document/experiment.ts";
import { classColourVariable, swatch } from "../../plot/shapes.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import type { Counts } from "./snapshot.ts";

const mostLabels = 30;
const mostClasses = 20;
const mostFeatures = 40;

/** The labels that the step speaks of, or else those of the open prediction. */
function litCategories({ step, found, isAtRest }: Stage<Counts>): unknown[] {
  const told = step?.args.categories;
  return Array.isArray(told) ? told : isAtRest ? (found?.details.categories ?? []) : [];
}

/** How often each label goes with each class. */
function picture(stage: Stage<Counts>): MainPicture {
  const { words, found, findings, experiment } = stage;
  if (!found) return {};
  const { tables, sizes } = found.snapshot;
  const classes = found.learned.classes.slice(0, mostClasses);
  const labels = labelsOf(experiment.table, columnIndex(experiment.table, experiment.target));
  const colours = classes.map((label) => labels.indexOf(label as Label));
  const lit = litCategories(stage);
  const cell = (count: number, each: number): unknown =>
    html`<td><span dir="ltr">${words.mention({ formula: [count, "/", sizes[each] ?? 0] })}</span>
      <i .style=${`width:${(100 * count) / (sizes[each] || 1)}%;background:${classColourVariable(colours[each] ?? 0)}`}></i></td>`;
  const bodies = tables.slice(0, mostFeatures).map(({ feature, first, names, counts }) => {
    const shown = [...names.keys()].filter((own) => own < mostLabels || lit.includes(first + own));
    const lines = shown.map(
      (own, place) => html`<tr class=${lit.includes(first + own) ? "lit" : ""}>
        ${
          place === 0
            ? html`<th scope="rowgroup"
              rowspan=${shown.length}>${words.label(findings?.overview.features[feature]?.name)}</th>`
            : ""
        }
        <th scope="row">${words.mention(names[own] ?? null)}</th>${counts[own]?.slice(0, mostClasses).map(cell)}</tr>`,
    );
    return html`<tbody>${lines}</tbody>`;
  });
  const isCut =
    tables.length > mostFeatures || sizes.length > mostClasses || tables.some(({ names }) => names.length > mostLabels);
  return {
    figure: html`<div class="overflow" tabindex="0" role="group" aria-label=${words.say("counts.title")}>
      <table class="scores counts">
      <thead><tr><th scope="col" colspan="2">${words.say("counts.title")}</th>
      ${classes.map(
        (label, each) =>
          html`<th scope="col"><span class="key">${swatch(colours[each] ?? 0)}${words.label(label)}</span></th>`,
      )}</tr></thead>
      ${bodies}</table></div>`,
    notes: html`<p class="hint">${words.say("counts.hint")} ${isCut ? words.say("counts.cut") : ""}</p>`,
  };
}

export const countsView: View<Counts> = { picture };

import { html, nothing } from "lit";
import { figure } from "../../plot/chart.ts";
import type { Stage } from "../../views/stage.ts";
import type { Summary } from "./snapshot.ts";
import { ownValue, shownNumberColumns, showPair, summaryArithmetic, summaryButton } from "./summary.ts";

const mostColumns = 12;

/** Each pair of number columns. A cell opens its arithmetic and puts its pair in the plot. */
export function correlationMatrix(stage: Stage, summary: Summary): unknown {
  const { words } = stage;
  const names = shownNumberColumns(stage, summary, mostColumns);
  if (names.length < 2) return nothing;
  const cell = (x: string, y: string): unknown => {
    const value = ownValue(ownValue(summary.correlations, x), y) ?? null;
    const tint = `--tint:var(--class-${(value ?? 0) < 0 ? 2 : 1});--strength:${0.45 * Math.abs(value ?? 0)}`;
    const text = value === null ? words.number(null) : words.fixed(value, 2);
    return x === y
      ? html`<td>·</td>`
      : html`<td .style=${tint}>${summaryButton(stage, ["correlations", x, y], text, () =>
          showPair(stage, x, y),
        )}</td>`;
  };
  const more =
    Object.keys(summary.correlations).length > names.length
      ? words.say("summary.some-columns", { count: names.length })
      : "";
  return figure(
    words.say("summary.correlations"),
    html`<div class="overflow"><table class="scores correlations">
      <thead><tr><td></td>${names.map((name) => html`<th scope="col">${words.label(name)}</th>`)}</tr></thead>
      <tbody>${names.map(
        (y) => html`<tr><th scope="row">${words.label(y)}</th>${names.map((x) => cell(x, y))}</tr>`,
      )}</tbody>
    </table></div>${summaryArithmetic(stage, "correlations")}<p class="hint">${words.say("summary.correlations-about")}
    ${more}</p>`,
    "wide",
  );
}

import { html, nothing } from "lit";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";
import { hasRowsFor } from "../../views/row-predictions.ts";
import { confusionMatrix } from "./confusion.ts";
import { measuresFor, type ScoreLine, scoreTable } from "./score-table.ts";

export function scoresPane(state: WidgetState): unknown {
  const { words, findings, seal } = state;
  const metrics = findings?.scene.result.metrics;
  if (!metrics?.train) return nothing;
  const hasClasses = metrics.train.accuracy !== undefined;
  const lines = (["train", "validation", "test"] as const).flatMap((role): ScoreLine[] => {
    const scores = metrics[role];
    return scores ? [{ name: words.say(`role.${role}`), scores }] : [];
  });
  if (state.isSealed && hasRowsFor(state, "test")) {
    lines.push({
      name: words.say("role.test"),
      scores: button({ label: words.say("seal.open"), icon: "lock", press: () => state.lookAtTestScore() }),
    });
  }
  return html`${scoreTable(words, words.say("pane.scores"), measuresFor(hasClasses), lines)}
    <p class="hint">${words.say(hasClasses ? "score.baseline-classes" : "score.baseline-numbers")}</p>
    ${seal.looks > 0 ? html`<p class="looks" role="status">${words.say("seal.looks", { count: seal.looks })}</p>` : nothing}
    ${confusionMatrix(state)}`;
}

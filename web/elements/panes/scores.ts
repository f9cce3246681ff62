import { html, nothing } from "lit";
import { button } from "../../ui/fields.ts";
import { hasRowsFor } from "../../views/row-predictions.ts";
import type { Bench } from "../bench.ts";
import { confusionMatrix } from "./confusion.ts";
import { measuresFor, type ScoreLine, scoreTable } from "./score-table.ts";

export function scoresPane(bench: Bench): unknown {
  const { words, findings, seal } = bench;
  const metrics = findings?.scene.result.metrics;
  if (!metrics?.train) return nothing;
  const hasClasses = metrics.train.accuracy !== undefined;
  const lines = (["train", "validation", "test"] as const).flatMap((role): ScoreLine[] => {
    const scores = metrics[role];
    return scores ? [{ name: words.say(`role.${role}`), scores }] : [];
  });
  if (bench.isSealed && hasRowsFor(bench, "test")) {
    lines.push({
      name: words.say("role.test"),
      scores: button({ label: words.say("seal.open"), icon: "lock", press: () => bench.lookAtTestScore() }),
    });
  }
  return html`${scoreTable(words, words.say("pane.scores"), measuresFor(hasClasses), lines)}
    <p class="hint">${words.say(hasClasses ? "score.baseline-classes" : "score.baseline-numbers")}</p>
    ${seal.looks > 0 ? html`<p class="looks" role="status">${words.say("seal.looks", { count: seal.looks })}</p>` : nothing}
    ${confusionMatrix(bench)}`;
}

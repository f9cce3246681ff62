import { html, nothing } from "lit";
import type { Scores } from "../../engine/protocol.ts";
import type { Stage } from "../../views/stage.ts";

export function scoresPane(stage: Stage): unknown {
  const { words, findings } = stage;
  const metrics = findings?.scene.result.metrics;
  if (!metrics?.train) return nothing;
  const measures = metrics.train.accuracy === undefined ? (["mae", "mse", "r2"] as const) : (["accuracy"] as const);
  const cell = (scores: Scores, measure: (typeof measures)[number]): string =>
    measure === "accuracy"
      ? `${words.mention({ formula: [scores.correct ?? 0, "/", scores.count] })} (${words.percent(scores.accuracy)})`
      : words.number(scores[measure]);
  const lines = (["train", "validation", "test"] as const).map((role) => {
    const scores = metrics[role];
    if (!scores) return nothing;
    return html`<tr><th scope="row">${words.say(`role.${role}`)}</th>${measures.map((measure) => html`<td>${cell(scores, measure)}</td>`)}</tr>`;
  });
  return html`<table class="scores">
    <thead><tr><th scope="col">${words.say("pane.scores")}</th>${measures.map((measure) => html`<th scope="col">${words.say(`score.${measure}`)}</th>`)}</tr></thead>
    <tbody>${lines}</tbody>
  </table>`;
}

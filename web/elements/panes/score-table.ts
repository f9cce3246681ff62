import { html, type TemplateResult } from "lit";
import type { BareScores, Scores } from "../../engine/protocol.ts";
import type { Words } from "../../i18n/words.ts";

export type Measure = "accuracy" | "mae" | "mse" | "r2";

export const measuresFor = (hasClasses: boolean): Measure[] => (hasClasses ? ["accuracy"] : ["mae", "mse", "r2"]);

/** What a settled search leaves of an exact fit's error is 0 in a person's digits. */
function rounded(scores: Scores): Scores {
  const { mse, baseline } = scores;
  return typeof mse === "number" && mse <= 1e-10 * (baseline.mse ?? 0) ? { ...scores, mae: 0, mse: 0 } : scores;
}

function scoreText(words: Words, scores: BareScores, count: number, measure: Measure): string {
  if (measure === "r2" && typeof scores.r2 === "number") return words.fixed(scores.r2, 3);
  if (measure !== "accuracy") return words.number(scores[measure]);
  return words.say("score.share", {
    fraction: { formula: [scores.correct ?? 0, "/", count] },
    percent: words.percent(scores.accuracy),
  });
}

export interface ScoreLine {
  name: unknown;
  /** Anything other than scores is shown in their place. */
  scores: Scores | TemplateResult;
}

/** Each score stands over that of guessing blindly. */
export function scoreTable(words: Words, title: string, measures: Measure[], lines: ScoreLine[]): TemplateResult {
  const cells = (scores: ScoreLine["scores"]): unknown =>
    "count" in scores
      ? measures.map(
          (measure) => html`<td><span class="score">${scoreText(words, rounded(scores), scores.count, measure)}</span>
            <small>${words.say("score.baseline", { score: scoreText(words, scores.baseline, scores.count, measure) })}</small></td>`,
        )
      : html`<td colspan=${measures.length}>${scores}</td>`;
  return html`<table class="scores">
    <thead><tr><th scope="col">${title}</th>${measures.map((measure) => html`<th scope="col">${words.say(`score.${measure}`)}</th>`)}</tr></thead>
    <tbody>${lines.map(({ name, scores }) => html`<tr><th scope="row">${name}</th>${cells(scores)}</tr>`)}</tbody>
  </table>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { BareScores, Measure, ScoreName, Scores } from "../../engine/protocol.ts";
import type { Words } from "../../i18n/words.ts";
import { figureButton, showsAllScores } from "../../views/open-figure.ts";
import type { Stage } from "../../views/stage.ts";

export const givesChances = (scores: Scores | undefined): boolean => scores?.logLoss !== undefined;

function measuresFor(stage: Stage, hasClasses: boolean, lines: ScoreLine[]): Measure[] {
  const [usual, rarer] = hasClasses
    ? ([["accuracy"], ["auc", "logLoss"]] as const)
    : ([["mae", "mse"], ["r2"]] as const);
  const isGiven = (measure: Measure): boolean => lines.some(({ scores }) => measure in scores);
  return [...usual, ...(showsAllScores(stage) ? rarer.filter(isGiven) : [])];
}

/** What a settled search leaves of an exact fit's error is 0 in a person's digits. */
function rounded(scores: Scores): Scores {
  const { mse, baseline } = scores;
  return typeof mse === "number" && mse <= 1e-10 * (baseline.mse ?? 0) ? { ...scores, mae: 0, mse: 0 } : scores;
}

function scoreText(words: Words, scores: BareScores, count: number, measure: Measure): string {
  const value = scores[measure];
  if ((measure === "r2" || measure === "auc") && typeof value === "number") return words.fixed(value, 3);
  if (measure !== "accuracy") return words.number(value as number | null);
  return words.say("score.share", {
    fraction: { formula: [scores.correct ?? 0, "/", count] },
    percent: words.percent(scores.accuracy),
  });
}

export interface ScoreLine {
  name: unknown;
  /** Anything other than scores is shown in their place. */
  scores: Scores | TemplateResult;
  /** Where they are the model's own, each can be opened. */
  role?: ScoreName["role"];
}

/** What guessing blindly would score, once it is asked for. */
export const baselineNote = (stage: Stage, score: string): unknown =>
  showsAllScores(stage) ? html`<small>${stage.words.say("score.baseline", { score })}</small>` : nothing;

export function scoreTable(stage: Stage, title: string, hasClasses: boolean, lines: ScoreLine[]): TemplateResult {
  const { words } = stage;
  const measures = measuresFor(stage, hasClasses, lines);
  const cell = (scores: Scores, measure: Measure, role: ScoreLine["role"]): unknown => {
    const text = scoreText(words, rounded(scores), scores.count, measure);
    const score =
      role && typeof scores[measure] === "number"
        ? figureButton(stage, "scores", { role, measure }, text)
        : html`<span class="score">${text}</span>`;
    return html`<td>${score}${
      measure in scores.baseline
        ? baselineNote(stage, scoreText(words, scores.baseline, scores.count, measure))
        : nothing
    }</td>`;
  };
  const cells = ({ scores, role }: ScoreLine): unknown =>
    "count" in scores
      ? measures.map((measure) => cell(scores, measure, role))
      : html`<td colspan=${measures.length}>${scores}</td>`;
  return html`<div class="overflow"><table class="scores">
    <thead><tr><th scope="col">${title}</th>
    ${measures.map((measure) => html`<th scope="col">${words.say(`score.${measure}`)}</th>`)}</tr></thead>
    <tbody>${lines.map((line) => html`<tr><th scope="row">${line.name}</th>${cells(line)}</tr>`)}</tbody>
  </table></div>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { ScoreName } from "../../engine/protocol.ts";
import { openScore, ScoreChoices } from "../../state/open-score.ts";
import { sentence } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";

const isSame = (a: ScoreName, b: ScoreName | undefined): boolean =>
  a.role === b?.role && a.measure === b.measure && (a.label ?? 0) === (b.label ?? 0);

/** A score that opens into its arithmetic. */
export function scoreButton(stage: Stage, score: ScoreName, text: string): TemplateResult {
  const isOpen = isSame(score, openScore(stage));
  const toggle = (): void => {
    stage.memory(ScoreChoices).open = isOpen ? null : score;
    stage.update();
  };
  return html`<button type="button" class="score" aria-expanded=${isOpen} title=${stage.words.say("score.explain")} @click=${toggle}>${text}</button>`;
}

/** That of the open score, if it is one of these kinds and is not sealed. */
export function scoreArithmetic(stage: Stage, isOfClass: boolean): unknown {
  const { arithmetic, scene } = stage.findings ?? {};
  const isShown =
    arithmetic &&
    isSame(arithmetic, openScore(stage)) &&
    scene?.result.metrics[arithmetic.role]?.[arithmetic.measure] !== undefined &&
    ["precision", "recall"].includes(arithmetic.measure) === isOfClass;
  const steps = isShown ? arithmetic.steps.map((step) => html`<p>${sentence(stage.words, step)}</p>`) : nothing;
  return html`<div class="arithmetic" aria-live="polite">${steps}</div>`;
}

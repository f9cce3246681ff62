import { html, nothing } from "lit";
import type { Formula } from "../document/message.ts";
import { type Stage, snapshotOf } from "./stage.ts";

/** The model's equation as it now stands. */
export function equationCaption(stage: Stage): unknown {
  const equation = snapshotOf<{ equation?: Formula }>(stage)?.equation;
  return equation ? html`<p class="equation" dir="ltr">${stage.words.mention(equation)}</p>` : nothing;
}

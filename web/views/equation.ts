import { html, nothing } from "lit";
import type { Formula } from "../document/message.ts";
import type { Stage } from "./stage.ts";

type Equated = Stage<{ snapshot: { equation?: Formula | undefined; losses?: unknown } }>;

const mostScalingsShown = 4;

function scalingNote({ words, findings, found }: Equated): unknown {
  const scaled = (findings?.overview.inputs ?? []).filter(({ offset, spread }) => offset !== 0 || spread !== 1);
  // Only a model that learns step by step is at the mercy of the scaling.
  const isAffected = found?.snapshot.losses !== undefined;
  if (scaled.length === 0 || scaled.length > mostScalingsShown || !isAffected) return nothing;
  const inputs = scaled.map(({ name, offset, spread }) => ({ formula: ["(", name, "−", offset, ")", "/", spread] }));
  return html`<p class="hint">${words.say("plot.scaled", { inputs })}</p>`;
}

/** The model's equation as it now stands, in the table's units. */
export function equationCaption(stage: Equated): unknown {
  const equation = stage.found?.snapshot.equation;
  return equation
    ? html`<p class="equation" dir="ltr">${stage.words.mention(equation)}</p>${scalingNote(stage)}`
    : nothing;
}

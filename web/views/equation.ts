import { html, nothing } from "lit";
import type { Formula } from "../document/message.ts";
import type { Stage } from "./stage.ts";
import { weightsIn, weightTable } from "./weight-table.ts";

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

class WeightsFold {
  isOpen = false;
}

/** The way to the weights that the equation leaves out. */
function hiddenWeights(stage: Equated, equation: Formula | undefined): unknown {
  const weights = weightsIn(stage);
  if (!weights || (equation && !equation.formula.includes("…"))) return nothing;
  const fold = stage.memory(WeightsFold);
  const onToggle = ({ target }: Event): void => {
    fold.isOpen = (target as HTMLDetailsElement).open;
    stage.update();
  };
  return html`<details @toggle=${onToggle}>
    <summary>${stage.words.say("weights.title", { count: weights.names.length * weights.sums.length })}</summary>
    ${fold.isOpen ? weightTable(stage.words, weights) : nothing}</details>`;
}

/** The model's equation as it now stands, in the table's units. */
export function equationCaption(stage: Equated): unknown {
  const equation = stage.found?.snapshot.equation;
  const written = equation
    ? html`<p class="equation" dir="ltr">${stage.words.mention(equation)}</p>${scalingNote(stage)}`
    : nothing;
  return [written, hiddenWeights(stage, equation)];
}

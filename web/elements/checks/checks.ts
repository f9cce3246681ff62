import { html, nothing } from "lit";
import { button } from "../../ui/fields.ts";
import type { Bench } from "../bench.ts";
import { errorCurve } from "./error-curve.ts";
import { crossValidation } from "./folds.ts";
import { comparison } from "./rival.ts";

const checks = { folds: crossValidation, curve: errorCurve, rival: comparison };
type CheckName = keyof typeof checks;
const checkNames = Object.keys(checks) as CheckName[];

class OpenCheck {
  /** Left out, the one that the author's `check` attribute names. */
  name: CheckName | null | undefined;
}

/** Ways to judge a model by more than one score. Nothing is computed until one is opened. */
export function checksPane(bench: Bench): unknown {
  const { words, model } = bench;
  if (!model || model.target === "none" || bench.findings?.overview.predicts === false) return nothing;
  const memory = bench.memory(OpenCheck);
  const open = memory.name === undefined ? checkNames.find((name) => name === bench.attribute("check")) : memory.name;
  const tabs = checkNames.map((name) =>
    button({
      label: words.say(`check.${name}`),
      pressed: name === open,
      press() {
        memory.name = name === open ? null : name;
        bench.redraw();
      },
    }),
  );
  return html`<div class="steps" role="group" aria-label=${words.say("pane.checks")}>
    ${bench.may("checks") ? html`<div class="tabs">${tabs}</div>` : nothing}${open ? checks[open](bench, model) : nothing}
  </div>`;
}

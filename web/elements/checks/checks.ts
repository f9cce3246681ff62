import { html, nothing } from "lit";
import { CheckChoices, canBeChecked, checkNames, openCheck } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";
import { errorCurve } from "./error-curve.ts";
import { crossValidation } from "./folds.ts";
import { comparison } from "./rival.ts";

const checks = { folds: crossValidation, curve: errorCurve, rival: comparison };
export function checksPane(state: WidgetState): unknown {
  const { words, model } = state;
  if (!model || !canBeChecked(state)) return nothing;
  const open = openCheck(state);
  const tabs = checkNames.map((name) =>
    button({
      label: words.say(`check.${name}`),
      pressed: name === open,
      press() {
        state.memory(CheckChoices).open = name === open ? null : name;
        state.update();
      },
    }),
  );
  return html`<div class="steps" role="group" aria-label=${words.say("pane.checks")}>
    ${state.may("checks") ? html`<div class="tabs">${tabs}</div>` : nothing}${open ? checks[open](state, model) : nothing}
  </div>`;
}

import { html, nothing } from "lit";
import { waitingNote } from "../../parts/notices.ts";
import { CheckChoices, canBeChecked, checksFor, shownCheck } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";

type Checks = typeof import("./checks-part.ts")["checks"];

let checks: Checks | undefined;

/** Whether a check is open whose part has not come yet. */
export const awaitsChecks = (state: WidgetState): boolean => !checks && shownCheck(state) !== undefined;

class Waiting {
  hasAsked = false;
}

function load(state: WidgetState): void {
  const waiting = state.memory(Waiting);
  if (waiting.hasAsked) return;
  waiting.hasAsked = true;
  void import("./checks-part.ts").then((part) => {
    checks = part.checks;
    state.update();
  });
}

export function checksPane(state: WidgetState): unknown {
  const { words, model } = state;
  if (!model || !canBeChecked(state)) return nothing;
  const open = shownCheck(state);
  if (awaitsChecks(state)) load(state);
  const tabs = checksFor(state).map((name) =>
    button({
      label: words.say(`check.${name}`),
      pressed: name === open,
      press() {
        Object.assign(state.memory(CheckChoices), { open: name === open ? null : name, role: undefined });
        state.update();
      },
    }),
  );
  return html`<div class="steps" role="group" aria-label=${words.say("pane.checks")}>
    ${
      state.may("checks") ? html`<div class="tabs">${tabs}</div>` : nothing
    }${open ? (checks?.[open](state, model) ?? waitingNote(words)) : nothing}
  </div>`;
}

import { html, type TemplateResult } from "lit";
import { button } from "../../ui/fields.ts";
import type { Bench } from "../bench.ts";

export function toolbar(bench: Bench): TemplateResult {
  const { words, history } = bench;
  return html`<div class="row toolbar">
    ${button({ label: words.say("action.undo"), icon: "undo", compact: true, disabled: !history.canUndo, press: () => bench.travel("undo") })}
    ${button({ label: words.say("action.redo"), icon: "redo", compact: true, disabled: !history.canRedo, press: () => bench.travel("redo") })}
  </div>`;
}

import { html } from "lit";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";
import { Importer } from "./importer.ts";

class OwnText {
  text = "";
}

/** A field for a whole text, which takes the place of the table's rows. */
export function ownTextForm(state: WidgetState): unknown {
  const own = state.memory(OwnText);
  const title = state.words.say("import.own-text");
  const onInput = (event: Event): void => {
    own.text = (event.target as HTMLTextAreaElement).value;
    state.update();
  };
  const press = (): void => void state.memory(Importer).begin(state, own.text);
  return html`<details class="own-text"><summary>${title}</summary>
    <textarea dir="auto" rows="5" aria-label=${title} @input=${onInput} .value=${own.text}></textarea>
    ${button({ label: state.words.say("import.use-text"), disabled: own.text.trim() === "", press })}
  </details>`;
}

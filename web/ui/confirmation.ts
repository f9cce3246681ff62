import { html, nothing } from "lit";
import type { Words } from "../i18n/words.ts";
import { button } from "./fields.ts";

interface Action {
  label: string;
  /** What will be lost. With none, the button acts at once. */
  warning: string | undefined;
  confirm: string;
  disabled?: boolean;
  act(): void;
}

/** For buttons that cannot be undone: the first press says what will be lost. A sandboxed frame has no `confirm()`. */
export class Confirmation {
  #asked: Action | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  #ask(action: Action | undefined): void {
    this.#asked = action;
    this.#redraw();
  }

  cancel(): void {
    this.#asked = undefined;
  }

  button(action: Action): unknown {
    const { label, warning, disabled = false } = action;
    return button({ label, disabled, press: () => (warning ? this.#ask(action) : action.act()) });
  }

  question(words: Words): unknown {
    const asked = this.#asked;
    if (!asked) return nothing;
    const answer = (act?: () => void) => (): void => {
      this.#ask(undefined);
      act?.();
    };
    return html`<p class="banner" role="alert">${asked.warning}
      ${button({ label: asked.confirm, press: answer(asked.act) })}
      ${button({ label: words.say("action.cancel"), press: answer() })}</p>`;
  }
}

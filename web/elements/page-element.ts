import { html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import type { Voice } from "../i18n/words.ts";
import sheet from "../styles/widget.css";
import { Surroundings } from "./surroundings.ts";

/** What the public elements share: one stylesheet, the page's language and theme, and a document written inside. */
export abstract class PageElement extends LitElement {
  static override styles = unsafeCSS(sheet);
  protected readonly surroundings = new Surroundings(this);
  readonly #children = new MutationObserver(() => this.#readInside());
  #source: string | undefined;

  get voice(): Voice {
    return this.surroundings.voice;
  }

  /** Called with the text of the `<script type="application/json">` inside, when it arrives and when it changes. */
  protected abstract onSource(text: string): void;
  protected abstract content(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, { childList: true, subtree: true, characterData: true });
    document.addEventListener("DOMContentLoaded", this.#readInside);
    this.#readInside();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children.disconnect();
    document.removeEventListener("DOMContentLoaded", this.#readInside);
  }

  #readInside = (): void => {
    this.requestUpdate();
    // While the page is still arriving, so may the script's text be.
    if (document.readyState === "loading") return;
    const text = this.querySelector(':scope > script[type="application/json"]')?.textContent ?? undefined;
    if (text === undefined || text === this.#source) return;
    this.#source = text;
    this.onSource(text);
  };

  protected override render(): TemplateResult {
    const { voice, direction, isDark } = this.surroundings;
    return html`<div class="root ${isDark ? "dark" : ""}" lang=${voice.language} dir=${direction}>${this.content()}</div>`;
  }
}

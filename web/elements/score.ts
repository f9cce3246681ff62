import { html } from "lit";
import { gradebook } from "../hosts/gradebook.ts";
import { Words } from "../i18n/words.ts";
import { download } from "../ui/download.ts";
import { button, sentence } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { PageElement } from "./page-element.ts";

/** `<plainfit-score>`: the sum of the page's exercises, and the file to hand in. */
export class Score extends PageElement {
  readonly #redraw = (): void => this.requestUpdate();

  protected override onSource(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    gradebook.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    gradebook.removeEventListener("change", this.#redraw);
  }

  #handIn = (): void => {
    const field = this.renderRoot.querySelector("input");
    if (!field?.reportValidity()) return;
    const name = field.value.trim();
    download(`${name.replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")}.hand-in.json`, JSON.stringify(gradebook.handIn(name)));
  };

  protected override content(): unknown {
    const words = new Words(this.voice);
    const { earned, points } = gradebook.total;
    return html`<div class="exercise">
      <div class="row progress-line"><b role="status">${words.say("total.score", { earned, count: points })}</b>
        <progress aria-hidden="true" max=${points || 1} value=${earned}></progress></div>
      ${gradebook.trouble ? html`<p class="banner" role="status">${sentence(words, gradebook.trouble)}</p>` : ""}
      <div class="row form"><label class="field"><span>${words.say("total.name")}</span><input type="text" dir="auto" required autocomplete="name" /></label>
        ${button({ label: words.say("total.hand-in"), press: this.#handIn })}</div>
    </div>`;
  }
}

define("plainfit-score", Score);

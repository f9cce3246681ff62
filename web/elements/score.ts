import { html } from "lit";
import { gradebook } from "../hosts/page-gradebook.ts";
import { Words } from "../i18n/words.ts";
import { Confirmation } from "../ui/confirmation.ts";
import { download } from "../ui/download.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { PageElement } from "./page-element.ts";
import { clearButton, clearing, savingStatus } from "./page-work.ts";

/** `<plainfit-score>`: the sum of the page's exercises, and the file to hand in. */
export class Score extends PageElement {
  readonly #redraw = (): void => this.requestUpdate();
  readonly #confirmation = new Confirmation(this.#redraw);

  protected override onSource(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    gradebook.addEventListener("change", this.#redraw);
    clearing.addEventListener("clear", this.#onClear);
    gradebook.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    gradebook.removeEventListener("change", this.#redraw);
    clearing.removeEventListener("clear", this.#onClear);
  }

  #onClear = (): void => {
    const field = this.renderRoot.querySelector("input");
    if (field) field.value = "";
  };

  #handIn = (): void => {
    const field = this.renderRoot.querySelector("input");
    if (!field?.reportValidity()) return;
    const name = field.value.trim();
    download(
      `${name.replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")}.hand-in.json`,
      JSON.stringify(gradebook.handIn(name, document.title)),
    );
  };

  protected override content(): unknown {
    const words = new Words(this.voice);
    const { earned, points } = gradebook.total;
    return html`<div class="exercise">
      <div class="row progress-line"><b role="status">${words.say("total.score", { earned, count: points })}</b>
        <progress aria-hidden="true" max=${points || 1} value=${earned}></progress></div>
      ${savingStatus(words, true)}
      <div class="row form"><label class="field"><span>${words.say("total.name")}</span><input type="text" dir="auto" required pattern=".*\\S.*" autocomplete="name" /></label>
        ${button({ label: words.say("total.hand-in"), press: this.#handIn })}${clearButton(words, this.#confirmation)}</div>
      ${this.#confirmation.question(words)}
    </div>`;
  }
}

define("plainfit-score", Score);

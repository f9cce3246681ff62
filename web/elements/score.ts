import { html, nothing } from "lit";
import type { ExerciseRecord } from "../document/progress.ts";
import { gradebook } from "../hosts/page-gradebook.ts";
import { answersToCourse } from "../hosts/saved-answers.ts";
import { Words } from "../i18n/words.ts";
import { Confirmation } from "../ui/confirmation.ts";
import { define } from "../ui/inner-element.ts";
import { HandInForm } from "./hand-in-form.ts";
import { PageElement } from "./page-element.ts";
import { clearButton, clearing, savingStatus } from "./page-work.ts";

/** `<plainfit-score>`: the sum of the page's exercises, and their hand-in. With `course`, the hand-in of all its lessons. */
export class Score extends PageElement {
  protected override readonly usesEngine = false;
  readonly #redraw = (): void => this.requestUpdate();
  readonly #confirmation = new Confirmation(this.#redraw);
  readonly #form = new HandInForm(
    () => this.renderRoot,
    () => this.#records(),
    this.#redraw,
  );

  protected override onSource(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    gradebook.addEventListener("change", this.#form.dropText);
    clearing.addEventListener("clear", this.#form.clear);
    gradebook.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    gradebook.removeEventListener("change", this.#form.dropText);
    clearing.removeEventListener("clear", this.#form.clear);
  }

  #records(): ExerciseRecord[] {
    const course = this.getAttribute("course");
    return course ? answersToCourse(() => localStorage, course) : gradebook.records();
  }

  #ofCourse(words: Words): unknown {
    const count = new Set(this.#records().map(({ page }) => page)).size;
    return count === 0
      ? nothing
      : html`<div class="exercise"><b>${words.say("total.course", { count })}</b>${this.#form.draw(words, nothing)}</div>`;
  }

  protected override content(): unknown {
    const words = new Words(this.voice);
    if (this.hasAttribute("course")) return this.#ofCourse(words);
    // Each exercise of a snippet or an adapter brings one.
    const others = [...document.querySelectorAll("plainfit-score")];
    const shown = others.find((other) => !other.hasAttribute("once")) ?? others.at(-1);
    if (this.hasAttribute("once") && shown !== this) return nothing;
    const { earned, points } = gradebook.total;
    return html`<div class="exercise">
      <div class="row progress-line"><b role="status">${words.say("total.score", { earned, count: points })}</b>
        <progress aria-hidden="true" max=${points || 1} value=${earned}></progress></div>
      ${savingStatus(words, true)}${this.#form.draw(words, clearButton(words, this.#confirmation))}
      ${this.#confirmation.question(words)}
    </div>`;
  }
}

define("plainfit-score", Score);

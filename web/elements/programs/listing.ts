import { html } from "lit";
import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { Words } from "../../i18n/words.ts";
import { programConsole } from "../../programs/console-task.ts";
import { programLanguages } from "../../programs/job.ts";
import { languageOfCode } from "../../programs/tokens.ts";
import { button } from "../../ui/fields.ts";
import { define } from "../../ui/inner-element.ts";
import { Autosave } from "../autosave.ts";
import { PageElement } from "../page-element.ts";
import { clearing } from "../page-work.ts";
import "./console.ts";

const workSchema = v.object({ source: v.nullable(v.string()) });

/** `<plainfit-program>`: the listing inside it, which the learner can edit and run. */
export class Listing extends PageElement {
  protected override readonly usesEngine = false;
  /** None while it is as the author wrote it. */
  #source: string | null = null;
  #isOpen = false;
  #isWanted = false;
  #autosave: Autosave | undefined;

  get #original(): string {
    return `${(this.querySelector("pre") ?? this).textContent?.replace(/^\n+/, "").trimEnd()}\n`;
  }

  protected override onSource(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    clearing.addEventListener("clear", this.#onClear);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearing.removeEventListener("clear", this.#onClear);
    this.#autosave?.close();
    this.#autosave = undefined;
  }

  #onClear = (): void => {
    this.#autosave?.close();
    this.#autosave?.savedWork.clear();
    [this.#autosave, this.#source, this.#isOpen] = [undefined, null, false];
    this.requestUpdate();
  };

  /** The work goes by the element and not by its text, so that it outlasts the author's corrections. */
  #keep(): void {
    if (this.#autosave || !this.isConnected || document.readyState === "loading" || this.getAttribute("save") === "off")
      return;
    const restore = (work: unknown): void => {
      this.#source = checkShape(workSchema, work).source;
      this.#isOpen ||= this.#source !== null;
    };
    const saved = { work: () => ({ source: this.#source }), restore, redraw: () => this.requestUpdate() };
    this.#autosave = new Autosave(
      this,
      "program",
      saved,
      `program ${this.id || [...document.querySelectorAll(this.localName)].indexOf(this)}`,
    );
    this.#autosave.load();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#keep();
  }

  /** For the page, whose notes on the original no longer apply. */
  protected override updated(): void {
    this.toggleAttribute("editing", this.#isOpen);
  }

  #write = (source: string): void => {
    this.#source = source === this.#original ? null : source;
    this.#autosave?.changed();
    this.requestUpdate();
  };

  /** The button is below the listing, whose top may be far above the screen. */
  async #toggle(): Promise<void> {
    this.#isOpen = this.#isWanted = !this.#isOpen;
    this.requestUpdate();
    await this.updateComplete;
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  protected override content(): unknown {
    const words = new Words(this.voice);
    const toggle = button({
      label: words.say(this.#isOpen ? "program.show-original" : "program.edit"),
      press: () => void this.#toggle(),
    });
    const original = this.#original;
    const language =
      programLanguages.find((each) => each === this.getAttribute("language")) ?? languageOfCode(original);
    const task = {
      words,
      language,
      source: this.#source ?? original,
      original,
      write: this.#write,
      isWanted: this.#isWanted,
    };
    return html`<div class="runnable">${this.#autosave?.status(words)}${
      this.#isOpen ? programConsole(task) : html`<slot></slot>`
    }
      <div class="row tools">${toggle}</div></div>`;
  }
}

define("plainfit-program", Listing);

import { html, nothing } from "lit";
import type { Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { salvageExperiment } from "../document/read-experiment.ts";
import { withoutListedRows } from "../document/row-edits.ts";
import type { Result } from "../engine/protocol.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import { Words } from "../i18n/words.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { Bench, type Housing } from "./bench.ts";
import { layout } from "./layout.ts";
import { PageElement } from "./page-element.ts";
import { problemBox } from "./panes/notices.ts";

/** `<plainfit-widget>`: an experiment that the learner can edit, watch and step through. */
export class Widget extends PageElement implements Housing {
  static override properties = { experiment: { attribute: false, noAccessor: true } };
  #bench: Bench | undefined;
  /** A fault in the document itself. Nothing is trained until the learner agrees to go on without the faulty part. */
  #fault: Message | undefined;
  #result: Result | undefined;

  /** A copy of the experiment as it now stands, with every default written in. */
  get experiment(): Experiment | undefined {
    return structuredClone(this.#bench?.document);
  }

  set experiment(document: ExperimentDocument | undefined) {
    if (document !== undefined) this.#open(() => document);
  }

  /** The last result, for a listener that came too late for its event. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** Puts in another table with the same columns, as a change that the learner can undo. */
  setTable(table: TableDocument): void {
    this.#bench?.edit(
      (experiment) => openExperiment({ ...experiment, table, split: withoutListedRows(experiment.split) }).tidied,
    );
  }

  onResult(result: Result): void {
    this.#result = withWordedNotices(structuredClone(result), this.#bench?.words ?? new Words(this.voice));
    this.dispatchEvent(new CustomEvent("plainfit-result", { detail: this.#result, bubbles: true, composed: true }));
  }

  onEdit(): void {
    this.dispatchEvent(new Event("plainfit-change", { bubbles: true, composed: true }));
  }

  protected override onSource(text: string): void {
    this.#open(() => parseJson(text));
  }

  #open(read: () => unknown): void {
    let data: unknown;
    try {
      data = read();
      const { tidied, notices } = openExperiment(data);
      this.#start(tidied).notices = notices;
      this.#fault = undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // With no table to be saved from the faulty document, the one on screen stays.
      const salvaged = salvageExperiment(data);
      if (salvaged) this.#start(salvaged);
      this.#fault = error;
    }
    this.requestUpdate();
  }

  #start(experiment: Experiment): Bench {
    this.#bench?.close();
    this.#bench = new Bench(this, experiment);
    this.#result = undefined;
    return this.#bench;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#bench?.close();
  }

  protected override willUpdate(): void {
    this.#bench?.sync(this.surroundings.isInSight && !this.#fault);
  }

  protected override content(): unknown {
    const words = new Words(this.voice);
    const bench = this.#bench;
    const goOn = (): void => {
      this.#fault = undefined;
      this.requestUpdate();
    };
    if (!bench && !this.#fault) {
      return html`<p class="hint">${words.say(document.readyState === "loading" ? "widget.loading" : "widget.empty")}</p>`;
    }
    const remedy = bench ? button({ label: words.say("action.go-on-without"), press: goOn }) : nothing;
    return html`${this.#fault ? problemBox(words, this.#fault, remedy) : nothing}${bench ? layout(bench) : nothing}`;
  }
}

define("plainfit-widget", Widget);

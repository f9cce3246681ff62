import { html, nothing } from "lit";
import * as v from "valibot";
import type { Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import { documentIn, type Link } from "../document/link.ts";
import { type Message, Problem } from "../document/message.ts";
import { salvageExperiment } from "../document/read-experiment.ts";
import { withoutListedRows } from "../document/row-edits.ts";
import { spelledOut } from "../engine/catalogue.ts";
import { pageEngine } from "../engine/page-engine.ts";
import type { Result } from "../engine/protocol.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import { Words } from "../i18n/words.ts";
import { waitingNote } from "../parts/notices.ts";
import { isSameExperiment, withLocksHeld } from "../state/locks.ts";
import { mayImport, Permissions } from "../state/permissions.ts";
import { type WidgetHost, WidgetState } from "../state/widget-state.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { printing } from "../ui/printing.ts";
import { Autosave } from "./autosave.ts";
import { Importer } from "./files/importer.ts";
import { layout } from "./layout.ts";
import { PageElement, type Source } from "./page-element.ts";
import { clearing } from "./page-work.ts";
import { problemBox } from "./panes/notices.ts";
import { wayBack } from "./panes/toolbar.ts";
import { Presenter } from "./presenter.ts";
import { linkFor, linkIdOf, withPageTable } from "./sources.ts";

const workSchema = v.fallback(v.object({ experiment: v.unknown(), looks: v.number(), left: v.optional(v.unknown()) }), {
  experiment: null,
  looks: 0,
});

/** Back at the start, what was left is saved too, so that Undo brings it back after a reload. */
function workOn({ editor: { history, original }, document, seal }: WidgetState): v.InferOutput<typeof workSchema> {
  const left = history.present === original ? history.left : undefined;
  return { experiment: document, looks: seal.looks, left: left && spelledOut(left) };
}

/** `<plainfit-widget>`: an experiment that the learner can edit, watch and step through. */
export class Widget extends PageElement implements WidgetHost {
  static override properties = { experiment: { attribute: false, noAccessor: true } };
  readonly presenter = new Presenter(this);
  #state: WidgetState | undefined;
  /** A fault in the document itself. Nothing is trained until the learner agrees to go on without the faulty part. */
  #fault: Message | undefined;
  #result: Result | undefined;
  #autosave: Autosave | undefined;
  #earlier: (() => Promise<unknown>) | undefined;
  /** The page's own experiment, while a link's is shown in its place. */
  #setAside: Experiment | undefined;
  /** Goes up with each new document, so that one that arrives late is dropped. */
  #openings = 0;
  #isLoading = false;

  #settings: Record<string, string | undefined> = {};
  #toldStep: Message | undefined;

  /** A copy of the experiment as it now stands, with every default written in. */
  get experiment(): Experiment | undefined {
    this.readSource();
    return structuredClone(this.#state?.document);
  }

  set experiment(document: ExperimentDocument | undefined) {
    this.readSource();
    if (document !== undefined) this.#open(document);
  }

  /** The last result, for a listener that came too late for its event. */
  get result(): Result | undefined {
    return this.#result;
  }

  setting(name: string): string | null {
    return this.getAttribute(name) ?? this.#settings[name] ?? null;
  }

  get linkId(): string {
    return linkIdOf(this);
  }

  /** The same without a copy, for the playground around it. */
  get shown(): Experiment | undefined {
    return this.#state?.experiment;
  }

  /** Puts in another experiment, as a change that can be undone. */
  receive(document: unknown): void {
    this.#state?.receive(openExperiment(document).tidied);
  }

  /** Shows how a file would be read, as when it is dropped on the widget. */
  openFile(file: File): void {
    if (this.#state && mayImport(this.#state)) void this.#state.memory(Importer).openFile(this.#state, file);
  }

  /** On a screen that lies on its side, the steps are in sight only beside the picture. */
  override get isNarrow(): boolean {
    return this.presenter.isOn ? innerWidth <= innerHeight : super.isNarrow;
  }

  get usesTabs(): boolean {
    return (this.surroundings.isNarrow || this.presenter.isOn) && !printing.isOn;
  }

  protected override get isPresented(): boolean {
    return this.presenter.isOn;
  }

  /** Goes back to the page's own experiment. */
  reset(): void {
    if (this.#setAside) this.#leaveLink();
    else this.#state?.replace(this.#state.editor.original);
  }

  /** Puts in another table with the same columns, as a change that the learner can undo. */
  setTable(table: TableDocument, source: Experiment["source"]): void {
    const [experiment, original] = [this.#state?.experiment, this.#state?.editor.original];
    if (!experiment || !original) return;
    const hasSameColumns = String(experiment.table.columns.map(({ name }) => name)) === String(table.columns);
    const kept = hasSameColumns ? experiment : original;
    this.#state?.replace(openExperiment({ ...kept, table, source, split: withoutListedRows(kept.split) }).tidied);
  }

  onResult(result: Result, experiment: Experiment): void {
    // Training may end just after its experiment was changed or replaced.
    if (experiment !== this.#state?.experiment) return;
    this.#result = withWordedNotices(structuredClone(result), this.#state?.words ?? new Words(this.voice));
    this.dispatchEvent(new CustomEvent("plainfit-result", { detail: this.#result, bubbles: true, composed: true }));
  }

  onEdit(): void {
    this.#autosave?.changed();
    this.dispatchEvent(new Event("plainfit-change", { bubbles: true, composed: true }));
  }

  protected override async onSource({ read, cells }: Source): Promise<void> {
    const opening = ++this.#openings;
    this.#isLoading = true;
    try {
      // A document in the page opens at once, so that a script can read `experiment` straight away.
      const given = read();
      const settings = given instanceof Promise ? await given : given;
      const { data, notices } = cells ? await withPageTable(this, cells, settings) : { data: settings, notices: [] };
      if (opening === this.#openings) this.#open(data, notices, true);
    } catch (error) {
      this.#refuse(error);
    }
    this.#isLoading = false;
  }

  #refuse(error: unknown): void {
    if (!(error instanceof Problem)) throw error;
    this.#fault = error;
    this.onSurroundings();
  }

  /** A script that sets a second experiment means just that one, so saved work and links apply only to the first. */
  #open(data: unknown, more: Message[] = [], isFirst = this.#state === undefined): void {
    this.#openings++;
    this.#setAside = undefined;
    try {
      const {
        tidied: { widget, ...tidied },
        notices,
      } = openExperiment(data);
      this.#settings = widget ?? {};
      this.#start(tidied, isFirst).notices = [...more, ...notices];
    } catch (error) {
      // With no table to be saved from the faulty document, the one on screen stays.
      const salvaged = salvageExperiment(data);
      if (salvaged) this.#start(salvaged, isFirst);
      this.#refuse(error);
    }
    const link = isFirst ? linkFor(this) : undefined;
    if (link) this.#follow(link);
  }

  /** A link is a version of its own, so work on it never replaces the learner's work on the page's. */
  #follow(link: Link): void {
    try {
      const { tidied, notices } = openExperiment(documentIn(link));
      const own = this.#setAside ?? this.#state?.editor.original;
      const permissions = new Permissions((name) => this.setting(name));
      const held = own ? withLocksHeld(own, tidied, permissions) : tidied;
      const looks = this.#state?.seal.looks ?? 0;
      // The link as it was sent names the saved work, whatever the locks make of it.
      const state = this.#start(held, true, tidied);
      this.#setAside = own;
      state.seal.looks = Math.max(looks, state.seal.looks);
      state.notices = [
        ...(isSameExperiment(held, tidied) ? [] : [{ code: "notice.locks-held", args: {} }]),
        ...notices,
      ];
      this.dispatchEvent(new Event("plainfit-link"));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#state?.complain(error);
    }
  }

  #leaveLink(): void {
    const own = this.#setAside;
    this.#setAside = undefined;
    if (linkFor(this)) history.replaceState(history.state, "", location.pathname + location.search);
    if (own) this.#start(own, true);
    this.dispatchEvent(new Event("plainfit-link"));
  }

  #linkBanner(words: Words, state: WidgetState): unknown {
    if (!this.#setAside) return nothing;
    const isEdited = !isSameExperiment(state.experiment, state.editor.original);
    return html`<p class="banner">${words.say(isEdited ? "notice.link-edited" : "notice.from-link")}
      ${
        isEdited
          ? button({ label: words.say("share.as-sent"), press: () => state.replace(state.editor.original) })
          : nothing
      }
      ${button({ label: words.say("share.leave-link"), press: () => this.#leaveLink() })}</p>`;
  }

  #onClear = (): void => {
    this.#stop();
    this.#autosave?.savedWork.clear();
    if (this.#setAside) this.#leaveLink();
    else if (this.#state) this.#start(this.#state.editor.original, true);
  };

  #onAddress = (): void => {
    const link = linkFor(this);
    if (link) this.#follow(link);
  };

  #start(experiment: Experiment, restores: boolean, origin = experiment): WidgetState {
    this.#stop();
    this.#autosave = this.#earlier = undefined;
    this.#state = new WidgetState(pageEngine, this, experiment);
    this.#result = undefined;
    this.#fault = undefined;
    this.#keep(this.#state, restores, origin);
    this.onSurroundings();
    return this.#state;
  }

  #restore(state: WidgetState, work: unknown): void {
    const { experiment, looks, left } = v.parse(workSchema, work);
    if (left) state.receive(openExperiment(left).tidied);
    const { tidied } = openExperiment(experiment);
    if (isSameExperiment(tidied, state.editor.original)) state.replace(state.editor.original);
    else state.receive(tidied);
    state.seal.looks = Math.max(looks, state.seal.looks);
  }

  #keep(state: WidgetState, restores: boolean, origin = state.editor.original): void {
    if (!this.isConnected || this.getAttribute("save") === "off") return;
    const autosave = new Autosave(this, origin, {
      work: () => workOn(state),
      restore: (work) => restores && this.#restore(state, work),
      redraw: () => this.requestUpdate(),
    });
    this.#autosave = autosave;
    autosave.load();
    restores = true;
    // By then the page's other widgets have claimed their own work.
    setTimeout(() => {
      this.#earlier = autosave === this.#autosave ? autosave.savedWork.earlier() : this.#earlier;
      this.requestUpdate();
    });
  }

  #stop(): void {
    this.presenter.end();
    this.#autosave?.close();
    this.#state?.close();
  }

  get earlierWork(): (() => void) | undefined {
    const [state, earlier] = [this.#state, this.#earlier];
    if (!state || !earlier) return undefined;
    return () =>
      void earlier().then(
        (work) => state.attempt(() => this.#restore(state, work)),
        (problem: Problem) => state.complain(problem),
      );
  }

  override connectedCallback(): void {
    if (this.#autosave) this.#autosave.reopen();
    else if (this.#state) this.#keep(this.#state, !this.#state.editor.history.canUndo);
    super.connectedCallback();
    addEventListener("hashchange", this.#onAddress);
    clearing.addEventListener("clear", this.#onClear);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#onAddress);
    clearing.removeEventListener("clear", this.#onClear);
    this.#stop();
  }

  override onSurroundings(): void {
    this.#state?.setInSight(this.surroundings.isActive && !this.#fault);
    this.requestUpdate();
  }

  protected override updated(): void {
    const step = this.#state?.step;
    if (step && step !== this.#toldStep)
      this.dispatchEvent(
        new CustomEvent("plainfit-step", { detail: structuredClone(step), bubbles: true, composed: true }),
      );
    this.#toldStep = step;
  }

  protected override content(): unknown {
    const words = new Words(this.voice);
    const state = this.#state;
    const goOn = (): void => {
      this.#fault = undefined;
      this.onSurroundings();
    };
    if (!state && !this.#fault) {
      return document.readyState === "loading" || this.#isLoading
        ? html`${waitingNote(words)}<slot></slot>`
        : html`<p class="hint">${words.say("widget.empty")}</p>`;
    }
    const remedy = state ? button({ label: words.say("action.go-on-without"), press: goOn }) : nothing;
    const { earlierWork } = this;
    const offer =
      earlierWork && !state?.editor.history.canUndo && !this.#setAside
        ? html`<p class="banner">${words.say("saving.changed")}
          ${button({ label: words.say("saving.earlier"), press: earlierWork })}</p>`
        : nothing;
    return html`${
      this.#fault ? problemBox(words, this.#fault, remedy) : nothing
    }${this.#autosave?.status(words)}${offer}${
      state ? [this.#linkBanner(words, state), layout(state, this), wayBack(state)] : nothing
    }`;
  }
}

define("plainfit-widget", Widget);

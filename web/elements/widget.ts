import { html, nothing } from "lit";
import * as v from "valibot";
import type { Experiment, ExperimentDocument, TableDocument } from "../document/experiment.ts";
import { documentIn, type Link } from "../document/link.ts";
import { type Message, Problem } from "../document/message.ts";
import { salvageExperiment } from "../document/read-experiment.ts";
import { withoutListedRows } from "../document/row-edits.ts";
import { spelledOut } from "../engine/catalogue.ts";
import type { Result } from "../engine/protocol.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import { Words } from "../i18n/words.ts";
import { openExperiment } from "../table/open-experiment.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { Bench, type Housing } from "./bench.ts";
import { Keeper } from "./keeper.ts";
import { layout } from "./layout.ts";
import { isSameExperiment, withLocksHeld } from "./locks.ts";
import { PageElement, type Source } from "./page-element.ts";
import { clearing } from "./page-work.ts";
import { problemBox } from "./panes/notices.ts";
import { Permissions } from "./permissions.ts";
import { linkFor, linkIdOf, withPageTable } from "./sources.ts";

const workSchema = v.fallback(v.object({ experiment: v.unknown(), looks: v.number(), left: v.optional(v.unknown()) }), {
  experiment: null,
  looks: 0,
});

/** Back at the start, what was left is saved too, so that Undo brings it back after a reload. */
function workOn({ history, original, document, seal }: Bench): v.InferOutput<typeof workSchema> {
  const left = history.present === original ? history.left : undefined;
  return { experiment: document, looks: seal.looks, left: left && spelledOut(left) };
}

/** `<plainfit-widget>`: an experiment that the learner can edit, watch and step through. */
export class Widget extends PageElement implements Housing {
  static override properties = { experiment: { attribute: false, noAccessor: true } };
  #bench: Bench | undefined;
  /** A fault in the document itself. Nothing is trained until the learner agrees to go on without the faulty part. */
  #fault: Message | undefined;
  #result: Result | undefined;
  #keeper: Keeper | undefined;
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
    return structuredClone(this.#bench?.document);
  }

  set experiment(document: ExperimentDocument | undefined) {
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
    return this.#bench?.experiment;
  }

  /** Puts in another experiment, as a change that can be undone. */
  receive(document: unknown): void {
    this.#bench?.receive(openExperiment(document).tidied);
  }

  /** Goes back to the page's own experiment. */
  reset(): void {
    if (this.#setAside) this.#leaveLink();
    else this.#bench?.replace(this.#bench.original);
  }

  /** Puts in another table with the same columns, as a change that the learner can undo. */
  setTable(table: TableDocument, source: Experiment["source"]): void {
    const { experiment, original } = this.#bench ?? {};
    if (!experiment || !original) return;
    const hasSameColumns = String(experiment.table.columns.map(({ name }) => name)) === String(table.columns);
    const kept = hasSameColumns ? experiment : original;
    this.#bench?.replace(openExperiment({ ...kept, table, source, split: withoutListedRows(kept.split) }).tidied);
  }

  onResult(result: Result, experiment: Experiment): void {
    // Training may end just after its experiment was changed or replaced.
    if (experiment !== this.#bench?.experiment) return;
    this.#result = withWordedNotices(structuredClone(result), this.#bench?.words ?? new Words(this.voice));
    this.dispatchEvent(new CustomEvent("plainfit-result", { detail: this.#result, bubbles: true, composed: true }));
  }

  onEdit(): void {
    this.#keeper?.changed();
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
    this.requestUpdate();
  }

  /** A script that sets a second experiment means just that one, so saved work and links apply only to the first. */
  #open(data: unknown, more: Message[] = [], isFirst = this.#bench === undefined): void {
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
      const own = this.#setAside ?? this.#bench?.original;
      const permissions = new Permissions((name) => this.setting(name));
      const held = own ? withLocksHeld(own, tidied, permissions) : tidied;
      const looks = this.#bench?.seal.looks ?? 0;
      // The link as it was sent names the saved work, whatever the locks make of it.
      const bench = this.#start(held, true, tidied);
      this.#setAside = own;
      bench.seal.looks = Math.max(looks, bench.seal.looks);
      bench.notices = [
        ...(isSameExperiment(held, tidied) ? [] : [{ code: "notice.locks-held", args: {} }]),
        ...notices,
      ];
      this.dispatchEvent(new Event("plainfit-link"));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#bench?.complain(error);
    }
  }

  #leaveLink(): void {
    const own = this.#setAside;
    this.#setAside = undefined;
    if (linkFor(this)) history.replaceState(history.state, "", location.pathname + location.search);
    if (own) this.#start(own, true);
    this.dispatchEvent(new Event("plainfit-link"));
  }

  #linkBanner(words: Words, bench: Bench): unknown {
    if (!this.#setAside) return nothing;
    const isEdited = !isSameExperiment(bench.experiment, bench.original);
    return html`<p class="banner">${words.say(isEdited ? "notice.link-edited" : "notice.from-link")}
      ${isEdited ? button({ label: words.say("share.as-sent"), press: () => bench.replace(bench.original) }) : nothing}
      ${button({ label: words.say("share.leave-link"), press: () => this.#leaveLink() })}</p>`;
  }

  #onClear = (): void => {
    this.#stop();
    this.#keeper?.shelf.clear();
    if (this.#setAside) this.#leaveLink();
    else if (this.#bench) this.#start(this.#bench.original, true);
  };

  #onAddress = (): void => {
    const link = linkFor(this);
    if (link) this.#follow(link);
  };

  #start(experiment: Experiment, restores: boolean, origin = experiment): Bench {
    this.#stop();
    this.#keeper = this.#earlier = undefined;
    this.#bench = new Bench(this, experiment);
    this.#result = undefined;
    this.#fault = undefined;
    this.#keep(this.#bench, restores, origin);
    this.requestUpdate();
    return this.#bench;
  }

  #restore(bench: Bench, work: unknown): void {
    const { experiment, looks, left } = v.parse(workSchema, work);
    if (left) bench.receive(openExperiment(left).tidied);
    const { tidied } = openExperiment(experiment);
    if (isSameExperiment(tidied, bench.original)) bench.replace(bench.original);
    else bench.receive(tidied);
    bench.seal.looks = Math.max(looks, bench.seal.looks);
  }

  #keep(bench: Bench, restores: boolean, origin = bench.original): void {
    if (!this.isConnected || this.getAttribute("save") === "off") return;
    const keeper = new Keeper(this, origin, {
      work: () => workOn(bench),
      restore: (work) => restores && this.#restore(bench, work),
      redraw: () => this.requestUpdate(),
    });
    this.#keeper = keeper;
    keeper.load();
    restores = true;
    // By then the page's other widgets have claimed their own work.
    setTimeout(() => {
      this.#earlier = keeper === this.#keeper ? keeper.shelf.earlier() : this.#earlier;
      this.requestUpdate();
    });
  }

  #stop(): void {
    this.#keeper?.close();
    this.#bench?.close();
  }

  get earlierWork(): (() => void) | undefined {
    const [bench, earlier] = [this.#bench, this.#earlier];
    if (!bench || !earlier) return undefined;
    return () =>
      void earlier().then(
        (work) => bench.attempt(() => this.#restore(bench, work)),
        (problem: Problem) => bench.complain(problem),
      );
  }

  override connectedCallback(): void {
    if (this.#keeper) this.#keeper.reopen();
    else if (this.#bench) this.#keep(this.#bench, !this.#bench.history.canUndo);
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

  protected override willUpdate(): void {
    this.#bench?.sync(this.surroundings.isInSight && !this.#fault);
  }

  protected override updated(): void {
    const step = this.#bench?.step;
    if (step && step !== this.#toldStep)
      this.dispatchEvent(
        new CustomEvent("plainfit-step", { detail: structuredClone(step), bubbles: true, composed: true }),
      );
    this.#toldStep = step;
  }

  protected override content(): unknown {
    const words = new Words(this.voice);
    const bench = this.#bench;
    const goOn = (): void => {
      this.#fault = undefined;
      this.requestUpdate();
    };
    if (!bench && !this.#fault) {
      return html`<p class="hint">${words.say(document.readyState === "loading" || this.#isLoading ? "widget.loading" : "widget.empty")}</p>`;
    }
    const remedy = bench ? button({ label: words.say("action.go-on-without"), press: goOn }) : nothing;
    const { earlierWork } = this;
    const offer =
      earlierWork && !bench?.history.canUndo && !this.#setAside
        ? html`<p class="banner">${words.say("saving.changed")} ${button({ label: words.say("saving.earlier"), press: earlierWork })}</p>`
        : nothing;
    return html`${this.#fault ? problemBox(words, this.#fault, remedy) : nothing}${this.#keeper?.status(words)}${offer}${bench ? [this.#linkBanner(words, bench), layout(bench)] : nothing}`;
  }
}

define("plainfit-widget", Widget);

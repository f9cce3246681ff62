import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ownLanguageFor } from "../i18n/languages.ts";
import { packChanges } from "../i18n/packs.ts";
import { Builder } from "./builder/builder.ts";
import { FrontPage } from "./front-page.ts";
import { ownTable } from "./own-table.ts";
import { setAddressSetting } from "./page.ts";
import { useStoredPacks } from "./stored-packs.ts";
import { WorksheetPanel } from "./worksheet/worksheet-panel.ts";
import "../plainfit.ts";
import type { Experiment } from "../document/experiment.ts";
import { linkIn } from "../document/link.ts";
import type { Widget } from "../elements/widget.ts";
import { pageEngine } from "../engine/page-engine.ts";
import { examples, gallery } from "../families/gallery.ts";
import type { Example, Pattern } from "../gallery/example.ts";
import { documentOf, generateTable, isOfExample } from "../gallery/open-example.ts";
import { siteText } from "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { addressSetting, firstLanguage, masthead, pageLanguage, setPageLanguage } from "./page.ts";

/** A link that was shared from the first example need not name it. */
function exampleInAddress(): Example | undefined {
  const named = [...examples, ownTable].find(({ id }) => id === addressSetting("example"));
  return named ?? (linkIn(location.hash) ? examples[0] : undefined);
}

class Playground {
  #language = firstLanguage();
  #example = examples[0] as Example;
  #isAtFront = true;
  readonly #front = new FrontPage({
    open: (example) => void this.#goTo(example),
    openOwn: (file) => void this.#openTable(file),
    redraw: () => this.#draw(),
  });
  readonly #worksheet = new WorksheetPanel(() => this.#draw());
  readonly #builders = new Map<string, Builder>();
  /** Each example keeps its own widget, so that looking at another loses no work. */
  readonly #widgets = new Map<string, Widget>();

  /** The language of an example's text. It stays as it was while the learner's own text is shown. */
  #textLanguage = this.#language;

  /** An example made of text is another in each language. */
  #keyOf({ id, samples }: Example): string {
    return samples ? `${id}-${this.#textLanguage}` : id;
  }

  get #key(): string {
    return this.#keyOf(this.#example);
  }

  get #shown(): Experiment | undefined {
    return this.#widgets.get(this.#key)?.shown;
  }

  get #ownTitle(): string | undefined {
    return this.#ownTitleIn(this.#example);
  }

  /** What to call the widget's table, once that is no longer the example's. */
  #ownTitleIn(example: Example): string | undefined {
    const shown = this.#widgets.get(this.#keyOf(example))?.shown;
    if (!shown) return undefined;
    if (shown.source?.file !== undefined) return shown.source.file || this.#text("site.own-table");
    return isOfExample(shown, example) ? undefined : this.#text("site.own-table");
  }

  /** The settings behind the table that is shown, which an undo or a reload may have changed. */
  get #pattern(): Pattern | undefined {
    const { pattern } = this.#example;
    const { source, table } = this.#shown ?? {};
    if (!pattern || this.#ownTitle) return undefined;
    return {
      ...pattern,
      rows: table?.rows.length ?? pattern.rows,
      noise: source?.noise ?? pattern.noise,
      seed: source?.seed ?? pattern.seed,
    };
  }

  #drawnFor = "";

  constructor() {
    packChanges.addEventListener("change", () => this.#draw());
    addEventListener("popstate", () => {
      if (firstLanguage() !== this.#language) setAddressSetting("lang", this.#language);
      void this.followAddress();
    });
    addEventListener("paste", this.#onPaste);
  }

  /** A table can be pasted anywhere but in a field for longer texts. The grid has taken what was meant for its cells. */
  #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (
      event.defaultPrevented ||
      event.composedPath()[0] instanceof HTMLTextAreaElement ||
      !/[\t,;].*\r?\n./.test(text)
    )
      return;
    event.preventDefault();
    void this.#openTable(new File([text], ""));
  };

  async #openTable(file?: File): Promise<void> {
    if (this.#isAtFront) await this.#goTo(ownTable);
    if (file) this.#widgets.get(this.#key)?.openFile(file);
  }

  async followAddress(): Promise<void> {
    const example = exampleInAddress();
    this.#isAtFront = example === undefined;
    if (example) await this.#open(example);
    else this.#draw();
  }

  /** With no example, to the front page. */
  async #goTo(example: Example | undefined): Promise<void> {
    // A link belongs to the example that it was opened in.
    if (linkIn(location.hash)) this.#widgets.delete(this.#key);
    const address = new URL(location.pathname + location.search, location.href);
    if (example) address.searchParams.set("example", example.id);
    else address.searchParams.delete("example");
    const isOtherPage = this.#isAtFront !== (example === undefined);
    history[isOtherPage ? "pushState" : "replaceState"](null, "", address);
    await this.followAddress();
    if (!isOtherPage) return;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>("h1")?.focus({ preventScroll: true });
  }

  /** A drag changes the table in every frame, but nothing that this page shows. */
  #onChange = (): void => {
    if (JSON.stringify([this.#ownTitle, this.#pattern]) !== this.#drawnFor) this.#draw();
  };

  #text(key: string): string {
    return siteText(this.#language, key);
  }

  async #open(example = this.#example): Promise<void> {
    if (example !== this.#example) this.#textLanguage = this.#language;
    this.#example = example;
    const isNew = !this.#widgets.has(this.#key);
    const widget = this.#widgets.get(this.#key) ?? (document.createElement("plainfit-widget") as Widget);
    this.#widgets.set(this.#key, widget);
    if (isNew) {
      for (const type of ["plainfit-change", "plainfit-link"]) widget.addEventListener(type, this.#onChange);
    }
    widget.id = this.#key;
    for (const [name, value] of Object.entries(example.attributes ?? {})) widget.setAttribute(name, value);
    this.#draw();
    if (isNew) {
      this.#builders.get(widget.id)?.close();
      this.#builders.set(widget.id, new Builder(widget, () => this.#draw(), this.#worksheet));
      widget.experiment = await documentOf(pageEngine, example, this.#textLanguage);
    }
    this.#builders.get(widget.id)?.update();
  }

  async #regenerate(changes: Partial<Pattern>): Promise<void> {
    const widget = this.#widgets.get(this.#key);
    if (!this.#pattern) return;
    const pattern = { ...this.#pattern, ...changes };
    widget?.setTable(await generateTable(pageEngine, pattern), { noise: pattern.noise, seed: pattern.seed });
  }

  #chooser(): TemplateResult {
    const onChange = (event: Event): void => {
      const { value } = event.target as HTMLSelectElement;
      void this.#goTo([...examples, ownTable].find(({ id }) => id === value));
    };
    const option = (example: Example): TemplateResult =>
      html`<option value=${example.id}
        .selected=${live(example === this.#example)}>${this.#ownTitleIn(example) ?? this.#text(`example.${example.id}`)}</option>`;
    const toFront = (event: Event): void => {
      event.preventDefault();
      void this.#goTo(undefined);
    };
    return html`<div class="chooser"><a href="?lang=${this.#language}" @click=${toFront}>${this.#text("front.all")}</a>
      <select aria-label=${this.#text("site.example")} @change=${onChange}>
        ${Object.entries(gallery).map(
          ([shelf, shelved]) => html`<optgroup label=${this.#text(`shelf.${shelf}`)}>${shelved.map(option)}</optgroup>`,
        )}
        ${option(ownTable)}
      </select>
    </div>`;
  }

  #patternControls(pattern: Pattern): TemplateResult {
    const words = new Words({ language: this.#language });
    const slider = (name: "rows" | "noise", min: number, max: number, step: number): TemplateResult => {
      const onChange = (event: Event): void =>
        void this.#regenerate({ [name]: (event.target as HTMLInputElement).valueAsNumber });
      return html`<label>${this.#text(`site.${name}`)}
        <input type="range" min=${min} max=${max} step=${step} .value=${live(String(pattern[name]))}
          @change=${onChange} />
        ${words.number(pattern[name])}
      </label>`;
    };
    return html`<div class="pattern">${slider("rows", 10, 1000, 10)}${slider("noise", 0, 2, 0.1)}
      <button type="button"
        @click=${() => this.#regenerate({ seed: pattern.seed + 1 })}>${this.#text("site.new-data")}</button>
    </div>`;
  }

  #examplePage(): TemplateResult {
    const { id, credit } = this.#example;
    const ownTitle = this.#ownTitle;
    const builder = this.#builders.get(this.#key);
    const backLabel = siteText(this.#language, "site.back-to-example", { title: this.#text(`example.${id}`) });
    const back = html`<button type="button" @click=${() => this.#widgets.get(this.#key)?.reset()}>${backLabel}</button>`;
    return html`<main data-page="playground">
      <h1 class="unseen" tabindex="-1">${this.#text("site.playground")}</h1>
      <div class="introduction">${this.#chooser()}
      <p>${!ownTitle ? this.#text(`example.${id}.about`) : id === ownTable.id ? nothing : back}</p></div>
      ${this.#widgets.get(this.#key)}
      ${this.#pattern ? this.#patternControls(this.#pattern) : nothing}
      ${credit && !ownTitle ? html`<p class="credit">${this.#text(`credit.${credit}`)}</p>` : nothing}
      ${builder?.draw(this.#language, (language) => ownTitle ?? siteText(language, `example.${id}`))}
      ${this.#worksheet.draw(this.#language, (exercise) => builder?.reopen(exercise))}
    </main>`;
  }

  #draw(): void {
    this.#drawnFor = JSON.stringify([this.#ownTitle, this.#pattern]);
    const title = this.#ownTitle ?? this.#text(`example.${this.#example.id}`);
    setPageLanguage(this.#language, this.#isAtFront ? "Plainfit" : `${title} · Plainfit`);
    const header = masthead(
      this.#language,
      (language) => {
        if (!this.#ownTitle) this.#textLanguage = language;
        this.#language = language;
        void this.followAddress();
      },
      html`<a href="course/${ownLanguageFor(this.#language)}/index.html">${this.#text("site.course")}</a>`,
    );
    const page = html`${header}${this.#isAtFront ? this.#front.draw(this.#language) : this.#examplePage()}
      <footer><p>${this.#text("site.private")}</p>
        <a href="teacher.html?lang=${this.#language}">${this.#text("teacher.title")}</a>
        <a href="translate.html?lang=${this.#language}">${this.#text("translate.link")}</a></footer>`;
    render(page, document.body);
  }
}

useStoredPacks();
// The engine need not wait for the words.
pageEngine.connection().catch(() => undefined);
void pageLanguage().then(() => new Playground().followAddress());

import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ownLanguageFor } from "../i18n/languages.ts";
import { packChanges } from "../i18n/packs.ts";
import { Builder } from "./builder/builder.ts";
import { useStoredPacks } from "./stored-packs.ts";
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
import { addressSetting, firstLanguage, masthead, pageLanguage, setAddressSetting, setPageLanguage } from "./page.ts";

class Playground {
  #language = firstLanguage();
  #example = examples.find(({ id }) => id === addressSetting("example")) ?? (examples[0] as Example);
  readonly #builders = new Map<string, Builder>();
  /** Each example keeps its own widget, so that looking at another loses no work. */
  readonly #widgets = new Map<string, Widget>();

  /** An example made of text is another in each language. */
  #keyOf({ id, samples }: Example): string {
    return samples ? `${id}-${this.#language}` : id;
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
  }

  /** A drag changes the table in every frame, but nothing that this page shows. */
  #onChange = (): void => {
    if (JSON.stringify([this.#ownTitle, this.#pattern]) !== this.#drawnFor) this.#draw();
  };

  #text(key: string): string {
    return siteText(this.#language, key);
  }

  async open(example = this.#example): Promise<void> {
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
      this.#builders.set(widget.id, new Builder(widget, () => this.#draw()));
      widget.experiment = await documentOf(pageEngine, example, this.#language);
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
      // A link belongs to the example that it was opened in.
      if (linkIn(location.hash)) this.#widgets.delete(this.#key);
      history.replaceState(history.state, "", location.pathname + location.search);
      setAddressSetting("example", value);
      void this.open(examples.find(({ id }) => id === value));
    };
    const option = (example: Example): TemplateResult =>
      html`<option value=${example.id} .selected=${live(example === this.#example)}>${this.#ownTitleIn(example) ?? this.#text(`example.${example.id}`)}</option>`;
    return html`<label class="chooser">${this.#text("site.example")}
      <select @change=${onChange}>
        ${Object.entries(gallery).map(([shelf, shelved]) => html`<optgroup label=${this.#text(`shelf.${shelf}`)}>${shelved.map(option)}</optgroup>`)}
      </select>
    </label>`;
  }

  #patternControls(pattern: Pattern): TemplateResult {
    const words = new Words({ language: this.#language });
    const slider = (name: "rows" | "noise", min: number, max: number, step: number): TemplateResult => {
      const onChange = (event: Event): void =>
        void this.#regenerate({ [name]: (event.target as HTMLInputElement).valueAsNumber });
      return html`<label>${this.#text(`site.${name}`)}
        <input type="range" min=${min} max=${max} step=${step} .value=${live(String(pattern[name]))} @change=${onChange} />
        ${words.number(pattern[name])}
      </label>`;
    };
    return html`<div class="pattern">${slider("rows", 10, 1000, 10)}${slider("noise", 0, 2, 0.1)}
      <button type="button" @click=${() => this.#regenerate({ seed: pattern.seed + 1 })}>${this.#text("site.new-data")}</button>
    </div>`;
  }

  #draw(): void {
    const { id, credit } = this.#example;
    const ownTitle = this.#ownTitle;
    this.#drawnFor = JSON.stringify([ownTitle, this.#pattern]);
    setPageLanguage(this.#language, `${ownTitle ?? this.#text(`example.${id}`)} · Plainfit`);
    const back = html`<button type="button" @click=${() => this.#widgets.get(this.#key)?.reset()}>${siteText(this.#language, "site.back-to-example", { title: this.#text(`example.${id}`) })}</button>`;
    const header = masthead(
      this.#language,
      (language) => {
        this.#language = language;
        if (this.#example.samples) void this.open();
        else this.#draw();
      },
      html`<a href="course/${ownLanguageFor(this.#language)}/index.html">${this.#text("site.course")}</a> <a href="teacher.html?lang=${this.#language}">${this.#text("teacher.title")}</a>
      <a href="translate.html?lang=${this.#language}">${this.#text("translate.link")}</a>`,
    );
    const page = html`${header}
      <main data-page="playground">
        <h1 class="unseen">${this.#text("site.playground")}</h1>
        <div class="introduction">${this.#chooser()}<p>${ownTitle ? back : this.#text(`example.${id}.about`)}</p></div>
        ${this.#pattern ? this.#patternControls(this.#pattern) : nothing}
        ${this.#widgets.get(this.#key)}
        ${credit && !ownTitle ? html`<p class="credit">${this.#text(`credit.${credit}`)}</p>` : nothing}
      ${this.#builders.get(this.#key)?.draw(this.#language)}
      </main>
      <footer>${this.#text("site.private")}</footer>`;
    render(page, document.body);
  }
}

useStoredPacks();
// The engine need not wait for the words.
pageEngine.connection().catch(() => undefined);
void pageLanguage().then(() => new Playground().open());

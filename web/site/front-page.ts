import { html, nothing, type TemplateResult } from "lit";
import { models } from "../engine/catalogue.ts";
import { gallery } from "../families/gallery.ts";
import type { Example } from "../gallery/example.ts";
import { type LanguageCode, ownLanguageFor } from "../i18n/languages.ts";
import { lookOf } from "../i18n/look-alikes.ts";
import { siteText } from "../i18n/site-words.ts";
import { pickFiles } from "../ui/download.ts";

export interface Entrances {
  open(example: Example): void;
  /** With no file, to a table that is typed or pasted. */
  openOwn(file?: File): void;
  redraw(): void;
}

/** Letter case, accents and a keyboard's own forms of a letter do not matter in a search. */
const plain = (text: string): string =>
  lookOf(text)
    .normalize("NFD")
    .replace(/\p{M}|\p{Cf}/gu, "")
    .replaceAll("-", "")
    .toLowerCase();

/** The examples as pictures by topic, and the way to a table of one's own. */
export class FrontPage {
  #search = "";
  readonly #entrances: Entrances;

  constructor(entrances: Entrances) {
    this.#entrances = entrances;
  }

  #matches({ id, experiment }: Example, shelf: string, language: LanguageCode): boolean {
    const model = models.find(({ name }) => name === experiment.model.name);
    const keys = [
      `example.${id}`,
      `example.${id}.about`,
      `shelf.${shelf}`,
      `model.${experiment.model.name}`,
      `example.terms.${model?.family}`,
    ];
    if (model?.target === "classes" || model?.target === "numbers") keys.push(`example.terms.${model.target}`);
    // The names in the manual are English, and many learners know a method by those.
    const text = plain([...keys.map((key) => siteText(language, key)), id, experiment.model.name].join(" "));
    return plain(this.#search)
      .split(/\s+/)
      .every((word) => text.includes(word));
  }

  #card(example: Example, language: LanguageCode): TemplateResult {
    const { id } = example;
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#entrances.open(example);
    };
    return html`<li><a href="?example=${id}&lang=${language}" @click=${onClick}>
      <img src="pictures/${id}.svg" alt="" width="120" height="80" loading="lazy" />
      <b>${siteText(language, `example.${id}`)}</b><small>${siteText(language, `model.${example.experiment.model.name}`)}</small>
    </a></li>`;
  }

  #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") this.#entrances.openOwn(event.dataTransfer.files[0]);
  };

  draw(language: LanguageCode): TemplateResult {
    const text = (key: string): string => siteText(language, key);
    const onSearch = ({ target }: Event): void => {
      this.#search = (target as HTMLInputElement).value;
      this.#entrances.redraw();
    };
    const shelves = Object.entries(gallery).flatMap(([shelf, shelved]) => {
      const found = shelved.filter((example) => this.#matches(example, shelf, language));
      return found.length === 0
        ? []
        : html`<h2>${text(`shelf.${shelf}`)}</h2>
          <ul class="cards">${found.map((example) => this.#card(example, language))}</ul>`;
    });
    return html`<main class="front" @dragover=${this.#onDrag} @drop=${this.#onDrag}>
      <h1 tabindex="-1">${text("site.motto")}</h1>
      <div class="entrances">
        <section><h2>${text("front.own")}</h2><p>${text("front.own.about")}</p>
          <button type="button" class="primary"
            @click=${() =>
              pickFiles("", ([file]) => file && this.#entrances.openOwn(file))}>${text("front.open-file")}</button>
          <button type="button" @click=${() => this.#entrances.openOwn()}>${text("front.type")}</button></section>
        <section><h2>${text("site.course")}</h2><p>${text("front.course.about")}</p>
          <a href="course/${ownLanguageFor(language)}/index.html">${text("front.start-course")}</a></section>
      </div>
      <input type="search" dir="auto" aria-label=${text("front.search")} placeholder=${text("front.search")}
        .value=${this.#search} @input=${onSearch} />
      <p role="status">${shelves.length === 0 ? text("front.no-match") : nothing}</p>${shelves}
    </main>`;
  }
}

import { html, noChange, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Message } from "../../document/message.ts";
import { messagesIn } from "../../i18n/catalogues.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { isOwnLanguage } from "../../i18n/languages.ts";
import { caselessKey } from "../../i18n/look-alikes.ts";
import { localeOf } from "../../i18n/packs.ts";
import { siteText } from "../../i18n/site-words.ts";
import { button, choice } from "../../ui/fields.ts";
import type { Translation } from "./translation.ts";

const filters = ["in-preview", "untranslated", "faulty", "all"] as const;
const pageLength = 40;

/** The messages beside their English. What is listed stays put while it is edited. */
export class MessageList {
  #filter: (typeof filters)[number] = "in-preview";
  #search = "";
  #length = pageLength;
  #keys: string[] = [];
  readonly #translation: Translation;
  readonly #inPreview: Set<string>;
  readonly #redraw: () => void;

  constructor(translation: Translation, inPreview: Set<string>, redraw: () => void) {
    this.#translation = translation;
    this.#inPreview = inPreview;
    this.#redraw = redraw;
  }

  get followsPreview(): boolean {
    return this.#filter === "in-preview" && this.#search === "";
  }

  /** A search goes through all messages, whatever the filter. */
  select(): void {
    const translation = this.#translation;
    const { messages } = translation.pack;
    const faults = translation.faults();
    const tests = {
      "in-preview": (key: string) => this.#inPreview.has(key),
      untranslated: (key: string) => !messages[key],
      faulty: (key: string) => faults.has(key),
      all: () => true,
    };
    const isFound = (key: string): boolean =>
      [key, messagesIn("en")[key], translation.standIn(key), messages[key]].some((text = "") =>
        caselessKey(text).includes(caselessKey(this.#search)),
      );
    this.#keys = translation.keys.filter(this.#search ? isFound : tests[this.#filter]);
    this.#redraw();
  }

  #row(language: LanguageCode, key: string, text: string, fault: Message | undefined): unknown {
    const translation = this.#translation;
    const { code } = translation;
    const write = (typed: string): void => translation.change({ messages: { [key]: typed } });
    // What is being typed is left alone, even if it is only a space or nothing.
    const shown =
      document.activeElement?.id === key && document.hasFocus()
        ? noChange
        : live(text || (isOwnLanguage(code) ? translation.standIn(key) : ""));
    return html`<li><label for=${key} lang="en" dir="ltr"><small>${key}</small>${messagesIn("en")[key]}</label>
      <div><textarea id=${key} rows=${1 + Math.floor(translation.standIn(key).length / 45)} lang=${code}
        dir=${localeOf(code).language.direction} aria-invalid=${fault !== undefined} .value=${shown}
        @input=${(event: Event) => write((event.target as HTMLTextAreaElement).value)}></textarea>
      <p class="fault" role="status">${fault ? siteText(language, fault.code, fault.args) : nothing}</p></div></li>`;
  }

  draw(language: LanguageCode): unknown {
    const text = (key: string): string => siteText(language, `translate.${key}`);
    const { messages } = this.#translation.pack;
    const faults = this.#translation.faults();
    const show = (filter: (typeof filters)[number], search: string): void => {
      [this.#filter, this.#search, this.#length] = [filter, search, pageLength];
      this.select();
    };
    const more = (): void => {
      this.#length += pageLength;
      this.#redraw();
    };
    return html`<div class="fields">
      ${choice({
        label: text("show"),
        value: this.#filter,
        options: filters,
        name: text,
        choose: (filter) => show(filter, ""),
      })}
      <label class="field"><span>${text("search")}</span><input type="search" dir="auto" .value=${live(this.#search)}
        @input=${(event: Event) => show(this.#filter, (event.target as HTMLInputElement).value)} /></label></div>
      <ul class="messages">${repeat(
        this.#keys.slice(0, this.#length),
        (key) => key,
        (key) => this.#row(language, key, messages[key] ?? "", faults.get(key)),
      )}</ul>
      ${this.#keys.length === 0 ? html`<p>${text("none")}</p>` : nothing}
      ${this.#keys.length > this.#length ? button({ label: text("more"), press: more }) : nothing}`;
  }
}

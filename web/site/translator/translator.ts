// The translator's page: each message beside its English, a live preview, and the pack to save.
import "../../plainfit.ts";
import stringify from "json-stringify-pretty-compact";
import { html, nothing, render } from "lit";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { messagesIn } from "../../i18n/catalogues.ts";
import { digitStyles, isKnownLanguage, isOwnLanguage, type LanguageCode, languageOfTag } from "../../i18n/languages.ts";
import { type Pack, packChanges, packedLanguages, readPack } from "../../i18n/packs.ts";
import { loadSiteMessages, siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { Confirmation } from "../../ui/confirmation.ts";
import { download, pickFiles } from "../../ui/download.ts";
import { button, choice } from "../../ui/fields.ts";
import { textOf } from "../exercise-files.ts";
import {
  addressSetting,
  firstLanguage,
  languageName,
  masthead,
  pageLanguage,
  setAddressSetting,
  setPageLanguage,
} from "../page.ts";
import { useStoredPacks } from "../stored-packs.ts";
import { MessageList } from "./message-list.ts";
import { Preview } from "./preview.ts";
import { Translation } from "./translation.ts";

interface Work {
  translation: Translation;
  list: MessageList;
  preview: Preview;
}

class TranslatorsPage {
  #language = firstLanguage();
  #work: Work | undefined;
  #complaint: Message | undefined;
  /** The pack as it was before a file was opened. */
  #beforeOpening: Pack | undefined;
  #isDrawing = false;
  readonly #inPreview = new Set<string>();
  readonly #confirmation = new Confirmation(() => this.#draw());

  constructor() {
    packChanges.addEventListener("change", () => this.#draw());
    Words.onSaid = (code, key) => {
      if (this.#isDrawing || code !== this.#work?.translation.code || this.#inPreview.has(key)) return;
      this.#inPreview.add(key);
      if (this.#work.list.followsPreview) this.#listSoon();
    };
    addEventListener("beforeunload", (event) => this.#work?.translation.trouble && event.preventDefault());
    this.#draw();
    const given = addressSetting("pack");
    if (given) void this.#attempt(() => this.#start(given));
  }

  #timer: ReturnType<typeof setTimeout> | undefined;

  #listSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#work?.list.select());
  }

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#language, `translate.${key}`, args);
  }

  async #attempt(action: () => Promise<unknown>): Promise<void> {
    this.#complaint = undefined;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#complaint = error;
    }
    this.#draw();
  }

  async #start(tag: string): Promise<Work> {
    const code = languageOfTag(tag);
    if (!code) throw new Problem("problem.not-a-language", { code: { label: tag } });
    await loadSiteMessages(code);
    setAddressSetting("pack", code);
    const translation = new Translation(code);
    const list = new MessageList(translation, this.#inPreview, () => this.#draw());
    const preview = new Preview(code, () => {
      this.#inPreview.clear();
      list.select();
    });
    this.#beforeOpening = undefined;
    this.#work = { translation, list, preview };
    if (!isOwnLanguage(code)) translation.change({});
    await preview.open();
    return this.#work;
  }

  /** The file's name gives its language. If that is no code, the pack is for the language that is open. */
  async #open(file: File): Promise<void> {
    const pack = readPack(parseJson(await textOf(file)));
    const named = file.name.replace(/( ?\(\d+\))?\.json$/i, "");
    const work = isKnownLanguage(named) ? await this.#start(named) : this.#work;
    if (!work) throw new Problem("translate.which-language");
    const { translation, list } = work;
    this.#beforeOpening = translation.pack;
    translation.add(pack);
    list.select();
  }

  #chooser(): unknown {
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      void this.#attempt(() => this.#start(String(new FormData(event.target as HTMLFormElement).get("code"))));
    };
    const open = (): void => pickFiles(".json", ([file]) => file && void this.#attempt(() => this.#open(file)));
    return html`<form class="fields" @submit=${onSubmit}>
      <label class="field"><span>${this.#text("code")}</span><input name="code" type="text" dir="ltr" size="10" required
        autocapitalize="off" .value=${this.#work?.translation.code ?? ""} /></label>
      <button class="primary">${this.#text("start")}</button>${button({ label: this.#text("open"), press: open })}
      ${packedLanguages().map((code) =>
        button({
          label: languageName(code),
          pressed: code === this.#work?.translation.code,
          press: () => void this.#attempt(() => this.#start(code)),
        }),
      )}
    </form>`;
  }

  #settings({ translation }: Work): unknown {
    const { name, direction, digits, decimalMark } = translation.pack;
    const sample = (pack: Partial<Pack>): string =>
      new Words({ language: "en", packs: [{ version: 1, messages: {}, ...pack }] }).number(12.5);
    return html`<div class="fields">
      <label class="field"><span>${this.#text("name")}</span><input type="text" dir="auto" .value=${name ?? ""}
        @change=${(event: Event) =>
          translation.change({ name: (event.target as HTMLInputElement).value.trim() })} /></label>
      ${choice({
        label: this.#text("direction"),
        value: direction,
        options: ["ltr", "rtl"] as const,
        name: (each) => this.#text(each),
        choose: (each) => translation.change({ direction: each }),
      })}
      ${choice({
        label: this.#text("digits"),
        value: digits,
        options: digitStyles,
        name: (each) => sample({ digits: each, decimalMark }),
        choose: (each) => translation.change({ digits: each }),
      })}
      ${choice({
        label: this.#text("decimal-mark"),
        value: decimalMark,
        options: [".", ","] as const,
        name: (each) => sample({ decimalMark: each }),
        choose: (each) => translation.change({ decimalMark: each }),
      })}
    </div>`;
  }

  #actions({ translation, list }: Work): unknown {
    const { code, pack, trouble } = translation;
    const undo = (): void => {
      const before = this.#beforeOpening;
      this.#beforeOpening = undefined;
      translation.replace(before);
      list.select();
    };
    const remove = this.#confirmation.button({
      label: this.#text("remove"),
      warning: this.#text("remove-warning"),
      confirm: this.#text("remove"),
      act: () => {
        this.#work = undefined;
        setAddressSetting("pack", "");
        translation.replace(undefined);
      },
    });
    const counts = {
      done: Object.keys(pack.messages).length,
      count: Object.keys(messagesIn("en")).length,
      faults: translation.faults().size,
    };
    return html`<div class="fields">${button({
      label: this.#text("save"),
      primary: true,
      press: () => download(`${code}.json`, stringify(translation.pack, { maxLength: 0 })),
    })}
      ${
        this.#beforeOpening ? button({ label: this.#text("undo-opening"), press: undo }) : nothing
      }${remove}<span>${this.#text("progress", counts)}</span></div>
      ${this.#confirmation.question(new Words({ language: this.#language }))}${trouble ? this.#fault(trouble) : nothing}`;
  }

  #fault({ code, args }: Message): unknown {
    return html`<p class="fault" role="alert">${siteText(this.#language, code, args)}</p>`;
  }

  #workspace(work: Work): unknown {
    const forms = new Intl.PluralRules([work.translation.code, "en"]).resolvedOptions().pluralCategories;
    return html`${this.#settings(work)}${this.#actions(work)}
      <p>${this.#text("rules", { forms: forms.map((label) => ({ label })) })}</p>
      <div class="translating"><section aria-label=${this.#text("messages")}>${work.list.draw(this.#language)}</section>
        <section aria-label=${siteText(this.#language, "builder.preview")}>${work.preview.draw(this.#language)}
        </section></div>`;
  }

  #draw(): void {
    this.#isDrawing = true;
    setPageLanguage(this.#language, `${this.#text("title")} · Plainfit`);
    const header = masthead(this.#language, (language: LanguageCode) => {
      this.#language = language;
      this.#draw();
    });
    const page = html`${header}<main><h1>${this.#text("title")}</h1><p>${this.#text("about")}</p>${this.#chooser()}
      ${
        this.#complaint ? this.#fault(this.#complaint) : nothing
      }${this.#work ? this.#workspace(this.#work) : nothing}</main>
      <footer>${siteText(this.#language, "site.private")}</footer>`;
    render(page, document.body);
    this.#isDrawing = false;
  }
}

useStoredPacks();
void Promise.all([pageLanguage(), loadSiteMessages("en")]).then(() => new TranslatorsPage());

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { checkShape } from "../../document/check-shape.ts";
import { type Arguments, type Message, Problem } from "../../document/message.ts";
import { Autosave } from "../../elements/autosave.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { loadAllMessages, siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { download, fileNameFrom, pickFiles } from "../../ui/download.ts";
import { button, choice } from "../../ui/fields.ts";
import { loadSources } from "../builder/sources.ts";
import { textOf } from "../exercise-files.ts";
import { titleOfExercise } from "../exercise-title.ts";
import { goToPanel, languageName, offeredLanguages } from "../page.ts";
import { storePacksOnPage } from "../stored-packs.ts";
import {
  type Item,
  lackedBy,
  languagesOf,
  newWorksheet,
  type Worksheet,
  withDocument,
  worksheetIn,
  worksheetSchema,
} from "./worksheet.ts";

/** The playground's one worksheet, to which each example's builder can add. It is kept in the browser. */
export class WorksheetPanel {
  #worksheet = newWorksheet();
  /** As it was before each removal or replacement. */
  readonly #earlier: Worksheet[] = [];
  #isOpen = false;
  #pageLanguage: LanguageCode = "en";
  #chosenLanguage: LanguageCode | undefined;
  #complaint: Message | undefined;
  #writer: typeof import("./site-worksheet-part.ts") | undefined;
  readonly #autosave: Autosave;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    const restore = (work: unknown): void => {
      this.#worksheet = checkShape(worksheetSchema, work);
    };
    const element = Object.assign(document.createElement("div"), { id: "worksheet" });
    element.dataset.page = "playground";
    this.#autosave = new Autosave(element, null, {
      work: () => this.#worksheet,
      restore,
      redraw,
      followsOtherTabs: true,
    });
    this.#autosave.load();
  }

  get #language(): LanguageCode {
    return this.#chosenLanguage ?? languagesOf(this.#worksheet)[0] ?? this.#pageLanguage;
  }

  #text(key: string, args: Arguments = {}): string {
    return siteText(this.#pageLanguage, key, args);
  }

  #change(changes: Partial<Worksheet>, losesWork = false): void {
    this.#chosenLanguage = this.#language;
    if (losesWork) this.#earlier.push(this.#worksheet);
    this.#worksheet = { ...this.#worksheet, ...changes };
    this.#complaint = undefined;
    this.#autosave.changed();
    this.#redraw();
  }

  async show(): Promise<void> {
    if (!this.#writer) [this.#writer] = await Promise.all([import("./site-worksheet-part.ts"), loadAllMessages()]);
    this.#isOpen = true;
    this.#redraw();
    goToPanel(".worksheet");
  }

  add(document: object, name: string): void {
    this.#change(withDocument(this.#worksheet, document, name), true);
    void this.show();
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#complaint = error;
      this.#redraw();
    }
  }

  #open = (): void =>
    pickFiles(".html,.htm", ([file]) =>
      this.#attempt(async () => {
        const page = file ? await textOf(file) : "";
        this.#change(worksheetIn(page, file?.name ?? ""), true);
        storePacksOnPage(page);
        this.#chosenLanguage = undefined;
        this.#redraw();
      }),
    );

  #save = (isScorm: boolean): Promise<void> =>
    this.#attempt(async () => {
      const [worksheet, writer] = [this.#worksheet, this.#writer];
      if (!writer) return;
      const page = writer.worksheetPage(worksheet, await loadSources());
      const title = worksheet.titles[languagesOf(worksheet)[0] ?? ""] ?? "";
      if (isScorm)
        download(
          `${fileNameFrom(title)}.zip`,
          writer.scormPackage(worksheet.id, title, page) as Uint8Array<ArrayBuffer>,
        );
      else download(`${fileNameFrom(title)}.html`, page);
    });

  #faultIn(item: Item): string | undefined {
    try {
      if ("text" in item) for (const language of Object.keys(item.text)) this.#writer?.textHtml(item.text, language, 0);
      return undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return this.#text(error.code, error.args);
    }
  }

  #itemRow(item: Item, place: number, reopen: (exercise: object) => void): unknown {
    const { items } = this.#worksheet;
    const language = this.#language;
    const others = items.filter((_, other) => other !== place);
    const move = (shift: number): unknown =>
      button({
        label: this.#text(shift < 0 ? "worksheet.up" : "worksheet.down"),
        disabled: !items[place + shift],
        press: () => this.#change({ items: [...others.slice(0, place + shift), item, ...others.slice(place + shift)] }),
      });
    const write = ({ target }: Event): void => {
      const text = { ...("text" in item && item.text), [language]: (target as HTMLTextAreaElement).value };
      this.#change({ items: items.map((other) => (other === item ? { text } : other)) });
    };
    const content =
      "text" in item
        ? html`<label class="field"><span>${this.#text("worksheet.text")}</span><textarea rows="4" dir="auto"
          lang=${language} .value=${live(item.text[language] ?? "")} @input=${write}></textarea></label>`
        : "kind" in item.document
          ? html`<span><b>${this.#text("worksheet.exercise")}</b>
            <bdi>${titleOfExercise(item.document, language)}</bdi></span>${button({
              label: this.#text("worksheet.change"),
              press: () => reopen(item.document),
            })}`
          : html`<span><b>${this.#text("worksheet.widget")}</b> <bdi>${item.name}</bdi></span>`;
    const lacked = lackedBy(item, languagesOf(this.#worksheet)).map((code) => ({ label: languageName(code) }));
    return html`<li><div class="fields">${content}${move(-1)}${move(1)}
      ${button({ label: this.#text("worksheet.remove"), press: () => this.#change({ items: others }, true) })}</div>
      <small class="fault">${this.#faultIn(item)}</small>
      ${lacked.length > 0 ? html`<small>${this.#text("worksheet.lacks", { names: lacked })}</small>` : nothing}</li>`;
  }

  /** `reopen` puts an exercise into the builder. */
  draw(pageLanguage: LanguageCode, reopen: (exercise: object) => void): unknown {
    this.#pageLanguage = pageLanguage;
    if (!this.#isOpen) return nothing;
    const words = new Words({ language: pageLanguage });
    const { titles, items } = this.#worksheet;
    const [language, languages] = [this.#language, languagesOf(this.#worksheet)];
    const isReady = languages.length > 0 && items.length > 0 && !items.some((item) => this.#faultIn(item));
    const set = (change: () => unknown) => (): void => {
      change();
      this.#redraw();
    };
    return html`<section class="builder worksheet" tabindex="-1"><h2>${this.#text("worksheet.title")}</h2>
      <p>${this.#text("worksheet.about")}</p>${this.#autosave.status(words)}
      <div class="fields">${choice({
        label: this.#text("worksheet.language"),
        value: language,
        options: offeredLanguages(...languages),
        name: languageName,
        choose: (code) => set(() => (this.#chosenLanguage = code))(),
      })}
        <label class="field wide"><span>${this.#text("worksheet.name")}</span>
          <input type="text" dir="auto" .value=${live(titles[language] ?? "")}
            @input=${({ target }: Event) =>
              this.#change({ titles: { ...titles, [language]: (target as HTMLInputElement).value } })} /></label></div>
      <ol>${items.map((item, place) => this.#itemRow(item, place, reopen))}</ol>
      <div class="fields">${button({
        label: this.#text("worksheet.add-text"),
        press: () => this.#change({ items: [...items, { text: {} }] }),
      })}
        ${button({
          label: words.say("action.undo"),
          disabled: this.#earlier.length === 0,
          press: () => this.#change(this.#earlier.pop() ?? {}),
        })}
        ${button({ label: this.#text("worksheet.open"), press: this.#open })}
        ${button({ label: this.#text("worksheet.new"), press: () => this.#change(newWorksheet(), true) })}
        ${button({ label: words.say("action.close"), press: set(() => (this.#isOpen = false)) })}</div>
      ${
        this.#complaint
          ? html`<p class="fault" role="alert">${this.#text(this.#complaint.code, this.#complaint.args)}</p>`
          : nothing
      }
      <div class="fields">${button({
        label: this.#text("worksheet.download"),
        primary: true,
        disabled: !isReady,
        press: () => void this.#save(false),
      })}
        ${button({ label: this.#text("worksheet.scorm"), disabled: !isReady, press: () => void this.#save(true) })}
        <span>${
          isReady
            ? this.#text("worksheet.languages", { names: languages.map((code) => ({ label: languageName(code) })) })
            : this.#text("worksheet.not-yet")
        }</span></div></section>`;
  }
}

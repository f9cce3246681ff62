import { html, nothing } from "lit";
import type { HandIn } from "../document/hand-in.ts";
import { handInText } from "../document/hand-in-text.ts";
import type { ExerciseRecord } from "../document/progress.ts";
import { withLatinDigits } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";
import { copyText, download, fileNameFrom } from "../ui/download.ts";
import { button } from "../ui/fields.ts";

/** A learner's name and number, and the ways to pass the answers on. */
export class HandInForm {
  readonly #root: () => ParentNode;
  readonly #records: () => ExerciseRecord[];
  readonly #redraw: () => void;
  #message: { text: string; isCopied: boolean } | undefined;

  constructor(root: () => ParentNode, records: () => ExerciseRecord[], redraw: () => void) {
    this.#root = root;
    this.#records = records;
    this.#redraw = redraw;
  }

  /** A text that lacks the latest answer must not be sent. */
  dropText = (): void => {
    this.#message = undefined;
    this.#redraw();
  };

  clear = (): void => {
    for (const field of this.#root().querySelectorAll("input")) field.value = "";
    this.dropText();
  };

  #with = (send: (handIn: HandIn, fileName: string) => unknown) => (): void => {
    const [nameField, numberField] = this.#root().querySelectorAll("input");
    if (!nameField?.reportValidity()) return;
    const name = nameField.value.trim();
    const number = withLatinDigits(numberField?.value ?? "").replace(/[\s\p{Cf}]/gu, "") || undefined;
    const savedAt = new Date().toISOString();
    send(
      { version: 1, kind: "hand-in", name, number, page: document.title, savedAt, exercises: this.#records() },
      `${fileNameFrom(name)}.${savedAt.slice(0, 10)}.hand-in`,
    );
  };

  #copy = async (handIn: HandIn): Promise<void> => {
    const text = handInText(handIn);
    this.#message = { text, isCopied: await copyText(text) };
    this.#redraw();
  };

  /** Browsers share text files, but no JSON. */
  #share = async (handIn: HandIn, fileName: string): Promise<void> => {
    const file = new File([handInText(handIn)], `${fileName}.txt`, { type: "text/plain" });
    await navigator
      .share({ files: [file] })
      .catch(({ name }: Error) => (name === "AbortError" ? undefined : this.#copy(handIn)));
  };

  draw(words: Words, more: unknown): unknown {
    const canShare = navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] });
    const save = (handIn: HandIn, fileName: string): void => download(`${fileName}.json`, JSON.stringify(handIn));
    const message = this.#message;
    return html`<div class="row form" @input=${this.dropText}>
        <label class="field"><span>${words.say("total.name")}</span><input type="text" dir="auto" required
          pattern=".*\\S.*" autocomplete="name" /></label>
        <label class="field"><span class="whole">${words.say("total.number")}</span><input type="text" dir="auto"
          autocomplete="off" /></label></div>
      <div class="row">${button({ label: words.say("total.hand-in"), press: this.#with(save) })}
        ${canShare ? button({ label: words.say("total.share"), press: this.#with(this.#share) }) : nothing}
        ${button({ label: words.say("total.copy"), press: this.#with(this.#copy) })}${more}</div>
      ${
        message
          ? html`<label class="field wide"><span role="status">${words.say(message.isCopied ? "total.copied" : "total.copy-this")}</span>
        <textarea dir="ltr" rows="3" readonly .value=${message.text}
          @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea></label>`
          : nothing
      }`;
  }
}

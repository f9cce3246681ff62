import { html, nothing } from "lit";
import { type Message, Problem } from "../document/message.ts";
import { languageOfTag } from "../i18n/languages.ts";
import { readPack, setPack } from "../i18n/packs.ts";
import { Words } from "../i18n/words.ts";
import { define } from "../ui/inner-element.ts";
import { PageElement, type Source } from "./page-element.ts";
import { problemBox } from "./panes/notices.ts";
import { nearestAttribute } from "./surroundings.ts";

/** `<plainfit-language>`: gives the whole page a language pack. It shows only if the pack cannot be used. */
export class LanguageElement extends PageElement {
  #source: Source | undefined;
  #fault: Message | undefined;

  protected override async onSource(source: Source): Promise<void> {
    this.#source = source;
    try {
      // One in the page is in force at once, before anything is drawn.
      const given = source.read();
      const pack = readPack(given instanceof Promise ? await given : given);
      const tag = nearestAttribute(this, "lang") ?? "";
      const code = languageOfTag(tag);
      if (!code) throw new Problem("problem.not-a-language", { code: { label: tag } });
      if (source !== this.#source || !this.isConnected) return;
      this.#fault = undefined;
      setPack(this, { code, pack });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#fault = error;
    }
    this.requestUpdate();
  }

  override connectedCallback(): void {
    if (this.#source) void this.onSource(this.#source);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setPack(this, undefined);
  }

  protected override readonly usesEngine = false;

  protected override render(): unknown {
    if (this.hidden !== !this.#fault) this.hidden = !this.#fault;
    return this.#fault ? super.render() : nothing;
  }

  protected override content(): unknown {
    return (
      this.#fault &&
      problemBox(new Words(this.voice), this.#fault, html`<code dir="ltr">&lt;${this.localName}&gt;</code>`)
    );
  }
}

define("plainfit-language", LanguageElement);

import { adoptStyles, type CSSResult, html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { ref } from "lit/directives/ref.js";
import { parseJson } from "../document/parse-json.ts";
import { giveEngineHeadStart } from "../engine/page-engine.ts";
import { loadedFamilies } from "../families/families.ts";
import { type Voice, Words } from "../i18n/words.ts";
import { missingParts, waitingNote } from "../parts/notices.ts";
import sheet from "../styles/widget.css";
import { keepingFocus } from "../ui/keep-focus.ts";
import { cellsOf, fetchDocument } from "./sources.ts";
import { Surroundings } from "./surroundings.ts";

export interface Source {
  /** The document from `src`, from `data-document` or from the `<script type="application/json">` inside, if any. */
  read(): unknown;
  /** The cells of a `<table>` inside. */
  cells: string[][] | undefined;
}

/**
 * Sites and slide shows have shortcuts of one key, and spare those typed into a field. From outside they cannot see that
 * one of ours has the focus, so such keys do not reach them.
 */
function keepOwnKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof Element) || key === "Tab" || key === "Escape") return;
  const isPress = (key === " " || key === "Enter") && target.matches("button, summary");
  const isTyped = target.matches("input, select, textarea, .editor") && !event.ctrlKey && !event.metaKey;
  if (isTyped || isPress || event.defaultPrevented) event.stopPropagation();
}

const sheets = new Map<string, CSSResult>();

/** The widgets' own stylesheet and those of the families that are loaded. All elements share them. */
function presentStyles(): CSSResult[] {
  return [sheet, ...[...loadedFamilies.values()].flatMap(({ styles }) => styles ?? [])].map((text) => {
    const style = sheets.get(text) ?? unsafeCSS(text);
    sheets.set(text, style);
    return style;
  });
}

/** What the public elements share: one stylesheet, the page's language and theme, and a document given in the page. */
export abstract class PageElement extends LitElement {
  static override styles = presentStyles();
  protected readonly surroundings = new Surroundings(this);
  readonly #changes = new MutationObserver(() => this.#readInside());
  protected readonly usesEngine: boolean = true;
  #source = "[]";
  #styleCount = PageElement.styles.length;
  #frame: number | undefined;

  get voice(): Voice {
    return this.surroundings.voice;
  }

  get isNarrow(): boolean {
    return this.surroundings.isNarrow;
  }

  protected get isPresented(): boolean {
    return false;
  }

  /** Called when the page's language, theme or attributes change, and when the element comes into sight or leaves it. */
  onSurroundings(): void {
    this.requestUpdate();
  }

  /** During a drag, one drawing in each frame serves for all the news. */
  onChange(isDragged: boolean): void {
    if (!isDragged) {
      this.requestUpdate();
      return;
    }
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.requestUpdate();
    });
  }

  /** Called when the page gives a document, and when it changes that. */
  protected abstract onSource(source: Source): void;
  protected abstract content(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#changes.observe(this, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ["src", "data-document"],
    });
    document.addEventListener("DOMContentLoaded", this.#readInside);
    this.#readInside();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#changes.disconnect();
    document.removeEventListener("DOMContentLoaded", this.#readInside);
  }

  #readInside = (): void => {
    this.requestUpdate();
    // While the page is still arriving, so may the script's text be.
    if (document.readyState !== "loading") this.readSource();
  };

  /** A script that follows the tag may use the element before the rest of the page has come. */
  protected readSource(): void {
    const address = this.getAttribute("src");
    const text = this.dataset.document ?? this.querySelector(':scope > script[type="application/json"]')?.textContent;
    const table = this.querySelector("table");
    const cells = table ? cellsOf(table) : undefined;
    const source = JSON.stringify([address, text, cells].filter((part) => part !== undefined && part !== null));
    if (source === this.#source || source === "[]") return;
    this.#source = source;
    this.onSource({
      read: () => (address ? fetchDocument(address) : typeof text === "string" ? parseJson(text) : undefined),
      cells,
    });
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated && this.usesEngine) await giveEngineHeadStart(() => this.surroundings.checkSight());
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const styles = presentStyles();
    if (styles.length !== this.#styleCount && this.shadowRoot) adoptStyles(this.shadowRoot, styles);
    this.#styleCount = styles.length;
  }

  protected override update(changed: PropertyValues): void {
    keepingFocus(this.renderRoot, () => super.update(changed));
  }

  protected override render(): unknown {
    const { voice, isDark, hasWords, isChangingLanguage } = this.surroundings;
    const words = new Words(voice);
    const content = hasWords
      ? [isChangingLanguage ? missingParts(words) : nothing, this.content()]
      : waitingNote(words);
    return html`<div class="root ${voice.digits ?? words.language.digits} ${isDark ? "dark" : ""} ${this.isPresented ? "presented" : ""}"
      lang=${words.messageLanguage} dir=${words.language.direction}
      @keydown=${keepOwnKey} @keypress=${keepOwnKey} @keyup=${keepOwnKey}><i class="ruler"
      ${ref(this.surroundings.watchRuler)}></i>${content}</div>`;
  }
}

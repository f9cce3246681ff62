import { html, nothing } from "lit";
import { fingerprint } from "../document/fingerprint.ts";
import { SavedWork } from "../document/saved-work.ts";
import { pageName } from "../hosts/page-name.ts";
import type { Words } from "../i18n/words.ts";
import { button, sentence } from "../ui/fields.ts";
import { nearestAttribute } from "./surroundings.ts";

export interface Saved {
  /** What to save now. */
  work(): unknown;
  /** Takes saved work back. Throws a Problem if it cannot be read. */
  restore(work: unknown): void;
  redraw(): void;
  /** Whether another tab's work is taken without asking, where that loses nothing. */
  followsOtherTabs?: boolean;
}

const waitMilliseconds = 300;

/** A field takes what is typed when it is left, so it is left for a moment. */
function finishTyping(element: Element): void {
  const field = element.shadowRoot?.activeElement;
  if (!(field instanceof HTMLInputElement) || field.type !== "text") return;
  const { selectionStart, selectionEnd } = field;
  field.blur();
  // A page that has lost the focus sends none by itself.
  field.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  field.focus({ preventScroll: true });
  field.setSelectionRange(selectionStart, selectionEnd);
}

/** Saves an element's work in the browser shortly after each change, and says so when it cannot. */
export class Autosave {
  readonly savedWork: SavedWork;
  readonly #element: Element;
  readonly #kept: Saved;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasChanges = false;
  #listening: AbortController | undefined;

  /** `original` is what the author gave. */
  constructor(element: Element, original: unknown, kept: Saved, id = element.id) {
    const position = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)].indexOf(element);
    const page = nearestAttribute(element, "data-page") ?? pageName();
    this.savedWork = new SavedWork(() => localStorage, { page, id, position, origin: fingerprint(original) });
    this.#element = element;
    this.#kept = kept;
    this.#listen();
  }

  get #isUnsaved(): boolean {
    return (
      this.#hasChanges && (this.savedWork.trouble !== undefined || this.savedWork.isBusy || this.#timer !== undefined)
    );
  }

  #listen(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("pagehide", this.#onLeave, { signal });
    addEventListener("beforeunload", this.#onLeave, { signal });
    addEventListener("storage", this.#onStorage, { signal });
    document.addEventListener("visibilitychange", (event) => document.hidden && this.#onLeave(event), { signal });
  }

  close(): void {
    this.#flush();
    this.savedWork.release();
    this.#listening?.abort();
  }

  /** For an element that comes back into the page. Meanwhile another tab may have gone on with its work. */
  reopen(): void {
    const wasSaved = !this.#isUnsaved;
    this.savedWork.claim();
    this.#listen();
    this.savedWork.check();
    if (wasSaved && this.savedWork.trouble?.code === "saving.other-tab") this.load();
  }

  load(): void {
    this.savedWork.load((work) => {
      this.#kept.restore(work);
      // Restoring is no change of the learner's.
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#hasChanges = false;
    });
    void this.savedWork.settled.then(this.#kept.redraw);
  }

  changed(): void {
    this.#hasChanges = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#flush, waitMilliseconds);
  }

  #onLeave = (event: Event): void => {
    finishTyping(this.#element);
    this.#flush();
    if (event.type === "beforeunload" && this.#isUnsaved) event.preventDefault();
  };

  #flush = (): void => {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save(false);
  };

  #save(overrule: boolean): void {
    this.savedWork.save(() => this.#kept.work(), overrule);
    void this.savedWork.settled.then(this.#kept.redraw);
  }

  #onStorage = ({ key }: StorageEvent): void => {
    if (key !== this.savedWork.key) return;
    if (this.#kept.followsOtherTabs && !this.#isUnsaved) this.load();
    else this.savedWork.check();
    this.#kept.redraw();
  };

  status(words: Words): unknown {
    const { trouble } = this.savedWork;
    if (!trouble) return nothing;
    const isClash = trouble.code === "saving.other-tab";
    return html`<p class="banner" role="status">${sentence(words, trouble)}
      ${isClash ? button({ label: words.say("saving.take-theirs"), press: () => this.load() }) : nothing}
      ${
        isClash || trouble.code === "saving.damaged"
          ? button({ label: words.say("saving.keep-mine"), press: () => this.#save(true) })
          : nothing
      }</p>`;
  }
}

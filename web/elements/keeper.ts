import { html, nothing } from "lit";
import { fingerprint, Shelf } from "../document/shelf.ts";
import type { Words } from "../i18n/words.ts";
import { button, sentence } from "../ui/fields.ts";
import { nearestAttribute } from "./surroundings.ts";

export interface Kept {
  /** What to save now. */
  work(): unknown;
  /** Takes saved work back. Throws a Problem if it cannot be read. */
  restore(work: unknown): void;
  redraw(): void;
}

const waitMilliseconds = 300;

/** The address without what only says how the page was reached or is shown. */
function pageName(): string {
  const settings = [...new URLSearchParams(location.search)].filter(([name]) => !/^(lang|utm_.*|fbclid)$/.test(name));
  return `${location.pathname.replace(/index\.html?$/, "")}?${new URLSearchParams(settings)}`;
}

/** Saves an element's work in the browser shortly after each change, and says so when it cannot. */
export class Keeper {
  readonly shelf: Shelf;
  readonly #kept: Kept;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `original` is what the author gave. */
  constructor(element: Element, original: unknown, kept: Kept, id = element.id) {
    const position = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)].indexOf(element);
    const page = nearestAttribute(element, "data-page") ?? pageName();
    this.shelf = new Shelf(() => localStorage, { page, id, position, origin: fingerprint(original) });
    this.#kept = kept;
    addEventListener("pagehide", this.#flush);
    addEventListener("storage", this.#onStorage);
    document.addEventListener("visibilitychange", this.#flush);
  }

  close(): void {
    this.#flush();
    this.shelf.release();
    removeEventListener("pagehide", this.#flush);
    removeEventListener("storage", this.#onStorage);
    document.removeEventListener("visibilitychange", this.#flush);
  }

  load(): void {
    this.shelf.load((work) => this.#kept.restore(work));
    // Restoring is no change of the learner's.
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#kept.redraw();
  }

  changed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#flush, waitMilliseconds);
  }

  #flush = (): void => {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save(false);
  };

  #save(overrule: boolean): void {
    this.shelf.save(this.#kept.work(), overrule);
    this.#kept.redraw();
  }

  #onStorage = ({ key }: StorageEvent): void => {
    if (key !== this.shelf.key) return;
    this.shelf.check();
    this.#kept.redraw();
  };

  status(words: Words): unknown {
    const { trouble } = this.shelf;
    if (!trouble) return nothing;
    const isClash = trouble.code === "saving.other-tab";
    return html`<p class="banner" role="status">${sentence(words, trouble)}
      ${isClash ? button({ label: words.say("saving.take-theirs"), press: () => this.load() }) : nothing}
      ${isClash || trouble.code === "saving.damaged" ? button({ label: words.say("saving.keep-mine"), press: () => this.#save(true) }) : nothing}</p>`;
  }
}

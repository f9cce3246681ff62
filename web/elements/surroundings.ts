import type { ReactiveController, ReactiveElement } from "lit";
import { hasMessages, loadMessages } from "../i18n/catalogues.ts";
import { digitStyles, languageOfTag } from "../i18n/languages.ts";
import { packChanges } from "../i18n/packs.ts";
import type { Voice } from "../i18n/words.ts";
import { partChanges } from "../parts/notices.ts";
import { isLight } from "../plot/palette.ts";
import { printing } from "../ui/printing.ts";

interface Surrounded extends ReactiveElement {
  onSurroundings(): void;
}

/** In em, as in layout.css. */
const twoColumns = 52;
/** As in theme.css. */
const padding = 12;

function parentOf(node: Element): Element | undefined {
  return node.parentElement ?? (node.getRootNode() as Partial<ShadowRoot>).host;
}

export function nearestAttribute(element: Element | undefined, name: string): string | undefined {
  return element && (element.getAttribute(name) ?? nearestAttribute(parentOf(element), name));
}

/** Follows what an element takes from the page around it: the language, light or dark, and whether it is in sight. */
export class Surroundings implements ReactiveController {
  voice: Voice = { language: "en" };
  isDark = false;
  isInSight = false;
  /** Whether there is room for only one column. */
  isNarrow = false;
  /** Settles once the messages in the page's language are there. */
  ready: Promise<void> = Promise.resolve();
  #awaited: string | undefined;
  readonly #element: Surrounded;
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #attributes = new MutationObserver(() => this.#look());
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#element.onSurroundings();
    },
    { rootMargin: "100% 0px" },
  );

  readonly #size = new ResizeObserver((entries) => {
    const { width = 0, height = 0 } = entries.at(-1)?.contentRect ?? {};
    if (width === 0) return;
    this.isNarrow = (width - 2 * padding) / height < twoColumns;
    this.#element.requestUpdate();
  });

  /** The ruler is as wide as the element and 1em high. Unlike the element, it keeps its size whatever is drawn. */
  watchRuler = (ruler: Element | undefined): void => {
    this.#size.disconnect();
    if (ruler) this.#size.observe(ruler);
  };

  constructor(element: Surrounded) {
    this.#element = element;
    element.addController(this);
  }

  get hasWords(): boolean {
    return hasMessages(this.voice.language);
  }

  get isChangingLanguage(): boolean {
    return this.#awaited !== undefined;
  }

  /** Whether there is any use in work for it now. */
  get isActive(): boolean {
    return this.isInSight && this.hasWords;
  }

  /** Looks at once, where the observer would tell only after the next frame. */
  checkSight(): boolean {
    const { top, bottom, width } = this.#element.getBoundingClientRect();
    this.isInSight = width > 0 && top < 2 * innerHeight && bottom > -innerHeight;
    this.#element.onSurroundings();
    return this.isInSight;
  }

  hostConnected(): void {
    // Any attribute of any ancestor may be the page's switch for its theme.
    for (let node: Element | undefined = this.#element; node; node = parentOf(node)) {
      this.#attributes.observe(node, { attributes: true });
    }
    this.#scheme.addEventListener("change", this.#look);
    for (const changes of [packChanges, partChanges, printing]) changes.addEventListener("change", this.#look);
    this.#sight.observe(this.#element);
    this.#look();
  }

  hostDisconnected(): void {
    this.#attributes.disconnect();
    this.#scheme.removeEventListener("change", this.#look);
    for (const changes of [packChanges, partChanges, printing]) changes.removeEventListener("change", this.#look);
    this.#sight.disconnect();
    this.isInSight = false;
  }

  #look = (): void => {
    const digits = nearestAttribute(this.#element, "data-digits");
    const language = languageOfTag(nearestAttribute(this.#element, "lang") ?? "") ?? "en";
    const isLoaded = hasMessages(language);
    if (!isLoaded && language !== this.#awaited) this.ready = loadMessages(language).then(this.#look);
    if (isLoaded) this.ready = Promise.resolve();
    this.#awaited = isLoaded ? undefined : language;
    // The language that it has been shown in stays until the next has come.
    const shown = !isLoaded && this.#element.hasUpdated && this.hasWords ? this.voice.language : language;
    this.voice = { language: shown, digits: digitStyles.find((style) => style === digits) };
    // Light text means a dark page, however the page came by it; the system's own setting may not apply to this page.
    const theme = this.#element.getAttribute("theme");
    this.isDark = !printing.isOn && (theme ? theme === "dark" : isLight(getComputedStyle(this.#element).color));
    this.#element.onSurroundings();
  };
}

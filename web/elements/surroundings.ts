import type { ReactiveController, ReactiveElement } from "lit";
import { type DigitStyle, languageOfTag, languages } from "../i18n/languages.ts";
import type { Voice } from "../i18n/words.ts";
import { isLight } from "../plot/palette.ts";

const digitStyles: readonly DigitStyle[] = ["latin", "arabic", "persian"];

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
  readonly #element: ReactiveElement;
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #attributes = new MutationObserver(() => this.#look());
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.#element.requestUpdate();
    },
    { rootMargin: "100% 0px" },
  );

  constructor(element: ReactiveElement) {
    this.#element = element;
    element.addController(this);
  }

  get direction(): "ltr" | "rtl" {
    return languages[this.voice.language].direction;
  }

  /** Looks at once, where the observer would tell only after the next frame. */
  checkSight(): boolean {
    const { top, bottom, width } = this.#element.getBoundingClientRect();
    this.isInSight = width > 0 && top < 2 * innerHeight && bottom > -innerHeight;
    return this.isInSight;
  }

  hostConnected(): void {
    // Any attribute of any ancestor may be the page's switch for its theme.
    for (let node: Element | undefined = this.#element; node; node = parentOf(node)) {
      this.#attributes.observe(node, { attributes: true });
    }
    this.#scheme.addEventListener("change", this.#look);
    this.#sight.observe(this.#element);
    this.#look();
  }

  hostDisconnected(): void {
    this.#attributes.disconnect();
    this.#scheme.removeEventListener("change", this.#look);
    this.#sight.disconnect();
    this.isInSight = false;
  }

  #look = (): void => {
    const digits = nearestAttribute(this.#element, "data-digits");
    this.voice = {
      language: languageOfTag(nearestAttribute(this.#element, "lang") ?? "") ?? "en",
      digits: digitStyles.find((style) => style === digits),
    };
    // Light text means a dark page, however the page came by it; the system's own setting may not apply to this page.
    const theme = this.#element.getAttribute("theme");
    this.isDark = theme ? theme === "dark" : isLight(getComputedStyle(this.#element).color);
    this.#element.requestUpdate();
  };
}

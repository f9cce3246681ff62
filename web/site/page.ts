import { html, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  codesServing,
  guessLanguage,
  isOwnLanguage,
  type LanguageCode,
  languageCodes,
  languageOfTag,
} from "../i18n/languages.ts";
import { localeOf, packedLanguages } from "../i18n/packs.ts";
import { loadSiteMessages, siteText } from "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { missingParts, partChanges } from "../parts/notices.ts";

// What all of the site's pages share.

export function addressSetting(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** Keeps a choice in the address, so that a reload or a copied address has it too. */
export function setAddressSetting(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** Ours, those that have a pack, and any `more`. */
export const offeredLanguages = (...more: LanguageCode[]): LanguageCode[] => [
  ...new Set([...languageCodes, ...packedLanguages(), ...more]),
];

export const languageName = (code: LanguageCode): string =>
  (localeOf(code).packs.length > 0 ? localeOf(code).language : guessLanguage(code)).name;

/** The address may name any language. The browser's own count only if we have words in them. */
export function firstLanguage(): LanguageCode {
  const named = languageOfTag(addressSetting("lang") ?? "");
  const offered = (tag: string): string[] => codesServing(languageOfTag(tag) ?? "", offeredLanguages());
  if (named && !isOwnLanguage(named)) return offered(named)[0] ?? named;
  return [named ?? "", ...navigator.languages].flatMap(offered)[0] ?? "en";
}

/** Waits for the page's messages, and says so if they do not come. */
export async function pageLanguage(): Promise<LanguageCode> {
  const language = firstLanguage();
  const notice = document.body.appendChild(document.createElement("div"));
  partChanges.addEventListener("change", () => render(missingParts(new Words({ language }), /language/), notice));
  await loadSiteMessages(language);
  return language;
}

export function setPageLanguage(language: LanguageCode, title: string): void {
  Object.assign(document.documentElement, { lang: language, dir: localeOf(language).language.direction });
  document.title = title;
}

/** Shows a panel from its heading. The focus alone would show a tall one's middle. */
export function goToPanel(selector: string): void {
  const panel = document.querySelector<HTMLElement>(selector);
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView();
}

export function masthead(
  language: LanguageCode,
  choose: (language: LanguageCode) => void,
  links: unknown = "",
): TemplateResult {
  const onChange = (event: Event): void => {
    const chosen = (event.target as HTMLSelectElement).value as LanguageCode;
    setAddressSetting("lang", chosen);
    void loadSiteMessages(chosen).then(() => addressSetting("lang") === chosen && choose(chosen));
  };
  return html`<header>
    <a class="brand" href="index.html?lang=${language}" lang="en">Plainfit</a>
    <p>${siteText(language, "site.motto")}</p>
    ${links}
    <select aria-label=${siteText(language, "site.language")} @change=${onChange}>
      ${offeredLanguages(language).map(
        (code) =>
          html`<option value=${code} lang=${code} .selected=${live(code === language)}>${languageName(code)}</option>`,
      )}
    </select>
  </header>`;
}

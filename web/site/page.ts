import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type LanguageCode, languageCodes, languageOfTag, languages } from "../i18n/languages.ts";
import { siteText } from "../i18n/site-words.ts";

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

export function firstLanguage(): LanguageCode {
  return [addressSetting("lang") ?? "", ...navigator.languages].map(languageOfTag).find(Boolean) ?? "en";
}

export function setPageLanguage(language: LanguageCode, title: string): void {
  Object.assign(document.documentElement, { lang: language, dir: languages[language].direction });
  document.title = title;
}

export function masthead(
  language: LanguageCode,
  choose: (language: LanguageCode) => void,
  links: unknown = "",
): TemplateResult {
  const onChange = (event: Event): void => {
    const chosen = (event.target as HTMLSelectElement).value as LanguageCode;
    setAddressSetting("lang", chosen);
    choose(chosen);
  };
  return html`<header>
    <a class="brand" href="index.html?lang=${language}" lang="en">Plainfit</a>
    <p>${siteText(language, "site.motto")}</p>
    ${links}
    <select aria-label=${siteText(language, "site.language")} @change=${onChange}>
      ${languageCodes.map((code) => html`<option value=${code} lang=${code} .selected=${live(code === language)}>${languages[code].name}</option>`)}
    </select>
  </header>`;
}

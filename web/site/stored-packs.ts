import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";
import { type LanguageCode, languageOfTag } from "../i18n/languages.ts";
import { type Pack, readPack, setPack } from "../i18n/packs.ts";

// The packs that are being written in this browser. The playground, its builder and the teacher's page use them.

const prefix = "plainfit-language:";

/** None if there is none, if it is damaged, or if storage is forbidden. */
export function storedPack(code: LanguageCode): Pack | undefined {
  try {
    return readPack(parseJson(localStorage.getItem(prefix + code) ?? ""));
  } catch {
    return undefined;
  }
}

/** It is in force even if it cannot be kept; a Problem then says so. */
export function storePack(code: LanguageCode, pack: Pack | undefined): void {
  setPack(prefix + code, pack && { code, pack });
  try {
    if (pack) localStorage.setItem(prefix + code, JSON.stringify(pack));
    else localStorage.removeItem(prefix + code);
  } catch {
    throw new Problem("translate.not-kept");
  }
}

function take(key: string | null): void {
  const code = key?.startsWith(prefix) ? languageOfTag(key.slice(prefix.length)) : undefined;
  const pack = code === undefined ? undefined : storedPack(code);
  if (code) setPack(key, pack && { code, pack });
}

/** Puts them in force, and follows what other tabs do to them. */
export function useStoredPacks(): void {
  addEventListener("storage", ({ key }) => take(key));
  try {
    for (const key of Object.keys(localStorage)) take(key);
  } catch {
    // Where storage is forbidden there are none.
  }
}

/** The packs in a page's `<plainfit-language>` elements, read from its text. */
export function packsOnPage(text: string): [LanguageCode, Pack][] {
  const elements = new DOMParser()
    .parseFromString(text, "text/html")
    .querySelectorAll("plainfit-language[lang] > script");
  return [...elements].map((element) => [
    languageOfTag(element.parentElement?.lang ?? "") ?? "en",
    readPack(parseJson(element.textContent ?? "")),
  ]);
}

/** Otherwise a corrected page would be saved without its language. Gives their codes. */
export function storePacksOnPage(page: string): LanguageCode[] {
  return packsOnPage(page).map(([code, pack]) => {
    const own = storedPack(code);
    storePack(code, { ...pack, ...own, messages: { ...pack.messages, ...own?.messages } });
    return code;
  });
}

import pageKeys from "#generated/page-keys.ts";
import { messagesIn } from "../i18n/catalogues.ts";
import { type LanguageCode, ownLanguageFor } from "../i18n/languages.ts";
import { messageFault } from "../i18n/pack-faults.ts";
import { joinedPack, localeOf } from "../i18n/packs.ts";
import { escapeHtml, inertJson } from "./embedding.ts";

/** The element that gives a page the language's pack, if one is in force. It holds the sound messages that a page would not have anyway. */
export function packHtml(language: LanguageCode): string {
  if (localeOf(language).packs.length === 0) return "";
  const pack = joinedPack(language);
  const own = messagesIn(ownLanguageFor(language));
  const messages = Object.fromEntries(
    pageKeys
      .filter((key) => (pack.messages[key] ?? own[key]) !== own[key] && !messageFault(key, pack.messages[key] ?? ""))
      .map((key) => [key, pack.messages[key]]),
  );
  const json = inertJson({ ...pack, messages }, Number.POSITIVE_INFINITY);
  return `<plainfit-language lang="${escapeHtml(language)}"><script type="application/json">${json}</script></plainfit-language>\n`;
}

import { decode } from "@openpgp/seek-bzip";
import { fromBase64 } from "../document/base64.ts";
import packed from "#generated/messages.ts";
import type { LanguageCode } from "./languages.ts";

const unpack = (text: string): string[] => new TextDecoder().decode(decode(fromBase64(text))).split("\n");
const unpacked = new Map<LanguageCode, Map<string, string | undefined>>();

/** A language's messages by key, unpacked when they are first needed. */
export function catalogueOf(language: LanguageCode): Map<string, string | undefined> {
  const known = unpacked.get(language);
  if (known) return known;
  const texts = unpack(packed.texts[language]);
  const catalogue = new Map(unpack(packed.keys).map((key, place) => [key, texts[place] || undefined]));
  unpacked.set(language, catalogue);
  return catalogue;
}

import { fromBase64 } from "@exodus/bytes/base64.js";
import { inflateSync, strFromU8 } from "fflate";
import packed from "#generated/messages.ts";
import type { LanguageCode } from "./languages.ts";

const unpack = (text: string): string[] => JSON.parse(strFromU8(inflateSync(fromBase64(text))));
const unpacked = new Map<LanguageCode, Map<string, string | undefined>>();

/** A language's messages by key, unpacked when they are first needed. */
export function catalogueOf(language: LanguageCode): Map<string, string | undefined> {
  const known = unpacked.get(language);
  if (known) return known;
  const texts = unpack(packed.texts[language]);
  const catalogue = new Map(unpack(packed.keys).map((key, place) => [key, texts[place] ?? undefined]));
  unpacked.set(language, catalogue);
  return catalogue;
}

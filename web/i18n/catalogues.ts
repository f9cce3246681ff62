import { decode } from "@openpgp/seek-bzip";
import packed from "#generated/messages.ts";
import { fromBase64 } from "../document/base64.ts";
import type { LanguageCode } from "./languages.ts";
import { withPlaceholders } from "./placeholders.ts";

const unpack = (text: string): string[] => new TextDecoder().decode(decode(fromBase64(text))).split("\n");
let places: Map<string, number> | undefined;
const unpacked: Partial<Record<LanguageCode, string[]>> = {};

/** A message as it was written. A language is unpacked when it is first needed. */
export function messageIn(language: LanguageCode, key: string): string | undefined {
  places ??= new Map(unpack(packed.keys).map((each, place) => [each, place]));
  unpacked[language] ??= unpack(packed.texts[language]);
  const text = unpacked[language][places.get(key) ?? -1];
  if (!text) return undefined;
  return language === "en" ? text : withPlaceholders(text, messageIn("en", key) ?? "");
}

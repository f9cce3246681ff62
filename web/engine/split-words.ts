import { lookOf } from "../i18n/look-alikes.ts";
import { directionMarks } from "../i18n/read-number.ts";

// A joiner, an apostrophe or a vowel mark inside a word is part of it, and so is the mark inside a number.
const tokens =
  /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\u200c\u200d]|['\u2019](?=\p{L})|(?<=\p{N})[.,\u066b](?=\p{N}))*|[\p{Sentence_Terminal}\n\u2026]/gu;

/**
 * Makes a function that writes a text as the core takes it (core/data/vocabulary.h). Words that only look alike are one
 * word, in the spelling that the function met first.
 */
export function wordSplitter(): (text: string) => string {
  const spellings = new Map<string, string>();
  const wordFor = (token: string): string => {
    if (!/^[\p{L}\p{N}]/u.test(token)) return ".";
    const look = lookOf(token).replaceAll("\u2019", "'");
    if (!spellings.has(look)) spellings.set(look, token);
    return look === "" ? "" : (spellings.get(look) as string);
  };
  // Most tokens have come before.
  const known = new Map<string, string>();
  return (text) => {
    const words: string[] = [];
    for (const token of text.replace(directionMarks, "").normalize("NFC").toLowerCase().match(tokens) ?? []) {
      const word = known.get(token) ?? (known.set(token, wordFor(token)).get(token) as string);
      if (word !== "" && (word !== "." || (words.at(-1) ?? ".") !== ".")) words.push(word);
    }
    return words.join(" ");
  };
}

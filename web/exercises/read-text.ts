import { haveSameLetters, lookOf } from "../i18n/look-alikes.ts";
import { withLatinDigits } from "../i18n/read-number.ts";

/** Phones type curly quotes and true minus signs, and keyboards their own digits and letters, where an author had others. */
const plain = (text: string): string =>
  withLatinDigits(lookOf(text))
    .replace(/[\u2018\u2019\u201c-\u201e"]/g, "'")
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/\u060c/g, ",")
    .replace(/ ?([^\p{L}\p{M}\p{N} ]) ?/gu, "$1");

const isWords = (text: string): boolean => /^[\p{L}\p{M} '-]+\.?$/u.test(text) && !/^(?:True|False|None)$/.test(text);

/**
 * The author's own spelling of what was typed, if it is one of these. Quotes and the spaces around signs never matter.
 * In plain words, letter case and a full stop do not either.
 */
export function asSpelled(typed: string, spellings: unknown[], isCode: (spelling: string) => boolean): string {
  const texts = spellings.filter((spelling) => typeof spelling === "string");
  const unstopped = (text: string): string => plain(text).replace(/\.$/, "");
  const matches = (spelling: string): boolean =>
    isWords(plain(spelling)) && !isCode(spelling)
      ? haveSameLetters(unstopped(spelling), unstopped(typed))
      : plain(spelling) === plain(typed);
  return texts.find(matches) ?? plain(typed);
}

export const looksLikeCode = (line: string): boolean =>
  /[=[]|[\w_]\(|\w\.[\w_]|^\s*(?:import|from|return|for|while|if|elif|def|class)\b/.test(line);

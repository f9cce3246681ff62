import { basename } from "node:path";
import { Problem } from "../document/message.ts";
import { codePattern, type LanguageCode, languageOfTag } from "../i18n/languages.ts";

export const isPack = (data: unknown): boolean => typeof data === "object" && data !== null && "messages" in data;

export function notALanguage(tag: string): never {
  throw new Problem("problem.not-a-language", { code: { label: tag } });
}

/** Throws a Problem unless it is a language's code. */
export function codeOf(tag: string): LanguageCode {
  const code = languageOfTag(tag);
  return code && codePattern.test(code) ? code : notALanguage(tag);
}

/** A pack's file is named after its language. */
export const codeOfFile = (path: string): LanguageCode => codeOf(basename(path).replace(/\.json$/i, ""));

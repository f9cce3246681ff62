import type { ProgramLanguage } from "./job.ts";

export type TokenKind = "comment" | "string" | "number" | "keyword" | "plain";

const patternOf = (comment: string, quotes: string, keywords: string): RegExp => {
  const strings = [...quotes].map((quote) => `${quote}(?:\\\\.|[^${quote}\\\\])*${quote}`).join("|");
  return new RegExp(
    `(${comment})|(${strings})|(\\b\\d+(?:\\.\\d+)?\\b)|\\b(${keywords.replaceAll(" ", "|")})\\b|\\w+|[^]`,
    "g",
  );
};

const patterns: Record<ProgramLanguage, RegExp> = {
  python: patternOf(
    "#.*",
    "\"'",
    "and as break class continue def elif else False for from if import in is lambda None not or return True while with",
  ),
  javascript: patternOf(
    "//.*|/\\*.*?\\*/",
    "\"'`",
    "break class const continue else false for function if in let new null of return this true undefined var while",
  ),
};
const kinds: TokenKind[] = ["comment", "string", "number", "keyword"];

/** Enough to colour one line of a short listing. A general highlighter would be a tenth of the whole download. */
export const tokensOf = (line: string, language: ProgramLanguage): { text: string; kind: TokenKind }[] =>
  [...line.matchAll(patterns[language])].map(([text, ...groups]) => ({
    text,
    kind: kinds[groups.findIndex(Boolean)] ?? "plain",
  }));

/** For a listing that does not say. Python has no such line ends or words. */
export const languageOfCode = (code: string): ProgramLanguage =>
  /^\s*(?:function|const|let)\s|=>|console\.log|\)\s*\{\s*$/m.test(code) ? "javascript" : "python";

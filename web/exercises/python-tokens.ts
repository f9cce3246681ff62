export type TokenKind = "comment" | "string" | "number" | "keyword" | "plain";

const keywords =
  "and|as|break|class|continue|def|elif|else|False|for|from|if|import|in|is|lambda|None|not|or|return|True|while|with";
const token = new RegExp(
  `(#.*)|("(?:\\\\.|[^"\\\\])*"|'(?:\\\\.|[^'\\\\])*')|(\\b\\d+(?:\\.\\d+)?\\b)|\\b(${keywords})\\b|\\w+|[^]`,
  "g",
);
const kinds: TokenKind[] = ["comment", "string", "number", "keyword"];

/** Enough to colour one line of a short Python listing. A general highlighter would be a tenth of the whole download. */
export const pythonTokens = (line: string): { text: string; kind: TokenKind }[] =>
  [...line.matchAll(token)].map(([text, ...groups]) => ({ text, kind: kinds[groups.findIndex(Boolean)] ?? "plain" }));

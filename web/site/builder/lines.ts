import type { Text } from "../../exercises/common.ts";

// The builder has one field for a list of texts, with a line for each.

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Line by line, each in every language that has that line. */
export function byLine(texts: Record<string, string>): Record<string, string>[] {
  const lines: Record<string, string>[] = [];
  for (const [language, text] of Object.entries(texts)) {
    for (const [index, line] of linesOf(text).entries()) lines[index] = { ...lines[index], [language]: line };
  }
  return lines;
}

/** Several texts as lines, in each language. A plain string is taken to be in `language`. */
export function asLines(texts: Text[], language: string, prefixOf = (_: number): string => ""): Record<string, string> {
  const all = texts.map((text) => (typeof text === "string" ? { [language]: text } : text));
  const languages = [...new Set(all.flatMap((text) => Object.keys(text)))];
  const lineIn = (own: string, index: number): string => {
    const text = all[index]?.[own] ?? (typeof texts[index] === "string" ? texts[index] : "");
    return prefixOf(index) + text.replace(/\s*\n\s*/g, " ");
  };
  return Object.fromEntries(languages.map((own) => [own, all.map((_, index) => lineIn(own, index)).join("\n")]));
}

/** The languages in which something has been written, if any. */
export function filled(texts: Record<string, string>): Record<string, string> | undefined {
  const entries = Object.entries(texts).filter(([, text]) => text.trim() !== "");
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

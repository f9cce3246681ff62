import * as v from "valibot";
import { lookOf } from "../../i18n/look-alikes.ts";
import { directionMarks } from "../../i18n/read-number.ts";
import type { Words } from "../../i18n/words.ts";

/** A predicate and then its arguments, as in ["part", "?x", "handle"]. */
export const atom = v.array(v.string());
export type Atom = v.InferOutput<typeof atom>;

// biome-ignore lint/suspicious/noThenProperty: it is the document's key, and a rule is never awaited.
export const ruleSchema = v.object({ if: v.array(atom), then: atom });

export function ruleWith(conditions: Atom[], conclusion: Atom): v.InferOutput<typeof ruleSchema> {
  // biome-ignore lint/suspicious/noThenProperty: as above.
  return { if: conditions, then: conclusion };
}

export function written(words: Words, [predicate = "", ...terms]: Atom): string {
  // Each name is kept apart, or two that run from right to left would change places.
  const nameOf = (name: string): string =>
    words.language.direction === "rtl" ? `\u2068${words.text(name)}\u2069` : words.text(name);
  return terms.length > 0 ? `${nameOf(predicate)}(${terms.map(nameOf).join(", ")})` : nameOf(predicate);
}

/**
 * Statements as people type them: set apart by commas, semicolons or lines, in any script. None if something is left over.
 * `known` are the names so far, which may be shown in the learner's language.
 */
export function readStatements(words: Words, typed: string, known: string[]): Atom[] | undefined {
  const text = typed
    .normalize("NFKC")
    .replace(directionMarks, "")
    .replace(/[\u060c\u061b;\r]/g, ",")
    .replaceAll("\u061f", "?");
  const nameOf = (shown: string): string => {
    const name = shown.trim().replace(/\s+/g, " ");
    return known.find((each) => lookOf(words.text(each)) === lookOf(name)) ?? name;
  };
  const atoms: Atom[] = [];
  const rest = text.replace(
    /([^(),\n]*[^\s(),])[ \t]*(?:\(([^()\n]*)\))?[ \t.]*(?=[,\n]|$)/g,
    (_, predicate: string, terms = "") => {
      atoms.push([predicate, ...(terms.trim() === "" ? [] : terms.split(","))].map(nameOf));
      return "";
    },
  );
  const isSound = (atom: Atom): boolean => !atom.includes("") && !atom[0]?.startsWith("?");
  return /^[\s,]*$/.test(rest) && atoms.every(isSound) ? atoms : undefined;
}

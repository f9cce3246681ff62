import { valueAt } from "../document/changes.ts";
import { Problem } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";
import { toPlaces } from "../i18n/write-number.ts";
import type { Figure } from "../markdown/references.ts";

function valuesOf({ pointer, format }: Figure, facts: unknown): unknown[] {
  const value = valueAt(facts, pointer);
  if (value === undefined || value === null || (typeof value === "object" && !Array.isArray(value)))
    throw new Problem("problem.pointer", { path: { label: pointer } });
  return [value].flat().map((item) => (format === "rows" ? Number(item) + 1 : item));
}

/** As a program prints it, and as a claim is written. */
export function plainFigure(figure: Figure, facts: unknown): string {
  const { format = "", claim, written } = figure;
  const plain = (value: unknown): string => {
    if (typeof value !== "number") return String(value);
    return format === "%"
      ? toPlaces(100 * value, 0)
      : /\d/.test(format)
        ? toPlaces(value, Number(format))
        : String(Number(value.toPrecision(10)));
  };
  const found = valuesOf(figure, facts).map(plain).join(", ");
  if (claim !== undefined && claim !== found)
    throw new Problem("problem.figure-untrue", { figure: { label: written }, value: { label: found } });
  return found;
}

export function wordedFigure(figure: Figure, facts: unknown, words: Words): string {
  plainFigure(figure, facts);
  const { format = "" } = figure;
  const worded = (value: unknown): string => {
    if (typeof value !== "number") return words.label(value);
    return format === "%"
      ? words.percent(value)
      : /\d/.test(format)
        ? words.fixed(value, Number(format))
        : words.number(value);
  };
  const parts = valuesOf(figure, facts).map(worded);
  return parts.join(`${parts.some((part) => part.includes(",")) ? ";" : words.language.comma} `);
}

import { html, nothing, type TemplateResult } from "lit";
import { valueAt } from "../document/changes.ts";
import type { Posed } from "../engine/protocol.ts";
import { rightToLeftLetters, withSumsIsolated } from "../i18n/isolate-sums.ts";
import { primaryOf } from "../i18n/languages.ts";
import type { Words } from "../i18n/words.ts";
import { placeholder, type Text, textIn } from "./common.ts";
import type { Marked } from "./examiner.ts";

/** One variant of an exercise, for one reader. */
export interface Asked<Own = Precise> {
  words: Words;
  exercise: Own;
  posed: Posed;
}

interface Precise {
  decimals?: number | undefined;
  tolerance?: number | undefined;
}

/** What the form for one kind of exercise sees, and how it answers. */
export interface AnswerSheet<Own = Precise> extends Asked<Own> {
  draft: unknown;
  /** The marks for the draft as it stands. */
  marked: Marked | undefined;
  /** Whether the answer is out: solved or given up. */
  isOver: boolean;
  write(draft: unknown): void;
  /** Another language, to show under each of the author's texts that has it. */
  beside?: Words | undefined;
}

export const listIn = <Item>(draft: unknown): Item[] => (Array.isArray(draft) ? draft : []);

const codePiece = /(`[^`]+`)/;

/** An author's text as plain text. `{/queries/0/0}` stands for that value of the variant's experiment. */
export function plainly({ words, posed }: Pick<AnswerSheet, "words" | "posed">, written: Text): string {
  const { text } = textIn(written, words.code);
  const mayTurn = words.language.direction === "rtl" || rightToLeftLetters.test(text);
  const pieces = text
    .split(codePiece)
    .map((piece, index) => (mayTurn && index % 2 === 0 ? withSumsIsolated(piece) : piece));
  return pieces.join("").replace(placeholder, (whole, pointer: string) => {
    const value = valueAt(posed.experiment, pointer);
    return value === undefined ? whole : words.mention([value].flat().map((label) => ({ label })));
  });
}

function withCodeApart(sheet: Pick<AnswerSheet, "words" | "posed">, written: Text): TemplateResult {
  const { language } = textIn(written, sheet.words.code);
  const pieces = plainly(sheet, written)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((piece, index) => (index % 2 === 1 ? html`<code dir="ltr">${piece}</code>` : piece));
  const isForeign = primaryOf(language) !== primaryOf(sheet.words.messageLanguage);
  return html`<span class="authored" lang=${isForeign ? language : nothing} dir=${isForeign || typeof written === "string" ? "auto" : nothing}>${pieces}</span>`;
}

/** The same as `plainly`, with `code` in backticks set apart. */
export function authored(sheet: Pick<AnswerSheet, "words" | "posed" | "beside">, written: Text): TemplateResult {
  const { beside, words, posed } = sheet;
  const other = beside && textIn(written, beside.code);
  if (!other || primaryOf(other.language) !== primaryOf(beside.code) || other.text === textIn(written, words.code).text)
    return withCodeApart(sheet, written);
  return html`<span>${withCodeApart(sheet, written)}
    <span class="second" lang=${beside.code} dir=${beside.language.direction}>${withCodeApart({ words: beside, posed }, written)}</span></span>`;
}

export const reasonFor = (sheet: AnswerSheet, reason: Text | undefined, isDue: boolean): unknown =>
  reason && isDue ? html`<p class="reason">${authored(sheet, reason)}</p>` : nothing;

export function partMark({ words, marked }: AnswerSheet, part: number): unknown {
  const verdict = marked?.parts[part];
  if (!verdict) return nothing;
  return html`<span class="mark ${verdict}">${verdict === "incorrect" ? "✗" : "✓"}
    <span class=${verdict === "follows" ? "" : "unseen"}>${words.say(`part.${verdict}`)}</span></span>`;
}

export function typedField(
  label: string,
  text: unknown,
  write: (text: string) => void,
  kind: "number" | "text" | "code",
): TemplateResult {
  return html`<input type="text" class=${kind} dir=${kind === "text" ? "auto" : "ltr"} aria-label=${label} autocomplete="off" autocapitalize="off"
    spellcheck="false" .value=${String(text ?? "")} @input=${(event: Event) => write((event.target as HTMLInputElement).value)} />`;
}

export function precisionHint({ words, exercise }: AnswerSheet): TemplateResult {
  const { tolerance, decimals } = exercise;
  const rounding =
    decimals === undefined ? words.say("exercise.usual-decimals") : words.say("exercise.decimals", { count: decimals });
  return html`<p class="hint">${tolerance === undefined ? rounding : words.say("exercise.tolerance", { tolerance })}</p>`;
}

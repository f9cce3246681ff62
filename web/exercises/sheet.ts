import { html, nothing, type TemplateResult } from "lit";
import { valueAt } from "../document/changes.ts";
import type { Posed } from "../engine/protocol.ts";
import { rightToLeftLetters, withSumsIsolated } from "../i18n/isolate-sums.ts";
import { primaryOf } from "../i18n/languages.ts";
import type { Words } from "../i18n/words.ts";
import { placeholder, type Text, textIn } from "./common.ts";
import type { Marked } from "./marked.ts";
import { isOwnPicture, type Piece, piecesOf } from "./markup.ts";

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
  /** For a part that is answered by changing the experiment. */
  widgetOfPart?(part: number): unknown;
}

export const listIn = <Item>(draft: unknown): Item[] => (Array.isArray(draft) ? draft : []);

type Reader = Pick<AnswerSheet, "words" | "posed">;

/** `{/queries/0/0}` stands for that value of the variant's experiment. It is put in last, so a cell is never markup. */
function filledIn({ words, posed }: Reader, { kind, text }: Piece, mayTurn: boolean): string {
  const isTex = kind === "math" || kind === "display";
  return (mayTurn && !isTex && kind !== "code" ? withSumsIsolated(text) : text).replace(
    placeholder,
    (whole, pointer: string) => {
      const value = valueAt(posed.experiment, pointer);
      if (value === undefined) return whole;
      const worded = words.mention([value].flat().map((label) => ({ label })));
      return isTex ? `{\\text{${worded.replace(/[\\{}$&#^_%~]|\p{Cf}/gu, "")}}}` : worded;
    },
  );
}

function filledPieces(reader: Reader, written: Text): Piece[] {
  const { text } = textIn(written, reader.words.code);
  const mayTurn = reader.words.language.direction === "rtl" || rightToLeftLetters.test(text);
  return piecesOf(text).map((piece) => ({ ...piece, text: filledIn(reader, piece, mayTurn) }));
}

/** An author's text without its markup. */
export const plainly = (reader: Reader, written: Text): string =>
  filledPieces(reader, written)
    .map(({ text }) => text)
    .join("");

function drawn({ kind, text, address = "" }: Piece): unknown {
  if (kind === "code") return html`<code dir="ltr">${text}</code>`;
  if (kind === "strong") return html`<strong>${text}</strong>`;
  if (kind === "emphasis") return html`<em>${text}</em>`;
  if (kind === "picture")
    return isOwnPicture(address) ? html`<img src=${address} alt=${text} />` : `![${text}](${address})`;
  return kind === "plain" ? text : html`<plainfit-formula class=${kind} dir="ltr" tex=${text}></plainfit-formula>`;
}

function withMarkup(reader: Reader, written: Text): TemplateResult {
  const { language } = textIn(written, reader.words.code);
  const isForeign = primaryOf(language) !== primaryOf(reader.words.messageLanguage);
  const direction = isForeign || typeof written === "string" ? "auto" : nothing;
  const pieces = filledPieces(reader, written).map(drawn);
  return html`<span class="authored" lang=${isForeign ? language : nothing} dir=${direction}>${pieces}</span>`;
}

/** An author's text, with its code, formulas, emphasis and pictures. */
export function authored(sheet: Pick<AnswerSheet, "words" | "posed" | "beside">, written: Text): TemplateResult {
  const { beside, words, posed } = sheet;
  const other = beside && textIn(written, beside.code);
  if (!other || primaryOf(other.language) !== primaryOf(beside.code) || other.text === textIn(written, words.code).text)
    return withMarkup(sheet, written);
  return html`<span>${withMarkup(sheet, written)}
    <span class="second" lang=${beside.code}
      dir=${beside.language.direction}>${withMarkup({ words: beside, posed }, written)}</span></span>`;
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
  return html`<input type="text" class=${kind} dir=${kind === "text" ? "auto" : "ltr"} aria-label=${label}
    autocomplete="off" autocapitalize="off"
    spellcheck="false" .value=${String(text ?? "")}
    @input=${(event: Event) => write((event.target as HTMLInputElement).value)} />`;
}

export function precisionHint({ words, exercise }: AnswerSheet): TemplateResult {
  const { tolerance, decimals } = exercise;
  const rounding =
    decimals === undefined ? words.say("exercise.usual-decimals") : words.say("exercise.decimals", { count: decimals });
  return html`<p class="hint">${
    tolerance === undefined ? rounding : words.say("exercise.tolerance", { tolerance })
  }</p>`;
}

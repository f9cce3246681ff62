import type { MessageKey } from "#generated/message-keys.ts";
import { columnIndex } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Argument, Arguments, Formula, Message } from "../document/message.ts";
import { messagesIn } from "./catalogues.ts";
import { fillMessage } from "./fill-message.ts";
import { digitsOf } from "./formula-digits.ts";
import {
  codesServing,
  type DigitStyle,
  isOwnLanguage,
  type Language,
  type LanguageCode,
  ownLanguageFor,
} from "./languages.ts";
import { localeOf, localeWith, type Pack } from "./packs.ts";
import { toColumnPrecision } from "./precision.ts";
import { type Reading, readNumber } from "./read-number.ts";
import { writeFormula } from "./write-formula.ts";
import { grouped, localised, type NumberStyle, toPlaces, toSignificant } from "./write-number.ts";

export type { MessageKey };

/** A sentence in pieces, so that a page can set its arithmetic apart. */
export type Part = string | { formula: string };

export interface Voice {
  language: LanguageCode;
  digits?: DigitStyle | undefined;
  /** In place of the page's packs. */
  packs?: Pack[] | undefined;
  /** Gives amounts their precision, and names and labels their wording. */
  experiment?: Experiment | undefined;
}

const longestList = 12;
const longestLabel = 80;
const noValue = "\u2014";
const rightToLeftLetters = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Words messages, numbers and names in one language. All that it returns is plain text. */
export class Words {
  /** For the translator's page, which lists the messages that its preview shows. */
  static onSaid: ((language: LanguageCode, key: string) => void) | undefined;
  readonly code: LanguageCode;
  readonly language: Language;
  readonly #packs: Pack[];
  readonly #style: NumberStyle;
  readonly #experiment: Experiment | undefined;
  readonly #wording: Record<string, string> | undefined;

  constructor({ language, digits, packs, experiment }: Voice) {
    this.code = language;
    const locale = packs ? localeWith(language, packs) : localeOf(language);
    this.language = locale.language;
    this.#packs = locale.packs;
    this.#style = { digits: digits ?? this.language.digits, decimalMark: this.language.decimalMark };
    this.#experiment = experiment;
    const [worded = ""] = codesServing(language, Object.keys(experiment?.wording ?? {}));
    this.#wording = experiment?.wording?.[worded];
  }

  /** The language that most messages come out in. */
  get messageLanguage(): LanguageCode {
    const isTranslated =
      isOwnLanguage(this.code) || this.#packs.some(({ messages }) => Object.keys(messages).length > 0);
    return isTranslated ? this.code : "en";
  }

  say(code: MessageKey, args: Arguments = {}): string {
    return this.tell({ code, args });
  }

  tell(message: Message): string {
    return this.#flat(this.parts(message));
  }

  parts({ code, args }: Message): Part[] {
    Words.onSaid?.(this.code, code);
    const word = (argument: Argument): Part[] => this.#worded(argument);
    const own = ownLanguageFor(this.code);
    const source = messagesIn(own)[code];
    if (source === undefined) throw new Error(`There is no message ${code} in ${own}`);
    for (const { messages } of this.#packs) {
      const translation = messages[code];
      try {
        if (translation?.trim() && translation !== source) return fillMessage(translation, args, this.code, word);
      } catch {
        // A learner is better served by the next best. `plainfit check` tells the translator.
      }
    }
    const parts = fillMessage(source, args, own, word);
    // Among right-to-left text, an English sentence would have its full stop at the wrong end.
    const mustKeepOrder = own === "en" && this.language.direction === "rtl" && (parts.length > 1 || /\W$/.test(source));
    return mustKeepOrder ? ["\u2066", ...parts, "\u2069"] : parts;
  }

  /** Any argument by itself. */
  mention(argument: Argument): string {
    return this.#flat(this.#worded(argument));
  }

  /** A computed number, rounded for reading. */
  number(value: number | null | undefined, extraDigits = 0): string {
    return this.#written(value, (finite) => toSignificant(finite, extraDigits));
  }

  fixed(value: number, places: number): string {
    return this.#written(value, (finite) => toPlaces(finite, places));
  }

  amount(value: number | null, column: string): string {
    return this.#written(value, (finite) => this.#inAscii(finite, column));
  }

  #inAscii(value: number, column: string | undefined, extraDigits = 0): string {
    const table = this.#experiment?.table;
    const index = table ? columnIndex(table, column) : -1;
    return table && index >= 0
      ? toColumnPrecision(value, table, index, extraDigits)
      : toSignificant(value, extraDigits);
  }

  percent(share: number | null | undefined): string {
    if (typeof share !== "number") return noValue;
    // Rounding must not turn 199 of 200 into a perfect score.
    const places = Math.min(share, 1 - share) > 0 && Math.min(share, 1 - share) < 0.01 ? 2 : 0;
    const sign = this.#style.digits === "latin" ? "%" : "\u066a";
    return this.#leftToRight(localised(toPlaces(share * 100, places), this.#style) + sign);
  }

  /** A cell, name or label in full and with no invisible marks, as it stands in a field. */
  text(cell: unknown): string {
    if (cell === null || cell === undefined) return "";
    if (typeof cell === "number") return localised(String(cell).replace("+", ""), this.#style);
    const text = typeof cell === "object" ? noValue : String(cell);
    return this.#wording && Object.hasOwn(this.#wording, text) ? (this.#wording[text] ?? text) : text;
  }

  /** The same for running text: cut short if long, and kept from changing places with its neighbours. */
  label(cell: unknown): string {
    if (cell === null || cell === undefined) return noValue;
    const full = this.text(cell);
    const text = full.length > longestLabel ? `${full.slice(0, longestLabel)}\u2026` : full;
    if (typeof cell === "number") return this.#leftToRight(text);
    return this.#mixesDirections(text) ? `\u2068${text}\u2069` : text;
  }

  read(text: string): Reading {
    return readNumber(text, this.#style.decimalMark);
  }

  #mixesDirections(text: string): boolean {
    return this.language.direction === "rtl" || rightToLeftLetters.test(text);
  }

  #leftToRight(text: string): string {
    return this.#mixesDirections(text) ? `\u2066${text}\u2069` : text;
  }

  #written(value: number | null | undefined, inAscii: (finite: number) => string): string {
    if (typeof value !== "number" || !Number.isFinite(value)) return noValue;
    return this.#leftToRight(localised(grouped(inAscii(value)), this.#style));
  }

  #flat(parts: Part[]): string {
    return parts.map((part) => (typeof part === "string" ? part : this.#leftToRight(part.formula))).join("");
  }

  #formula(formula: Formula): string {
    const digits = digitsOf(formula, (value, token, extra) => this.#inAscii(value, Object(token).unit, extra));
    const operand = (token: Argument, place: number): string => {
      const ascii = digits[place];
      return ascii === undefined ? this.mention(token) : this.#written(0, () => ascii);
    };
    return writeFormula(formula.formula, operand, (power) =>
      this.#style.digits === "latin" ? undefined : this.number(power),
    );
  }

  #worded(argument: Argument): Part[] {
    if (typeof argument === "number") return [this.number(argument)];
    if (typeof argument !== "object" || argument === null) return [this.label(argument)];
    if (Array.isArray(argument)) return this.#list(argument);
    if ("formula" in argument) return [{ formula: this.#formula(argument) }];
    if ("row" in argument) return [this.label(argument.row + 1)];
    if ("amount" in argument) return [this.amount(argument.amount, argument.unit)];
    if ("term" in argument) return this.parts({ code: argument.term, args: argument.args ?? {} });
    if ("label" in argument) return [this.label(argument.label)];
    const column = this.label(argument.column);
    return [argument.is === undefined ? column : `[${column} = ${this.label(argument.is)}]`];
  }

  #list(items: Argument[]): Part[] {
    if (items.length === 0) return [noValue];
    const worded = items.slice(0, longestList).map((item) => this.#worded(item));
    if (items.length > longestList) worded.push(["\u2026"]);
    const hasCommas = worded.some((parts) => this.#flat(parts).includes(","));
    const separator = `${hasCommas ? ";" : this.language.comma} `;
    return worded.flatMap((parts, index) => (index > 0 ? [separator, ...parts] : parts));
  }
}

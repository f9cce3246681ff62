import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
import type { Argument, Arguments } from "../document/message.ts";
import type { LanguageCode } from "./languages.ts";

const parsed = new Map<string, MessageFormatElement[]>();
const pluralRules = new Map<string, Intl.PluralRules>();
const noFormats: Formats = { number: {}, date: {}, time: {} };

/** Throws if it is no ICU message. An apostrophe is always itself, where ICU would take l'{name} for a quotation. */
export function parseMessage(source: string): MessageFormatElement[] {
  const elements = parsed.get(source) ?? parse(source.replace(/''?/g, "''"), { ignoreTag: true });
  parsed.set(source, elements);
  return elements;
}

function pluralRulesOf(language: LanguageCode, options?: Intl.PluralRulesOptions): Intl.PluralRules {
  const key = `${language} ${options?.type}`;
  const rules = pluralRules.get(key) ?? new Intl.PluralRules([language, "en"], options);
  pluralRules.set(key, rules);
  return rules;
}

/** FormatJS chooses a branch by its text, and hands it back whole where it is to be shown. */
class Mention {
  readonly argument: Argument;

  constructor(argument: Argument) {
    this.argument = argument;
  }

  toString(): string {
    return String(this.argument);
  }
}

/** An ICU message's text, with `word(argument)` for each argument. */
export function fillMessage<Piece>(
  source: string,
  args: Arguments,
  language: LanguageCode,
  word: (argument: Argument) => Piece[],
): (Piece | string)[] {
  const formatters = {
    getPluralRules: (_: unknown, options?: Intl.PluralRulesOptions) => pluralRulesOf(language, options),
    getNumberFormat: () => ({ format: (count: unknown) => word(Number(count)).join("") }),
  } as unknown as Formatters;
  const mentions = Object.fromEntries(
    Object.entries(args).map(([name, argument]) => [name, new Mention(argument ?? null)]),
  );
  return formatToParts<Mention>(
    parseMessage(source),
    language,
    formatters,
    noFormats,
    mentions,
    undefined,
    source,
  ).flatMap(({ value }): (Piece | string)[] => (typeof value === "string" ? [value] : word(value.argument)));
}

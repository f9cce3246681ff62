import parse, { type Token } from "format-message-parse";
import type { Argument, Arguments } from "../document/message.ts";
import type { LanguageCode } from "./languages.ts";

const parsed = new Map<string, Token[]>();
const pluralRules = new Map<LanguageCode, Intl.PluralRules>();

function pluralFormOf(count: number, language: LanguageCode): string {
  const rules = pluralRules.get(language) ?? new Intl.PluralRules([language, "en"]);
  pluralRules.set(language, rules);
  return rules.select(count);
}

/** An ICU message's text, with `word(argument)` for each argument. It knows `plural` and `select`. */
export function fillMessage<Piece>(
  source: string,
  args: Arguments,
  language: LanguageCode,
  word: (argument: Argument) => Piece[],
): (Piece | string)[] {
  const fill = (tokens: Token[] = [], count: Argument = null): (Piece | string)[] =>
    tokens.flatMap((token) => {
      if (typeof token === "string") return token;
      if (token[0] === "#") return word(count);
      if (!(token[0] in args)) throw new Error(`${token[0]} is missing for: ${source}`);
      const argument = args[token[0]] ?? null;
      if (token[1] === "select") return fill(token[2][String(argument)] ?? token[2].other);
      if (token[1] !== "plural") return word(argument);
      const forms = token[3];
      return fill(forms[`=${argument}`] ?? forms[pluralFormOf(Number(argument), language)] ?? forms.other, argument);
    });
  if (!parsed.has(source)) parsed.set(source, parse(source));
  return fill(parsed.get(source));
}

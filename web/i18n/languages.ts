export const digitStyles = ["latin", "arabic", "persian"] as const;
export type DigitStyle = (typeof digitStyles)[number];

export interface Language {
  /** The language's name for itself. */
  name: string;
  direction: "ltr" | "rtl";
  digits: DigitStyle;
  /** The decimal mark that goes with Latin digits. */
  decimalMark: "." | ",";
  comma: string;
  /** What sets the cells of a CSV file apart, for a spreadsheet in this language. */
  listSeparator: "," | ";";
}

// Stated here rather than asked of Intl: Chromium has no Sorani number or list formats and silently uses others.
export const languages = {
  en: { name: "English", direction: "ltr", digits: "latin", decimalMark: ".", comma: ",", listSeparator: "," },
  ckb: { name: "کوردیی ناوەندی", direction: "rtl", digits: "arabic", decimalMark: ".", comma: "،", listSeparator: "," },
  ar: { name: "العربية", direction: "rtl", digits: "latin", decimalMark: ".", comma: "،", listSeparator: ";" },
  fa: { name: "فارسی", direction: "rtl", digits: "persian", decimalMark: ".", comma: "،", listSeparator: "," },
  bg: { name: "Български", direction: "ltr", digits: "latin", decimalMark: ",", comma: ",", listSeparator: ";" },
  nl: { name: "Nederlands", direction: "ltr", digits: "latin", decimalMark: ",", comma: ",", listSeparator: ";" },
} as const satisfies Record<string, Language>;

/** One of the languages that come with Plainfit. */
export type OwnLanguage = keyof typeof languages;
export const languageCodes = Object.keys(languages) as OwnLanguage[];

/** Any language's tag, such as `tr` or `pt-BR`. */
export type LanguageCode = string;
export const codePattern = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/;

/** The code for a tag as pages write it, such as `NL_be`. None if it names no language. */
export function languageOfTag(tag: string): LanguageCode | undefined {
  const [primary = "", ...rest] = tag
    .trim()
    .replace(/^ku[-_](arab|iq|ir)/i, "ckb")
    .split(/[-_]/);
  const [plain, full] = [primary.toLowerCase(), [primary.toLowerCase(), ...rest].join("-")];
  if (!codePattern.test(plain)) return undefined;
  try {
    Intl.getCanonicalLocales(full);
    return full;
  } catch {
    return plain;
  }
}

export const primaryOf = (code: LanguageCode): string => code.toLowerCase().split("-")[0] ?? "";

/** Whose messages stand in where a pack has none. */
export const ownLanguageFor = (code: LanguageCode): OwnLanguage =>
  languageCodes.find((own) => own === primaryOf(code)) ?? "en";

export const isOwnLanguage = (code: LanguageCode): boolean => ownLanguageFor(code) === primaryOf(code);

/** Those of the codes that serve for a language, the best first: its own, its parents', and then any of its kin. */
export function codesServing(language: LanguageCode, codes: string[]): string[] {
  const closeness = (code: string): number =>
    `${language}-`.toLowerCase().startsWith(`${code}-`.toLowerCase()) ? code.length : 0;
  return codes.filter((code) => primaryOf(code) === primaryOf(language)).sort((a, b) => closeness(b) - closeness(a));
}

/** Whether it is written as codes usually are, and the system has heard of the language. */
export const isKnownLanguage = (code: string): boolean =>
  /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(code) &&
  new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(primaryOf(code)) !== undefined;

/** A first guess at how a language is written, from what the browser or Node knows. */
export function guessLanguage(code: LanguageCode): Language {
  if (isOwnLanguage(code)) return languages[ownLanguageFor(code)];
  const name = new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? code;
  const { script = "" } = new Intl.Locale(code).maximize();
  const hasComma = new Intl.NumberFormat([code, "en"], { numberingSystem: "latn" }).format(0.5).includes(",");
  return {
    name: name.replace(/^./u, (first) => first.toLocaleUpperCase(code)),
    direction: ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"].includes(script) ? "rtl" : "ltr",
    digits: "latin",
    decimalMark: hasComma ? "," : ".",
    comma: script === "Arab" ? "،" : ",",
    listSeparator: hasComma ? ";" : ",",
  };
}

export type DigitStyle = "latin" | "arabic" | "persian";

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

export type LanguageCode = keyof typeof languages;
export const languageCodes = Object.keys(languages) as LanguageCode[];

/** The language of a tag such as `nl-BE`, if it is one of ours. */
export function languageOfTag(tag: string): LanguageCode | undefined {
  const primary = tag
    .toLowerCase()
    .replace(/^ku[-_](arab|iq|ir)/, "ckb")
    .split(/[-_]/)[0];
  return languageCodes.find((code) => code === primary);
}

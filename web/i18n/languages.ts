export type DigitStyle = "latin" | "arabic" | "persian";

export interface Language {
  /** The language's name for itself. */
  name: string;
  direction: "ltr" | "rtl";
  digits: DigitStyle;
  /** The decimal mark that goes with Latin digits. */
  decimalMark: "." | ",";
  comma: string;
}

// Stated here rather than asked of Intl: Chromium has no Sorani number or list formats and silently uses others.
export const languages = {
  en: { name: "English", direction: "ltr", digits: "latin", decimalMark: ".", comma: "," },
  ckb: { name: "کوردیی ناوەندی", direction: "rtl", digits: "arabic", decimalMark: ".", comma: "،" },
  ar: { name: "العربية", direction: "rtl", digits: "latin", decimalMark: ".", comma: "،" },
  fa: { name: "فارسی", direction: "rtl", digits: "persian", decimalMark: ".", comma: "،" },
  bg: { name: "Български", direction: "ltr", digits: "latin", decimalMark: ",", comma: "," },
  nl: { name: "Nederlands", direction: "ltr", digits: "latin", decimalMark: ",", comma: "," },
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

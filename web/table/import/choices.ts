/** Every question that a file can raise, with its answers. The page's preview and the command's options set the same. */
export const questions = {
  encoding: ["utf-8", "windows-1252", "windows-1251", "windows-1256", "utf-16le", "iso-8859-6", "koi8-r", "macintosh"],
  prose: ["yes", "no"],
  delimiter: ["tab", "semicolon", "bar", "arabic-comma", "comma", "space", "none"],
  header: ["yes", "no"],
  decimal: ["point", "comma"],
  slash: ["decimal", "fraction"],
  dates: ["day-first", "month-first"],
  totals: ["drop", "keep"],
  units: ["drop", "keep"],
  foot: ["drop", "keep"],
  na: ["empty", "keep"],
  placeholders: ["empty", "keep"],
  missing: ["leave-out", "fill"],
} as const;

export type Question = keyof typeof questions;

export type Choices = { -readonly [Name in Exclude<Question, "encoding">]?: (typeof questions)[Name][number] } & {
  encoding?: string;
  sheet?: string;
  /** How many lines to pass over at the top. */
  skip?: number;
  /** Columns to read as labels whatever they look like. */
  labels?: string[];
  /** Columns to read as numbers. A cell that is none counts as empty. */
  numbers?: string[];
};

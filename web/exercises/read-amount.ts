import { Problem } from "../document/message.ts";
import { isOwnLanguage, primaryOf } from "../i18n/languages.ts";
import { haveSameLetters } from "../i18n/look-alikes.ts";
import { multiplesIn, percentWordsIn } from "../i18n/number-words.ts";
import { withLatinDigits } from "../i18n/read-number.ts";
import type { Words } from "../i18n/words.ts";

// A number as a learner writes an answer: 5/6, 83%, 1.5 × 10^5, k = 3 or 52 minutes.

const name = /^[\p{L}\p{M}\p{No}_ ]*[=\u2248~]\s*/u;
const unit = /^\p{Sc}\s*|\s*[\p{L}\p{Sc}\u00b0][\p{L}\p{M}\p{Sc}\u00b0\u00b2\u00b3\u200c/. ]*$/gu;
/** These words are no units: they change the number. Which way is not sure, since a column may itself be in thousands. */
const multiple =
  /\d\s*(?:[kKMB]\b|(?:bn|ml[nd]|hundred|thousand|[mb]illion|honderd|duizend|milj|хил|мил[ил]|мл[нр]|ألف|الف|آلاف|ملي[وا]|ملاي|هزار|میلی[وا]|هەزار|ملی[ۆا]))/u;
const percentInWords = /\s*(?:per ?cent|procent|процента?|درصد|(?:في ال|بال)م[ئا]+ة|لە ?سەدا?)\.?$/iu;
const percent = /^[%\u066a]\s*|\s*[%\u066a]$/;
const power = /^(?:(.+?)\s*[x\u00d7*\u00b7\u0445]\s*)?10\s*(?:\^|\*\*)\s*\(?([-+\u2212]?\d+)\)?$/i;
const raised = /[\u207a\u207b]?[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+$/;

function plainNumber(text: string, whole: string, words: Words): number {
  const reading = words.read(text);
  if (reading.kind === "number") return reading.value;
  if (reading.kind !== "ambiguous") throw new Problem("cell.not-a-number", { value: { label: whole } });
  const [first, second] = reading.values;
  throw new Problem("verdict.which-number", { value: { label: whole }, first, second });
}

const letters = /[\p{L}\p{M}]+/gu;

/** For our own languages, the patterns above know more spellings than the system does. */
const hasWord = (text: string, { code }: Words, listed: typeof multiplesIn): boolean =>
  !isOwnLanguage(code) &&
  (text.match(letters) ?? []).some((word) => listed(code).some((known) => haveSameLetters(word, known)));

const withPercentSign = (text: string, words: Words): string =>
  hasWord(text, words, percentWordsIn) ? `${text.replace(letters, "").trim()}%` : text.replace(percentInWords, "%");

export const isPercentage = (typed: string, words: Words): boolean => percent.test(withPercentSign(typed, words));

/** What the text may mean, the likeliest first. Throws a Problem if it is no number, or is one in two ways for any reader. */
export function readAmount(typed: string, words: Words): number[] {
  const number = (text: string): number => plainNumber(text, typed, words);
  const worded = withPercentSign(withLatinDigits(typed).replace(name, ""), words);
  const text = multiple.test(worded) || hasWord(worded, words, multiplesIn) ? worded : worded.replace(unit, "");
  if (percent.test(text)) {
    const share = number(text.replace(percent, ""));
    return [share / 100, share];
  }
  const [isPower, factor = "1", exponent = ""] =
    power.exec(text.replace(raised, (signs) => `^${signs.normalize("NFKC")}`)) ?? [];
  const [above = "", below, ...more] = text.split(/\s*[/\u00f7\u2044]\s*/);
  const value = isPower
    ? number(factor) * 10 ** number(exponent)
    : below === undefined || more.length > 0
      ? number(text)
      : number(above) / number(below);
  if (!Number.isFinite(value)) throw new Problem("cell.not-a-number", { value: { label: typed } });
  // In Persian a slash is also the decimal mark.
  const slashed = words.read(text);
  const mayBeDecimal = primaryOf(words.code) === "fa" || withLatinDigits(typed) !== typed;
  return mayBeDecimal && slashed.kind === "ambiguous" && slashed.cause === "slash"
    ? [value, slashed.values[0]]
    : [value];
}

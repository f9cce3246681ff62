import { numbersOf } from "../../document/columns.ts";
import type { Table } from "../../document/experiment.ts";
import { lookOf } from "../../i18n/look-alikes.ts";

// Tells columns that only say which row is which. A file's language need not be the page's, so all six count.

const wordsIn = (text: string): string[] =>
  lookOf(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .toLowerCase()
    .match(/\p{L}+|[#\u2116]/gu) ?? [];
const setOf = (text: string): Set<string> => new Set(wordsIn(text));

const forIdentifiers = setOf(
  `id ids uid uuid guid identifier rowid userid rownames rowname rownum unnamed identificatie volgnummer volgnr
  ид идентификатор егн معرف المعرف شناسه آیدی ناسنامە ناسێنەر`,
);
/** These may also name an amount: "number of rooms", "body mass index". */
const forNumbers = setOf(
  `# № no nr num number index idx row obs observation case record serial code key nummer rij regel
  номер ред код индекс رقم الرقم تسلسل التسلسل مسلسل رمز الرمز شماره ردیف کد ژمارە ژمارەی ڕیز کۆد زنجیرە`,
);
/** These name a row's number only above a count of the rows. The single letters are short for "number". */
const forRows = setOf(
  `respondent student participant subject patient person sample customer instance instant item pupil leerling deelnemer klant
  студент ученик участник пациент طالب الطالب دانشجو نمونه قوتابی خوێندکار م ت ژ`,
);
const forNames = setOf("name surname naam achternaam voornaam име фамилия اسم الاسم نام ناو ناوی");
const forTimes = setOf(
  `hour day week month quarter year uur dag maand kwartaal jaar weeknummer dagnummer час ден седмица месец година
  اليوم الأسبوع الشهر السنة روز هفته ماه سال ڕۆژ هەفتە مانگ ساڵ`,
);

function areWholeAndOfLength(numbers: Float64Array, leastDigits: number): boolean {
  return numbers.every((number) => Number.isInteger(number) && number >= 10 ** (leastDigits - 1));
}

/** From 0 or 1 up by one, even if a few rows have been taken out. */
function countsRows(numbers: Float64Array): boolean {
  const steps = numbers.subarray(1).map((number, row) => number - (numbers[row] ?? 0));
  const rises = steps.every((step) => Number.isInteger(step) && step > 0);
  return rises && steps.length > 1 && steps.filter((step) => step === 1).length >= 0.8 * steps.length;
}

export function numbersRows(table: Table, index: number): boolean {
  const numbers = table.columns[index]?.type === "number" ? numbersOf(table, index) : undefined;
  return numbers !== undefined && (numbers[0] ?? 0) <= 1 && countsRows(numbers);
}

/** `distinct` is the number of its different values. `heading` says how a column with no name came to have none. */
export function identifierKind(
  table: Table,
  index: number,
  distinct: number,
  heading: "named" | "left-empty" | "no-header",
): "identifier" | "row-number" | undefined {
  const { name = "", type } = table.columns[index] ?? {};
  const { length } = table.rows;
  const words = wordsIn(name);
  const has = (set: Set<string>): boolean => [words[0], words.at(-1)].some((word) => set.has(word ?? ""));
  const isVaried = distinct > 20 || 2 * distinct > length;
  if (type !== "number") {
    const isNamedSo = has(forIdentifiers) || has(forNames) || has(forNumbers) || heading === "left-empty";
    return isNamedSo && distinct > 2 && 2 * distinct > length ? "identifier" : undefined;
  }

  const numbers = numbersOf(table, index);
  const areAllDifferent = distinct === length && numbers.every(Number.isInteger);
  if (heading === "left-empty")
    return countsRows(numbers) || (index === 0 && areAllDifferent) ? "row-number" : undefined;
  if (heading === "no-header") {
    if (numbersRows(table, index)) return "row-number";
    return index === 0 && length >= 20 && distinct >= 0.9 * length && areWholeAndOfLength(numbers, 5)
      ? "identifier"
      : undefined;
  }
  if (numbers.some((number) => number % 1 !== 0 && !Number.isNaN(number))) return undefined;
  if (has(forIdentifiers)) return isVaried ? "identifier" : undefined;
  if (words.length === 1 && has(forRows) && countsRows(numbers)) return "row-number";
  // Dutch joins its words, as in "studentnummer", and so do programmers.
  const isNumbered = has(forNumbers) || /(?:nummer|nr|id)$/.test(words.at(-1) ?? "");
  if (!isNumbered || !areAllDifferent || words.some((word) => forTimes.has(word))) return undefined;
  const isOnlyThat = words.every((word) => forNumbers.has(word));
  return isOnlyThat || countsRows(numbers) || areWholeAndOfLength(numbers, 4) ? "identifier" : undefined;
}

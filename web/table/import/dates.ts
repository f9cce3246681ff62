import { range } from "d3-array";
import { languageCodes } from "../../i18n/languages.ts";
import { directionMarks, withLatinDigits } from "../../i18n/read-number.ts";
import type { Choices } from "./choices.ts";
import type { RawCell } from "./source.ts";

type Order = NonNullable<Choices["dates"]>;

interface DateParts {
  year: number;
  /** The two other numbers, as they are written. */
  pair: [number, number];
  /** Left out where the date can be read both ways. */
  order: Order | undefined;
  time: string;
}

const written = /^(\d{4}|\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?: ?\u0433\.?)?(?:[ T](\d\d?:\d\d.{0,16}))?$/;

const namedMonth = /^(?:(\d\d?)[ -](\p{L}{3,10})\.?|(\p{L}{3,10})\.? (\d\d?)),?[ -](\d{4})/u;
let monthNumbers: Map<string, number> | undefined;

/** Each month's number by its names in our languages, in full and in short. */
function monthsByName(): Map<string, number> {
  const namesIn = (language: string, month: "long" | "short"): [string, number][] => {
    const { format } = new Intl.DateTimeFormat(language, { month, calendar: "gregory", timeZone: "UTC" });
    return range(12).map((index) => [format(Date.UTC(2000, index)).toLowerCase().replace(".", ""), index + 1]);
  };
  monthNumbers ??= new Map(languageCodes.flatMap((code) => [...namesIn(code, "long"), ...namesIn(code, "short")]));
  return monthNumbers;
}

/** "5 Mar 2024" and "March 5, 2024" become "2024-3-5". */
const withMonthAsNumber = (text: string): string =>
  text.replace(namedMonth, (whole, dayBefore, nameAfter, nameBefore, dayAfter, year) => {
    const month = monthsByName().get(String(nameAfter ?? nameBefore).toLowerCase());
    return month ? `${year}-${month}-${dayBefore ?? dayAfter}` : whole;
  });

export function datePartsOf(text: string): DateParts | undefined {
  const ascii = withLatinDigits(text.replace(directionMarks, ""));
  const [, first = "", sign, middle, last = "", time = ""] = written.exec(withMonthAsNumber(ascii)) ?? [];
  const yearIsFirst = first.length === 4;
  if (yearIsFirst === (last.length === 4)) return undefined;
  const pair: [number, number] = yearIsFirst ? [Number(middle), Number(last)] : [Number(first), Number(middle)];
  if (Math.min(...pair) < 1 || Math.min(...pair) > 12 || Math.max(...pair) > 31 || (yearIsFirst && pair[0] > 12))
    return undefined;
  // Nobody who writes dates with points puts the month first.
  const order = yearIsFirst || pair[1] > 12 ? "month-first" : pair[0] > 12 || sign === "." ? "day-first" : undefined;
  return { year: Number(yearIsFirst ? first : last), pair, order, time };
}

/** What a column's dates with the year last show of its order, if they agree. */
export function orderShownBy(cells: RawCell[]): Order | undefined {
  const shown = new Set(
    cells.map((cell) =>
      typeof cell === "string" && !/^\p{N}{4}|\p{L}{3}/u.test(cell) ? datePartsOf(cell)?.order : undefined,
    ),
  );
  shown.delete(undefined);
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** A date as year-month-day, unless it is none or its order is still open. */
export function isoDate(cell: RawCell, order?: Order): string | undefined {
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000)
      .toJSON()
      ?.replace(/(T00:00:00)?\.000Z$/, "")
      .replace("T", " ");
  const parts = typeof cell === "string" ? datePartsOf(cell) : undefined;
  const settled = parts?.order ?? (parts?.pair[0] === parts?.pair[1] ? "day-first" : order);
  if (!parts || !settled) return undefined;
  const [month, day] = (settled === "day-first" ? [...parts.pair].reverse() : parts.pair).map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${parts.year}-${month}-${day} ${parts.time}`.trim();
}

import { greatest, sum } from "d3-array";
import { type DecimalMark, readingsOf } from "../../i18n/read-number.ts";
import { isMissingNumber, readCell, splitUnit } from "./cell-kinds.ts";
import type { Inquiry, RawCell } from "./source.ts";

/** What one column holds, judged from all of its cells. */
export interface Survey {
  name: string;
  cells: RawCell[];
  kind: "number" | "date" | "labels";
  /** The unit that its numbers are written with. */
  unit: string | undefined;
  /** Whether it has percentages beside shares, such as 80% and 0.45. */
  hasShares: boolean;
  /** The decimal marks that its unambiguous numbers show. */
  marks: Set<DecimalMark>;
  /** How many of its cells are numbers or dates although it is read as labels unasked. */
  valueCount: number;
}

/** How often each thing occurs. */
class Tally<Item> extends Map<Item, number> {
  add(item: Item): void {
    this.set(item, (this.get(item) ?? 0) + 1);
  }

  get total(): number {
    return sum(this.values());
  }
}

class Counts {
  dates = 0;
  /** Of the numbers that have no unit: the first few different ones, and what all of them are like. */
  readonly plain = new Set<number>();
  areWhole = true;
  areShares = true;
  hasLeadingZero = false;
  readonly units = new Tally<string | undefined>();
  readonly withUnit = new Set<RawCell>();
  readonly texts = new Tally<string>();
  readonly marks = new Set<DecimalMark>();

  add(cell: RawCell): void {
    const reading = readCell(cell);
    if (reading.kind === "date") this.dates++;
    if (reading.kind === "text" && !isMissingNumber(String(cell))) this.texts.add(String(cell));
    if (reading.kind !== "number" && reading.kind !== "ambiguous") return;
    const value = reading.kind === "number" ? reading.value : reading.values[0];
    this.units.add(reading.unit);
    if (reading.unit === undefined) {
      if (this.plain.size < 100) this.plain.add(value);
      this.areWhole &&= Number.isInteger(value);
      this.areShares &&= Math.abs(value) <= 1;
    } else if (this.withUnit.size < 2) this.withUnit.add(cell);
    if (reading.kind !== "number" || typeof cell !== "string") return;
    this.hasLeadingZero ||= cell[0] === "0" && /^0\d+$/.test(cell);
    if (!cell.includes(",") && (this.marks.has(".") || !cell.includes("."))) return;
    const { ".": point, ",": comma } = readingsOf(splitUnit(cell).bare);
    if ((point === undefined) !== (comma === undefined)) this.marks.add(point === undefined ? "," : ".");
  }
}

const isOpenEnded = (text: string): boolean =>
  /^[<>\u2264\u2265]=?\s?\d+$|^\d+\s?(?:\+|\D*(?:more|plus|meer))$/i.test(text);

/** Whole numbers that are names, not amounts. A word that stands once among numbers is more likely a slip. */
function areCodes(
  { areWhole, hasLeadingZero, plain, texts, units, withUnit }: Counts,
  unit: string | undefined,
): boolean {
  if (!areWhole) return false;
  if (hasLeadingZero && unit === undefined) return true;
  const isFew = plain.size > 0 && plain.size <= 12;
  // "2, 3, 4, 5up": always the same number before the word, so that is no unit.
  if (isFew && withUnit.size === 1 && (units.get(unit) ?? 0) > 1 && /^\p{L}+$/u.test(unit ?? "")) return true;
  if (texts.size === 0) return false;
  const withDigits = [...texts.keys()].filter((text) => /\p{N}/u.test(text) && /\p{L}/u.test(text));
  return (
    (isFew && [...texts].every(([text, count]) => count > 1 || isOpenEnded(text))) ||
    (withDigits.length > 1 && texts.total * 10 >= units.total)
  );
}

export function survey(name: string, cells: RawCell[], { given, declared }: Inquiry): Survey {
  const counts = new Counts();
  for (const cell of cells) counts.add(cell);
  const { units, texts, dates, marks } = counts;
  const unit = greatest(units, ([each, count]) => (each === undefined ? 0 : count))?.[0];
  const plain = units.get(undefined) ?? 0;
  const numbers = plain + (unit === undefined ? 0 : (units.get(unit) ?? 0));
  const others = texts.total + dates + units.total - numbers;
  const found =
    dates * 2 > numbers + others ? "date" : numbers >= others && !areCodes(counts, unit) ? "number" : "labels";
  const stated = given.numbers?.includes(name)
    ? "number"
    : given.labels?.includes(name) || declared.labels.includes(name)
      ? "labels"
      : undefined;
  const hasShares = /^[%\u066a]$/.test(unit ?? "") && plain > 0 && counts.areShares && [...counts.plain].some(Boolean);
  return { name, cells, kind: stated ?? found, unit, hasShares, marks, valueCount: stated ? 0 : numbers + dates };
}

import { extent } from "d3-array";
import { Problem } from "../../document/message.ts";
import { isMissingNumber, isValue, numberIn } from "./cell-kinds.ts";
import { columnOf, extentOf, filledCount, sampleOf, usual, valueColumns } from "./lines.ts";
import type { Inquiry, Line, RawCell } from "./source.ts";

/** A table's rows, and the cells that name its columns if it has any. */
export interface Headed {
  names: RawCell[] | undefined;
  lines: Line[];
}

const isRising = (numbers: number[]): boolean =>
  numbers.every((number, place) => place === 0 || number > (numbers[place - 1] ?? number));

/** Names such as 400, 450, 500 or 0, 1, 2 rise, and are unlike what stands under them. */
function numbersAsNames(first: Line, others: Line[], columns: number[]): "sure" | "maybe" | undefined {
  const numbers = columns.map((column) => numberIn(first.cells[column] ?? null));
  if (numbers.length < 2 || !numbers.every(Number.isInteger) || !isRising(numbers)) return undefined;
  if (numbers.every((number) => number >= 1900 && number < 2100)) return "maybe";
  const isUnlike = (column: number, place: number): boolean => {
    const below = columnOf(sampleOf(others), column).map(numberIn);
    const [min = 0, max = 0] = extent(below);
    const number = numbers[place] ?? 0;
    return number > max + 2 * (max - min) || number < min - 2 * (max - min);
  };
  const counts = numbers.length > 2 && numbers.every((number, place) => number === place + (numbers[0] === 1 ? 1 : 0));
  const hasFractions = sampleOf(others).some(({ cells }) => cells.some((cell) => numberIn(cell) % 1 > 0));
  if (counts && hasFractions) return numbers[0] === 0 ? "sure" : "maybe";
  if (others.length < 3 || !columns.every(isUnlike)) return undefined;
  return numbers.length > 2 && hasFractions ? "sure" : "maybe";
}

export function guessHeader([first, ...others]: Line[]): { isHeader: boolean; isSure: boolean; ofNumbers?: boolean } {
  if (!first) return { isHeader: false, isSure: true };
  const isFilled = (cell: RawCell = null): boolean => cell !== null && !isMissingNumber(String(cell));
  const columns = valueColumns(others).filter((column) => isFilled(first.cells[column]));
  if (columns.length === 0) {
    const recurs = (cell: RawCell, column: number): boolean =>
      cell !== null && columnOf(sampleOf(others), column).includes(cell);
    const isHeader = !first.cells.every(isValue) && first.cells.filter(recurs).length * 2 <= filledCount(first) - 1;
    return { isHeader, isSure: true };
  }
  const withValues = columns.filter((column) => isValue(first.cells[column]));
  const asNames = numbersAsNames(first, others, withValues);
  if (asNames) return { isHeader: true, isSure: asNames === "sure", ofNumbers: true };
  const isHeader = withValues.length * 2 < columns.length;
  return { isHeader, isSure: isHeader || withValues.length === columns.length };
}

const orangeType = /^(?:[cdst]|continuous|discrete|string|text|time)$/;
const orangeFlags = /^(?:(?:[cmiw]|class|meta|ignore|weight|\w+=\S*)(?: |$))+$/;

function declare(name: RawCell, type: string, flags: string, { declared }: Inquiry): void {
  if (/^d|\s/i.test(type)) declared.labels.push(String(name));
  if (/(^| )(c|class)( |$)/.test(flags)) declared.target ??= String(name);
  if (/(^| )([miw]|meta|ignore|weight)( |$)/.test(flags)) declared.unused.push(String(name));
}

/** Orange gives each column's type and role in two lines under the names, or before each name, as in cD#kind. */
function withoutOrangeLines(names: RawCell[], lines: Line[], inquiry: Inquiry): Headed | undefined {
  const prefixed = names.map((name) => /^(?=\w)([cmi]?)([CDST]?)#(\S.*)$/.exec(String(name)));
  if (prefixed.some(Boolean)) {
    for (const [, flag = "", type = "", name = ""] of prefixed.filter((parts) => parts !== null))
      declare(name, type, flag, inquiry);
    return { names: names.map((name, column) => prefixed[column]?.[3] ?? name), lines };
  }
  const [types, second] = lines;
  const textsOf = (line?: Line): string[] => names.map((_, column) => String(line?.cells[column] ?? ""));
  const flags = types && second?.number === types.number + 1 ? second : undefined;
  const isOrange =
    textsOf(types).some((type) => orangeType.test(type)) &&
    textsOf(types).every((type) => type === "" || orangeType.test(type) || type.includes(" ")) &&
    textsOf(flags).every((flag) => flag === "" || orangeFlags.test(flag)) &&
    (!flags || filledCount(flags) < names.length || textsOf(flags).includes("class"));
  if (!isOrange || lines.length < 3 || inquiry.made.delimiter !== "tab") return undefined;
  for (const [column, name] of names.entries())
    declare(name, textsOf(types)[column] ?? "", textsOf(flags)[column] ?? "", inquiry);
  return { names, lines: lines.slice(flags ? 2 : 1) };
}

const looksLikeUnit = (cell: RawCell): boolean =>
  /^(?:[([].*[)\]]|[^\s\d]{1,3}[23]?|[^\s\d]+[/^]\S+|\S*[\p{Sc}%\u00b0]\S*)$/u.test(String(cell));

/** Under the names, a line with a word in each column of numbers. One word by itself could be a slip, so must look the part. */
function isUnitsLine(line: Line | undefined, others: Line[]): boolean {
  const columns = valueColumns(others);
  if (!line || others.length < 2 || line.cells.some(isValue)) return false;
  const words = columns
    .map((column) => line.cells[column] ?? null)
    .filter((cell) => cell !== null && !isMissingNumber(String(cell)));
  const labels = line.cells.filter((cell, column) => !columns.includes(column) && cell !== null && cell !== "-");
  const recurs = line.cells.some(
    (cell, column) => labels.includes(cell) && columnOf(sampleOf(others), column).includes(cell),
  );
  return !recurs && (words.length > 1 || (words.length === 1 && labels.length === 0 && words.every(looksLikeUnit)));
}

/** R's write.table gives the rows' names no heading, which leaves its header one name short. */
function lacksNameOfRowNames(names: RawCell[], lines: Line[], inquiry: Inquiry): boolean {
  if (usual(lines, extentOf) !== names.length + 1 || lines.length < 2) return false;
  const rowNames = columnOf(sampleOf(lines), 0);
  // With commas between cells, a decimal comma also makes one cell too many.
  const couldBeWholeParts =
    inquiry.made.delimiter === "comma" && rowNames.some((cell, row) => isValue(cell) && Number(cell) !== row + 1);
  return new Set(rowNames).size === rowNames.length && !couldBeWholeParts;
}

export function splitHeader(all: Line[], inquiry: Inquiry): Headed {
  const [first, ...others] = all;
  const isShort = first && !first.cells.some(isValue) && lacksNameOfRowNames(first.cells, others, inquiry);
  const { isHeader, isSure, ofNumbers } = isShort
    ? { isHeader: true, isSure: true, ofNumbers: false }
    : guessHeader(all);
  if (!isSure && !inquiry.given.header) inquiry.fault("problem.header-or-data", { line: first?.number }, "header");
  const hasHeader = inquiry.choose("header", isHeader ? "yes" : "no") === "yes";
  if (!first || (hasHeader && others.length === 0)) throw new Problem("problem.no-rows");
  if (!hasHeader) {
    inquiry.notice("notice.no-header");
    return { names: undefined, lines: all };
  }
  if (ofNumbers && isSure) inquiry.notice("notice.numbers-as-names", { line: first.number });

  const names = isShort ? [null, ...first.cells] : first.cells;
  const orange = withoutOrangeLines(names, others, inquiry);
  if (orange) return orange;
  const [units, ...rows] = others;
  if (!isUnitsLine(units, rows) || inquiry.choose("units", "drop") === "keep") return { names, lines: others };
  const written = (units?.cells ?? []).filter((cell) => cell !== null).map((label) => ({ label }));
  inquiry.notice("notice.units-skipped", { line: units?.number, units: written });
  return { names, lines: rows };
}

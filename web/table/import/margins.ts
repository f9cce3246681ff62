import { isMissingNumber, isValue } from "./cell-kinds.ts";
import { guessHeader } from "./header.ts";
import { columnOf, extentOf, filledCount, isProse, sampleOf, usual, valueColumns } from "./lines.ts";
import type { Inquiry, Line } from "./source.ts";

// What stands around a table: comments, a title and a foot. Each stage says what it has passed over.

const firstText = (line: Line | undefined): string => String(line?.cells.find((cell) => cell !== null) ?? "");
const hasHash = ({ cells: [first] }: Line): boolean =>
  typeof first === "string" && first.startsWith("#") && !isMissingNumber(first);

/** NumPy and gnuplot write the names as a last comment. */
function asNames(comment: Line | undefined, lines: Line[]): Line | undefined {
  if (!comment || guessHeader(lines).isHeader) return undefined;
  const [first, ...others] = comment.cells;
  const name = String(first).replace(/^#+\s*(?!of\b|\s)/, "");
  const names = { ...comment, cells: name === "" ? others : [name, ...others] };
  const fits = extentOf(names) > 1 && extentOf(names) === usual(lines, extentOf);
  return fits && !name.includes(":") ? names : undefined;
}

export function withoutComments(all: Line[], inquiry: Inquiry): Line[] {
  const plain = all.filter((line) => !hasHash(line));
  if (plain.length === all.length || !plain[0]) return all;
  const [width, hasValues, top] = [usual(plain, extentOf), valueColumns(plain).length > 0, plain[0].number];
  // A colour such as #ff0000, or a column called #, starts a line of the table's own width.
  const isComment = (line: Line): boolean => {
    if (!hasHash(line)) return false;
    if (extentOf(line) !== width) return extentOf(line) === 1 || /^#(\s|#|$)/.test(firstText(line));
    return /^#+\s/.test(firstText(line)) && (line.number < top || (hasValues && !line.cells.some(isValue)));
  };
  const [comments, lines] = [all.filter(isComment), all.filter((line) => !isComment(line))];
  const last = comments.findLast(({ number }) => number < (lines[0]?.number ?? 0));
  const names = asNames(last, lines);
  const count = comments.length - (names ? 1 : 0);
  if (count > 0) inquiry.notice("notice.comments-skipped", { count });
  return names ? [names, ...lines] : lines;
}

/** A title fills few cells, or is set off by an empty line from a line of names. */
function titleLength(lines: Line[]): number {
  const filled = usual(lines, filledCount);
  const hasValues = valueColumns(lines).length > 0;
  const isTitle = (line: Line, next: Line | undefined): boolean => {
    if (!next || line.cells.every((cell) => cell === null || isValue(cell))) return false;
    const namesFollow = hasValues && !next.cells.some(isValue) && filledCount(next) >= filledCount(line);
    const isSetOff = next.number > line.number + 1;
    const isSparse =
      filledCount(line) * 2 <= filled && (filled > 2 || namesFollow || isSetOff || line.cells.length === 1);
    // Names of which some are empty stand right above the rows, and are more than one.
    const isGappyHeader = filledCount(line) > 1 && !isSetOff && hasValues && !namesFollow && next.cells.some(isValue);
    return (isSparse && !isGappyHeader) || (namesFollow && (isSetOff || filledCount(line) < filled));
  };
  return Math.max(
    0,
    lines.slice(0, 30).findIndex((line, index) => !isTitle(line, lines[index + 1])),
  );
}

export function withoutTitle(all: Line[], inquiry: Inquiry): Line[] {
  const title = titleLength(all);
  const skip = inquiry.choose("skip", title === 0 ? 0 : (all[title]?.number ?? 1) - 1) ?? 0;
  const lines = all.filter(({ number }) => number > skip);
  if (lines.length < all.length)
    inquiry.notice("notice.title-skipped", { count: skip, title: { label: firstText(all[0]) } });
  return lines;
}

const startsLikeNote = (text: string): boolean => /^[*\u2020\u00a9]|^\(\d+ \p{L}|^[\p{L} ]{2,24}:(?!\S)/u.test(text);

/** Where the notes under a table begin. A lone label there could be a row that was cut short, and so is no note. */
function footStart(lines: Line[]): number {
  const body = sampleOf(lines.slice(1, -1));
  const firstCells = columnOf(body, 0);
  const hasSentences = isProse(firstCells);
  const isWide = usual(body, filledCount) > 1;
  const rowsStartSo = firstCells.filter((cell) => startsLikeNote(String(cell))).length * 2 > firstCells.length;
  let start = lines.length;
  for (let index = lines.length - 1; index > Math.max(1, lines.length - 30); index--) {
    const [line, above] = [lines[index] as Line, lines[index - 1] as Line];
    const text = firstText(line);
    const isLone = isWide && filledCount(line) === 1 && !isValue(text);
    const isRowLike = isWide && extentOf(line) === usual(body, extentOf) && isValue(line.cells[extentOf(line) - 1]);
    const isNote = startsLikeNote(text) && !rowsStartSo && !hasSentences && !isRowLike;
    if (!isLone && !isNote) break;
    if (isNote || line.number > above.number + 1 || (!hasSentences && text.split(" ").length > 3)) start = index;
  }
  return start;
}

export function withoutFoot(lines: Line[], inquiry: Inquiry): Line[] {
  const start = footStart(lines);
  if (start === lines.length || inquiry.choose("foot", "drop") === "keep") return lines;
  inquiry.notice("notice.foot-skipped", { line: lines[start]?.number, text: { label: firstText(lines[start]) } });
  return lines.slice(0, start);
}

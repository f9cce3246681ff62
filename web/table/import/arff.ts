import { checkTableSize } from "../../document/limits.ts";
import { Problem } from "../../document/message.ts";
import { isMissingLabel } from "./cell-kinds.ts";
import type { Headed } from "./header.ts";
import type { Inquiry, Line, RawCell } from "./source.ts";

// Weka's format: a line that declares each column, then rows with commas between their cells.

interface Attribute {
  name: string;
  isNumeric: boolean;
  /** What a sparse row means by leaving it out. */
  zero: RawCell;
}

export const isArff = (text: string): boolean =>
  /^@relation\s/i.test(
    text
      .split("\n", 5000)
      .find((line) => /^\s*[^\s%]/.test(line))
      ?.trim() ?? "",
  );

const token = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|%.*|[^\s,{}]+/g;
const tokensOf = (text: string): string[] => (text.match(token) ?? []).filter((each) => !each.startsWith("%"));

const unquoted = (text: string): string =>
  /^(['"]).*\1$/.test(text)
    ? text.slice(1, -1).replace(/\\(.)/g, (_, sign: string) => ("nrt".includes(sign) ? " " : sign))
    : text;

function cellOf(text: string, attribute: Attribute | undefined): RawCell {
  if (text === "?") return null;
  const cell = unquoted(text);
  if (attribute?.isNumeric) return cell !== "" && Number.isFinite(Number(cell)) ? Number(cell) : cell;
  // Only "?" is a gap here, so a label such as NA is guarded as in our own files.
  return isMissingLabel(cell) ? `'${cell}` : cell;
}

function attributeOf(text: string, inquiry: Inquiry): Attribute {
  const [, written = "", type = ""] = tokensOf(text);
  const name = unquoted(written);
  const isNominal = text.slice(text.indexOf(written, "@attribute".length) + written.length).trim()[0] === "{";
  if (isNominal) inquiry.declared.labels.push(name);
  const isNumeric = !isNominal && /^(numeric|real|integer)/i.test(type);
  return { name, isNumeric, zero: isNominal ? cellOf(type, undefined) : isNumeric ? 0 : null };
}

function cellsOf(text: string, attributes: Attribute[]): RawCell[] {
  // A weight in braces may follow a row.
  const tokens = tokensOf(text.replace(/,\s?\{[\d.]+\}$/, ""));
  if (!text.startsWith("{")) return tokens.map((each, column) => cellOf(each, attributes[column]));
  const cells = attributes.map(({ zero }) => zero);
  for (let place = 0; place + 1 < tokens.length; place += 2) {
    const column = Number(tokens[place]);
    if (attributes[column]) cells[column] = cellOf(tokens[place + 1] ?? "?", attributes[column]);
    else cells.push(tokens[place + 1] ?? null);
  }
  return cells;
}

export function readArff(text: string, inquiry: Inquiry): Headed {
  const attributes: Attribute[] = [];
  const lines: Line[] = [];
  let isData = false;
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("%")) continue;
    if (isData) lines.push({ number: index + 1, cells: cellsOf(line, attributes) });
    else if (/^@attribute\s/i.test(line)) attributes.push(attributeOf(line, inquiry));
    else isData = /^@data\b/i.test(line);
    checkTableSize(lines.length, attributes.length);
  }
  if (lines.length === 0 || attributes.length === 0) throw new Problem("problem.no-rows");
  return { names: attributes.map(({ name }) => name), lines };
}

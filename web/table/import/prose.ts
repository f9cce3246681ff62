import type { Table } from "../../document/experiment.ts";
import { checkTableSize } from "../../document/limits.ts";

const sentenceEnd = /\p{Sentence_Terminal}[\p{Quotation_Mark}\p{Pe}\p{Cf}]*$/u;
/** A shorter line was ended on purpose, as a title, a verse or a name in a list is. */
const shortestWrapped = 50;

/** Each line, with those joined again that were only wrapped. */
function passagesOf(text: string): string[] {
  const passages: string[] = [];
  let isOpen = false;
  for (const line of text.split("\n").map((each) => each.trim().replace(/\s+/g, " "))) {
    if (line !== "") passages.push(isOpen ? `${passages.pop()} ${line}` : line);
    isOpen = line.length >= shortestWrapped && !sentenceEnd.test(line);
  }
  return passages;
}

/** Whether a text is sentences, and has neither a line of names nor a sign that could part the cells of each line. */
export function looksLikeProse(text: string): boolean {
  const sample = text.slice(0, 10_000).trim();
  const lines = sample.split("\n").filter((line) => line.trim() !== "");
  const mayHaveCells =
    /[\t|]|[,;\u060c]\p{L}/u.test(sample) || (lines.length > 1 && lines.every((line) => /[,;\u060c]/.test(line)));
  const passages = passagesOf(sample);
  const ended = passages.filter((passage) => sentenceEnd.test(passage));
  return !mayHaveCells && /\s/.test(lines[0] ?? "") && 2 * ended.length > passages.length;
}

export function proseTable(text: string, name: string): Table {
  const passages = passagesOf(text.normalize("NFC"));
  checkTableSize(passages.length, 1);
  return { columns: [{ name, type: "text" }], rows: passages.map((passage) => [passage]) };
}

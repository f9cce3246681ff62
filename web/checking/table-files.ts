import { Problem } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";
import { type Choices, type Question, questions } from "../table/import/choices.ts";
import { readTable, type TableReading } from "../table/import/read-table.ts";
import type { Fault } from "../table/import/source.ts";
import { readBytes } from "./files.ts";

export type Options = Record<string, string | boolean | undefined>;

/** Each answers a question that the page would ask. */
export const tableOptionNames = [...Object.keys(questions), "sheet", "skip", "labels", "numbers"];

function choicesIn({ skip, labels, numbers, ...options }: Options): Choices {
  for (const [name, answers] of Object.entries<readonly string[]>(questions)) {
    const value = options[name];
    if (value === undefined || name === "encoding" || answers.includes(String(value))) continue;
    throw new Problem("problem.not-an-option", { name: `--${name}`, value: { label: value }, options: [...answers] });
  }
  if (skip !== undefined && !/^\d+$/.test(String(skip))) throw new Problem("problem.bad-option", { name: "--skip" });
  return {
    ...options,
    ...(skip !== undefined && { skip: Number(skip) }),
    ...(labels !== undefined && { labels: String(labels).split(",") }),
    ...(numbers !== undefined && { numbers: String(numbers).split(",") }),
  };
}

function withOption({ code, args, question }: Fault): Problem {
  const answers = questions[question as Question]?.slice(question === "encoding" ? 1 : 0).join("|") ?? "NAME";
  return new Problem(code, { ...args, ...(question && { option: `--${question} ${answers}` }) });
}

export const readTableFile = async (path: string, options: Options, words: Words): Promise<TableReading> =>
  readTable(await readBytes(path), choicesIn(options), words);

/** What the page would ask is a problem here, unless its column is not `needed`. */
export function refuseFaults({ inquiry }: TableReading, needed?: unknown[]): void {
  const matters = ({ args: { column } }: Fault): boolean =>
    !needed || column === undefined || needed.includes((column as { column: string }).column);
  const faults = inquiry.faults.filter(matters);
  if (faults.length > 0) throw new AggregateError(faults.map(withOption));
}

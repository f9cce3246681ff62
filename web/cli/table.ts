import { readBytes } from "../checking/files.ts";
import type { Table } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import type { Words } from "../i18n/words.ts";
import { type Choices, type Question, questions } from "../table/import/choices.ts";
import { readTable } from "../table/import/read-table.ts";
import type { Fault } from "../table/import/source.ts";
import type { Command, Options } from "./command.ts";

export const tableOptions: Command["options"] = Object.fromEntries(
  [...Object.keys(questions), "sheet", "skip", "labels"].map((name) => [name, { type: "string" }]),
);

function choicesIn({ skip, labels, ...options }: Options): Choices {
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
  };
}

function withOption({ code, args, question }: Fault): Problem {
  const answers = questions[question as Question]?.slice(question === "encoding" ? 1 : 0).join("|") ?? "NAME";
  return new Problem(code, { ...args, ...(question && { option: `--${question} ${answers}` }) });
}

/** Reads a file as the page would. What the page would ask is a problem here, unless its column is not `needed`. */
export async function readTableFile(
  path: string,
  options: Options,
  words: Words,
  needed?: unknown[],
): Promise<{ table: Table; notices: Message[] }> {
  const { table, inquiry } = await readTable(await readBytes(path), choicesIn(options), words);
  const matters = ({ args: { column } }: Fault): boolean =>
    !needed || column === undefined || needed.includes((column as { column: string }).column);
  const faults = inquiry.faults.filter(matters);
  if (faults.length > 0) throw new AggregateError(faults.map(withOption));
  return { table, notices: inquiry.notices };
}

export const tableCommand: Command = {
  options: tableOptions,
  run: async (path, options, words) => withWordedNotices(await readTableFile(path, options, words), words),
};

import * as v from "valibot";
import { tableOptionNames } from "../checking/table-files.ts";
import { withTableFile } from "../checking/with-table.ts";
import { checkShape } from "../document/check-shape.ts";
import { Problem } from "../document/message.ts";
import { Words } from "../i18n/words.ts";

const answer = v.optional(v.union([v.string(), v.number(), v.array(v.string())]));
const schema = v.strictObject({
  ...v.entriesFromList(tableOptionNames, answer),
  file: v.string(),
  columns: v.optional(v.array(v.unknown())),
});

/** The command's "--decimal point|comma" as a course would write it. */
function asKey({ code, args }: Problem, file: string): Problem {
  const [, name, answers = ""] = /^--(\S+) (.*)/.exec(String(args.option ?? "")) ?? [];
  const option = `"table": {"file": …, "${name}": "${answers.split("|").slice(0, 3).join("|")}"}`;
  return new Problem(code, { ...args, file, ...(name && { option }) });
}

/** The experiment with the rows of the file that its `table` names, if it names one. */
export async function withNamedTable(
  document: Record<string, unknown>,
  pathOf: (name: string) => string,
): Promise<Record<string, unknown>> {
  const { table } = document;
  if (typeof table !== "string" && Object(table).file === undefined) return document;
  const { file, columns = [], ...answers } = checkShape(schema, typeof table === "string" ? { file: table } : table);
  const options = Object.fromEntries(Object.entries(answers).map(([name, given]) => [name, String(given)]));
  try {
    const { tidied } = await withTableFile(
      { ...document, table: { columns } },
      pathOf(String(file)),
      options,
      new Words({ language: "en" }),
    );
    return JSON.parse(JSON.stringify(tidied));
  } catch (error) {
    throw error instanceof AggregateError
      ? new AggregateError(error.errors.map((fault) => asKey(fault, pathOf(String(file)))))
      : error;
  }
}

import { parseArgs } from "node:util";
import stringify from "json-stringify-pretty-compact";
import { Problem } from "../document/message.ts";
import { languageCodes, languageOfTag } from "../i18n/languages.ts";
import "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { buildCommand, newCommand } from "./build.ts";
import { checkCommand } from "./check.ts";
import { type Command, type Options, problemReport } from "./command.ts";
import help from "./help.txt";
import { runCommand } from "./run.ts";
import { tableCommand } from "./table.ts";

const commands = new Map<string, Command>([
  ["run", runCommand],
  ["table", tableCommand],
  ["check", checkCommand],
  ["build", buildCommand],
  ["new", newCommand],
]);
const common = { lang: { type: "string" }, help: { type: "boolean", short: "h" } } as const;

function readArguments(command: Command): { path: string; options: Options } {
  const known: Command["options"] = { ...common, ...command.options };
  const { values, positionals } = parseArgs({ options: known, strict: false });
  for (const [name, value] of Object.entries(values)) {
    if (typeof value !== known[name]?.type) throw new Problem("problem.bad-option", { name: { label: `--${name}` } });
  }
  const [, path, ...surplus] = positionals;
  if (path === undefined || surplus.length > 0) throw new Problem("problem.needs-one-path");
  return { path, options: values };
}

const { values, positionals } = parseArgs({ options: common, strict: false });
const language = languageOfTag(String(values.lang ?? "en"));
const words = new Words({ language: language ?? "en" });
const print = (value: unknown): void => console.log(stringify(value, { maxLength: 120 }));
const refusal = (name: string, value: unknown, options: Iterable<string>): Problem =>
  new Problem("problem.not-an-option", { name, value: { label: value }, options: [...options] });

if (values.help || positionals.length === 0) {
  process.stdout.write(help);
} else {
  try {
    const command = commands.get(positionals[0] ?? "");
    if (!language) throw refusal("--lang", values.lang, languageCodes);
    if (!command) throw refusal("plainfit", positionals[0], commands.keys());
    const { path, options } = readArguments(command);
    print(await command.run(path, options, words));
  } catch (error) {
    const faults: unknown[] = error instanceof AggregateError ? error.errors : [error];
    if (!faults.every((fault) => fault instanceof Problem)) throw error;
    const problems = faults.map((fault) => problemReport(fault, words));
    print({ problems });
    for (const { message } of problems) console.error(message);
    process.exitCode = 1;
  }
}

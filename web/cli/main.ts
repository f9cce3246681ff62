import { parseArgs } from "node:util";
import stringify from "json-stringify-pretty-compact";
import { readJson } from "../checking/files.ts";
import { codeOf, codeOfFile, notALanguage } from "../checking/packs.ts";
import { Problem } from "../document/message.ts";
import { isKnownLanguage, primaryOf } from "../i18n/languages.ts";
import { readPack, setPack } from "../i18n/packs.ts";
import { loadAllMessages } from "../i18n/site-words.ts";
import { Words } from "../i18n/words.ts";
import { buildCommand, newCommand } from "./build.ts";
import { checkCommand } from "./check.ts";
import { type Command, type Options, problemReport } from "./command.ts";
import help from "./help.txt";
import { languageCommand } from "./language.ts";
import { runCommand } from "./run.ts";
import { serveCommand } from "./serve.ts";
import { tableCommand } from "./table.ts";

const commands = new Map<string, Command>([
  ["run", runCommand],
  ["table", tableCommand],
  ["check", checkCommand],
  ["build", buildCommand],
  ["serve", serveCommand],
  ["new", newCommand],
  ["language", languageCommand],
]);
const common = { lang: { type: "string" }, pack: { type: "string" }, help: { type: "boolean", short: "h" } } as const;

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
let language = "en";

async function chooseLanguage(): Promise<void> {
  const { lang, pack } = values;
  if (typeof lang === "string") language = codeOf(lang);
  if (typeof pack !== "string") {
    // Without a pack, a code that names no known language is most likely a slip.
    if (!isKnownLanguage(primaryOf(language))) notALanguage(language);
    return;
  }
  const read = readPack(await readJson(pack));
  if (typeof lang !== "string") language = codeOfFile(pack);
  setPack(pack, { code: language, pack: read });
}

function print(value: unknown): void {
  const plain = JSON.stringify(value);
  // Laying out megabytes takes seconds, and only a program would read them.
  console.log(plain.length > 2 ** 20 ? plain : stringify(value, { maxLength: 120 }));
}

const refusal = (name: string, value: unknown, options: Iterable<string>): Problem =>
  new Problem("problem.not-an-option", { name, value: { label: value }, options: [...options] });

if (values.help || positionals.length === 0) {
  process.stdout.write(help);
} else {
  try {
    await loadAllMessages();
    await chooseLanguage();
    const command = commands.get(positionals[0] ?? "");

    if (!command) throw refusal("plainfit", positionals[0], commands.keys());
    const { path, options } = readArguments(command);
    print(await command.run(path, options, new Words({ language })));
  } catch (error) {
    const faults: unknown[] = error instanceof AggregateError ? error.errors : [error];
    if (!faults.every((fault) => fault instanceof Problem)) throw error;
    const problems = faults.map((fault) => problemReport(fault, new Words({ language })));
    print({ problems });
    for (const { message } of problems) console.error(message);
    process.exitCode = 1;
  }
}

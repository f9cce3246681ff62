import { parse } from "acorn";
import { offer, plainItems } from "./runtime.ts";

function plain(value: unknown, depth = 0): unknown {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return plainItems(value as unknown[], depth, plain);
  if (typeof value === "bigint") return Number(value);
  return ["number", "string", "boolean"].includes(typeof value) ? value : null;
}

function shown(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "...";
  if (value instanceof Set || Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(value as unknown[], (item) => shown(item, depth + 1)).join(", ")}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${key}: ${shown(item, depth + 1)}`).join(", ")}}`;
}

/** That of the statement which was begun last. Browsers do not agree on lines in evaluated code, and Safari gives none. */
let line: number | undefined;

interface Statement {
  start: number;
  loc: { start: { line: number } };
}

function statementsIn(node: unknown, found: Statement[] = []): Statement[] {
  if (typeof node !== "object" || node === null) return found;
  const { type, body, consequent } = node as Record<string, unknown>;
  const own = type === "SwitchCase" ? consequent : type === "Program" || type === "BlockStatement" ? body : [];
  found.push(...(own as Statement[]));
  for (const part of Object.values(node)) statementsIn(part, found);
  return found;
}

/** The program with a note of its line before each statement. */
function withLinesNoted(source: string): string {
  const statements = statementsIn(parse(source, { ecmaVersion: "latest", locations: true }));
  return statements
    .filter((statement) => !("directive" in statement))
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, loc }) => `${text.slice(0, start)};plainfitAt(${loc.start.line});${text.slice(start)}`,
      source,
    );
}

offer<unknown>({
  compile({ source, name }, print) {
    const log = (...values: unknown[]): void =>
      print(`${values.map((value) => (typeof value === "string" ? value : shown(value))).join(" ")}\n`);
    const ending = name === undefined ? "" : `return typeof ${name} === "function" ? ${name} : undefined`;
    // The inner function lets a program have a variable called `console`.
    const program = new Function("console", "plainfitAt", `return function () {${withLinesNoted(source)}\n;${ending}}`)(
      { log, info: log, warn: log, error: log, debug: log, table: log },
      (at: number) => (line = at),
    );
    return () => {
      const own = program();
      return own && ((args) => own(...args));
    };
  },
  plain,
  shown,
  failure(error) {
    const { name = "Error", message = shown(error), loc } = Object(error);
    return { type: String(name), message: String(message).replace(/ \(\d+:\d+\)$/, ""), line: loc?.line ?? line };
  },
});

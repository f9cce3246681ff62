import type { Message } from "../document/message.ts";
import { type Failure, type Job, programLimits, type Ran } from "./job.ts";

/** The modules that tools/python-runtime.ts carries for learners. */
const modules =
  "math random statistics collections itertools functools heapq operator csv dataclasses typing copy io bisect fractions json re string time";

/** The first that fits the error's type and text names its sentence. */
const causes: [code: string, pattern: RegExp][] = [
  ["error.numpy", /^ModuleNotFoundError.*'(numpy|pandas|sklearn|scipy|matplotlib|torch|tensorflow)\b/],
  ["error.module", /^ModuleNotFoundError/],
  ["error.script", /^ReferenceError.*\brequire\b|^SyntaxError.*'import' and 'export'/],
  ["error.indent", /^(IndentationError|TabError)/],
  ["error.syntax", /^SyntaxError/],
  ["error.too-early", /^UnboundLocalError|^ReferenceError.*(before initialization|uninitialized)/],
  ["error.name", /^(NameError|ReferenceError)/],
  ["error.zero", /^ZeroDivisionError/],
  ["error.index", /^IndexError/],
  ["error.key", /^KeyError/],
  ["error.recursion", /^RecursionError/],
  ["error.overflow", /^OverflowError/],
  ["error.input", /^(EOFError|FileNotFoundError)/],
  ["error.nothing", /^(TypeError|AttributeError).*(NoneType|undefined|null)/],
  ["error.arguments", /^TypeError.*(positional argument|required argument)/],
  ["error.type", /^TypeError/],
  ["error.attribute", /^AttributeError/],
  ["error.unpack", /^ValueError.*unpack/],
];

/** Its line, a sentence for the common kinds, and the language's own words, which a learner can search for. */
export function failureMessage({ type, message, line }: Failure): Message {
  const own = message ? `${type}: ${message}` : type;
  const [code = "error.other"] = causes.find(([, pattern]) => pattern.test(own)) ?? [];
  const args = {
    modules: { formula: [modules.replaceAll(" ", ", ")] },
    words: { formula: ["import, export, require"] },
  };
  const cause = { term: code, args };
  return { code: "program.error", args: { line: line ?? 0, cause, own: { formula: [own] } } };
}

/** Why a run ended early, if it did. */
export function endMessage({ end, failure }: Ran, { name = "" }: Job): Message | undefined {
  if (failure) return failureMessage(failure);
  if (end === "no-function") return { code: "program.no-function", args: { name: { formula: [name] } } };
  if (end === "too-slow") return { code: "mistake.too-slow", args: {} };
  return end === "done" ? undefined : { code: "program.too-much-output", args: { max: programLimits.printed } };
}

/** A value as a program in that language would have it written. */
export function literal(value: unknown, language: Job["language"]): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, language)).join(", ")}]`;
  const text = JSON.stringify(value) ?? "null";
  return language === "python" ? ({ true: "True", false: "False", null: "None" }[text] ?? text) : text;
}

/** 0.19280000000000008 is hard to compare with the right answer, and is 0.1928 for every purpose here. */
export const withoutNoise = (shown: string): string =>
  shown.replace(/\d+\.\d{13,}/g, (number) => String(Number(Number(number).toPrecision(13))));

import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import type { Message } from "../document/message.ts";
import { messagesIn } from "./catalogues.ts";
import { parseMessage } from "./fill-message.ts";
import type { Pack } from "./packs.ts";

// A translation is judged by its English message, so that must have been loaded.

const pluralForms = ["zero", "one", "two", "few", "many", "other"];

interface Needs {
  used: Set<string>;
  /** Those whose value a reader sees. */
  shown: Set<string>;
  /** For each argument that picks a branch, the branches' names. */
  branches: Map<string, Set<string>>;
  forms: Set<string>;
}

function addNeeds(elements: MessageFormatElement[], needs: Needs, counted?: string): Needs {
  for (const element of elements) {
    if (element.type === TYPE.pound && counted) needs.shown.add(counted);
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    if (element.type === TYPE.date || element.type === TYPE.time) throw new SyntaxError("No message has a date");
    needs.used.add(element.value);
    if (element.type !== TYPE.select && element.type !== TYPE.plural) {
      needs.shown.add(element.value);
      continue;
    }
    const names = element.type === TYPE.plural ? needs.forms : (needs.branches.get(element.value) ?? new Set<string>());
    if (element.type === TYPE.select) needs.branches.set(element.value, names);
    for (const [name, { value }] of Object.entries(element.options)) {
      names.add(name);
      addNeeds(value, needs, element.type === TYPE.plural ? element.value : undefined);
    }
  }
  return needs;
}

const needsOf = (source: string): Needs =>
  addNeeds(parseMessage(source), { used: new Set(), shown: new Set(), branches: new Map(), forms: new Set() });

const lacking = (wanted: Iterable<string>, among: Set<string>): string[] =>
  [...wanted].filter((name) => !among.has(name));

/** What is wrong with one translation, if anything. */
export function messageFault(key: string, text: string): Message | undefined {
  const fault = (code: string, names: string[] = []): Message => ({
    code,
    args: { key: { label: key }, names: names.map((label) => ({ label })) },
  });
  if (!Object.hasOwn(messagesIn("en"), key)) return fault("problem.pack-unknown-key");
  if (text.trim() === "") return undefined;
  let own: Needs;
  try {
    own = needsOf(text);
  } catch {
    return fault("problem.pack-syntax");
  }
  const english = needsOf(messagesIn("en")[key] ?? "");
  const braced = (names: string[]): string[] => names.map((name) => `{${name}}`);
  const branchesOf = ({ branches }: Needs, name: string): Set<string> => branches.get(name) ?? new Set();
  const faults = [
    ["problem.pack-unknown-argument", braced(lacking(own.used, english.used))],
    ["problem.pack-lost-argument", braced(lacking(english.shown, own.used))],
    ["problem.pack-lost-branch", [...english.branches].flatMap(([name, all]) => lacking(all, branchesOf(own, name)))],
    ["problem.pack-plural-form", lacking(own.forms, new Set(pluralForms)).filter((form) => !form.startsWith("="))],
  ] as const;
  const [code, names] = faults.find(([, found]) => found.length > 0) ?? [];
  return code && fault(code, names);
}

export const packFaults = ({ messages }: Pack): Message[] =>
  Object.entries(messages).flatMap(([key, text]) => messageFault(key, text) ?? []);

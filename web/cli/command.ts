import type { Options } from "../checking/table-files.ts";
import type { Message } from "../document/message.ts";
import type { Words } from "../i18n/words.ts";

export type { Options };

export interface Command {
  /** The options that it takes besides `--lang`. */
  options: Record<string, { type: "string" | "boolean" }>;
  /** Gives what to print as JSON. Throws a Problem, or several, for a fault. */
  run(path: string, options: Options, words: Words): Promise<unknown>;
}

export function problemReport({ code, args }: Message, words: Words): Record<string, unknown> {
  const { line, column, row, option, file, within } = args;
  const place = file ? `${[file, line].filter(Boolean).join(":")}${within ? ` (${within})` : ""}: ` : "";
  const remedy = option ? ` ${words.say("import.option", { option })}` : "";
  return {
    code,
    message: place + words.tell({ code, args }) + remedy,
    ...(file ? { file } : {}),
    ...(typeof line === "number" && { line }),
    ...(typeof row === "object" && row),
    ...(typeof column === "object" && column && "column" in column && { column: column.column }),
  };
}

import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { decodeFile } from "../document/decode.ts";
import { checkBytes } from "../document/limits.ts";
import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    checkBytes((await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem("problem.cannot-read-file", {
      path: { label: path },
      cause: (error as NodeJS.ErrnoException).code,
    });
  }
}

export const readText = async (path: string): Promise<string> => decodeFile(path, await readBytes(path));

/** With `ifAbsent`, the file need not exist. */
export async function readJson(path: string, ifAbsent?: unknown): Promise<unknown> {
  if (ifAbsent !== undefined && !existsSync(path)) return ifAbsent;
  return parseJson(await readText(path));
}

import { readFile } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Problem } from "../document/message.ts";
import { parseJson } from "../document/parse-json.ts";

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    throw new Problem("problem.cannot-read-file", {
      path: { label: path },
      cause: (error as NodeJS.ErrnoException).code,
    });
  }
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(legacyHookDecode(await readBytes(path)));
}

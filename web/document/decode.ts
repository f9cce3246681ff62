import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { Problem } from "./message.ts";

/** The text of a document or a lesson. One in an older encoding would lose its letters, so it is refused. */
export function decodeDocument(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem("problem.not-unicode");
  }
}

/** A page may declare any encoding, and only its documents are read from it. */
export const decodeFile = (name: string, bytes: Uint8Array): string =>
  /\.html?$/i.test(name) ? legacyHookDecode(bytes) : decodeDocument(bytes);

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fromBase64 } from "./base64.ts";
import { checkBytes } from "./limits.ts";
import { Problem } from "./message.ts";
import { parseJson } from "./parse-json.ts";

/** Mail programs and messengers cut longer links. */
export const longestLink = 8000;

export interface Link {
  /** The id of the element that it is for, or "". */
  id: string;
  packed: string;
  version: number;
}

/** The JSON, deflated, in base64 with no padding. */
export function packedText(document: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(document)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("=", "");
}

/** `#plainfit=1.<id>.<the JSON, deflated, in base64url>` */
export function fragmentFor(document: unknown, id = ""): string {
  const packed = packedText(document).replaceAll("+", "-").replaceAll("/", "_");
  return `#plainfit=1.${/^[\w-]+$/.test(id) ? id : ""}.${packed}`;
}

export function linkIn(fragment: string): Link | undefined {
  const [, version, id = "", packed = ""] = /^#plainfit=(\d+)(?:\.([\w-]*)\.?([\w-]*))?/.exec(fragment) ?? [];
  return version === undefined ? undefined : { version: Number(version), id, packed };
}

export function documentIn({ version, packed }: Link): unknown {
  if (version > 1) throw new Problem("problem.newer-version", { version });
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    checkBytes(size);
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    // In small pieces, so that a link that unpacks to a huge size is stopped on the way.
    for (let first = 0; first < bytes.length; first += 4096)
      inflater.push(bytes.subarray(first, first + 4096), first + 4096 >= bytes.length);
    return parseJson(text);
  } catch (error) {
    throw error instanceof Problem && error.code !== "problem.broken-json" ? error : new Problem("problem.broken-link");
  }
}

import xz from "xz-decompress";
import { fromBase64 } from "../document/base64.ts";

/** What tools/pack.ts has packed: xz in base64. */
export const unpack = (packed: string): Response =>
  new Response(new xz.XzReadableStream(new Response(fromBase64(packed)).body as ReadableStream));

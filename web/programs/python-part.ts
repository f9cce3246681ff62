import packed from "#generated/python-runtime.ts";
import { unpack } from "../engine/unpack.ts";

export const source = unpack(packed).text();

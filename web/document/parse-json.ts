import { type ParseError, visit } from "jsonc-parser";
import { checkBytes } from "./limits.ts";
import { Problem } from "./message.ts";

/** Each browser words JSON.parse's errors differently and some give no place, so a second parser looks for it. */
function placeOfFault(text: string): { line: number; position: number } {
  let place: { line: number; position: number } | undefined;
  const stop = new Error();
  try {
    const onError = (_: ParseError["error"], _offset: number, _length: number, line: number, character: number) => {
      place = { line: line + 1, position: character + 1 };
      throw stop;
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop && !(error instanceof RangeError)) throw error;
  }
  return place ?? { line: 1, position: 1 };
}

export function parseJson(text: string): unknown {
  checkBytes(text.length);
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem("problem.broken-json", placeOfFault(text));
  }
}

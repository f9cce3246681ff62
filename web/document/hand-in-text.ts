import { type HandIn, readHandIn } from "./hand-in.ts";
import { documentIn, packedText } from "./link.ts";
import { Problem } from "./message.ts";

// A hand-in as a message. It has no sign that a messenger takes for formatting, and its lines are all equally long,
// so that they can be told from the names and times that come between the pieces of a long message.

export const handInStart = "PLAINFIT-BEGIN";
const end = "PLAINFIT-END";
const lineLength = 60;

export function handInText(handIn: HandIn): string {
  const lines = packedText(handIn).match(new RegExp(`.{1,${lineLength}}`, "g")) ?? [];
  const heading = [handIn.name, handIn.number, handIn.page].filter(Boolean).join(", ").replaceAll(handInStart, "");
  return [heading, handInStart, ...lines.map((line) => line.padEnd(lineLength, "=")), end].join("\n");
}

/** Each hand-in in a text, or a Problem in the place of one that is damaged. */
export function handInsInText(text: string): (HandIn | Problem)[] {
  return text
    .split(handInStart)
    .slice(1)
    .map((piece, place) => {
      const lines = piece.split(end)[0]?.match(new RegExp(`[A-Za-z0-9+/=]{${lineLength}}`, "g")) ?? [];
      try {
        return readHandIn(documentIn({ version: 1, id: "", packed: lines.join("").replaceAll("=", "") }));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return error.code === "problem.newer-version"
          ? error
          : new Problem("problem.broken-hand-in", { number: place + 1 });
      }
    });
}

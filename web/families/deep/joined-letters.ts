import { tokenText } from "../../views/next-token.ts";

const joiner = "\u200d";
const arabicLetter = /^(?=\p{L})[\p{Script=Arabic}\u0640]$/u;
/** These join the letter before them, but not the one after. */
const joinsOnlyBack =
  /[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5]/;
const hamza = "\u0621";

const areJoined = (first = "", second = ""): boolean =>
  [first, second].every((letter) => arabicLetter.test(letter) && letter !== hamza) && !joinsOnlyBack.test(first);

/** Tokens that are shown apart. A letter of the Arabic script keeps the form that it has in its word. */
export function tokenTexts(tokens: string[]): string[] {
  const isBase = (token: string): boolean => !/^\p{M}/u.test(token);
  return tokens.map((token, place) => {
    const [before, after] = [tokens.slice(0, place).findLast(isBase), tokens.slice(place + 1).find(isBase)];
    return (areJoined(before, token) ? joiner : "") + tokenText(token) + (areJoined(token, after) ? joiner : "");
  });
}

/** That of the text itself, which need not be the page's. */
export const directionOf = (tokens: string[]): "ltr" | "rtl" =>
  /^\P{L}*[\u0590-\u08ff\ufb1d-\ufefc]/u.test(tokens.join("")) ? "rtl" : "ltr";

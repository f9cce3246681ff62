import type { Argument } from "../document/message.ts";

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const operators = new Set(["+", "−", "×", "/"]);
const noSpaceAfter = new Set(["(", "[", "{", "−ln", "|", "√", "^", "exp", "ln", "log₂", "tanh", "σ", "max", "sin"]);
const noSpaceBefore = new Set([")", "]", "}", "[", ",", "²", "^", ";"]);
const leadingMinus = /^(\u2066?)\u2212/;

/**
 * Lays out a formula's tokens as a teacher would: "a + −2" becomes "a − 2", and "3 × −2" gets brackets.
 * `ownPower` writes an exponent in a digit set that has no superscripts.
 */
export function writeFormula(
  tokens: Argument[],
  operand: (token: Argument, index: number) => string,
  ownPower: (power: number) => string | undefined,
): string {
  const pieces: string[] = [];
  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    const sign = typeof before === "string" ? before : "";
    if (token === "^") return;
    if (sign === "^" && typeof token === "number") {
      const own = ownPower(token) ?? (Number.isInteger(token) ? undefined : operand(token, index));
      pieces.push(
        own
          ? `^${own}`
          : String(token)
              .replace("-", "⁻")
              .replace(/\d/g, (digit) => superscripts.charAt(Number(digit))),
      );
      return;
    }
    let text = typeof token === "string" ? token : operand(token, index);
    if (typeof token !== "string" && leadingMinus.test(text)) {
      const isRaised = tokens[index + 1] === "²" || tokens[index + 1] === "^";
      if (sign === "+" && !isRaised) {
        pieces[pieces.length - 1] = " −";
        text = text.replace(leadingMinus, "$1");
      } else if (isRaised || operators.has(sign)) {
        text = `(${text})`;
      }
    }
    const isJoined = index === 0 || noSpaceAfter.has(sign) || (typeof token === "string" && noSpaceBefore.has(token));
    pieces.push(isJoined ? text : ` ${text}`);
  });
  return pieces.join("");
}

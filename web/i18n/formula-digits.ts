import type { Argument, Formula } from "../document/message.ts";
import { workOut } from "./work-out.ts";
import { magnitudeOf, toSignificant } from "./write-number.ts";

/** Writes a token's number in ASCII, with more digits than usual if asked. */
export type Writer = (value: number, token: Argument, extraDigits: number) => string;

const mostExtraDigits = 13;
/** What is this small beside the terms that made it is what doubles leave of a 0. */
const rounding = 1e-13;

function numberOf(token: Argument | undefined): number | undefined {
  const value = typeof token === "object" && token !== null && "amount" in token ? token.amount : token;
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

function sidesOf<Token>(tokens: Token[]): Token[][] {
  const sides: Token[][] = [[]];
  for (const token of tokens) {
    if (token === "=") sides.push([]);
    else sides.at(-1)?.push(token);
  }
  return sides;
}

/** How far a sum may lie from its printed result and still round to it. Zeros that were left off the end count. */
function allowanceFor(printed: string, value: number, largestTerm: number): number {
  if (Number(printed) === 0) return Math.min(0.5, 5e-4 * largestTerm);
  const [, fraction = "", power = 0] = /(?:\.(\d+))?(?:e(.+))?$/.exec(printed) ?? [];
  const lastPlace = 10 ** (Number(power) - fraction.length);
  const usualPlace = 10 ** (magnitudeOf(value) - (Math.abs(value) < 1 ? 2 : 3));
  const isThatFine = Math.abs(Number(printed) - value) <= usualPlace / 2;
  return (0.5 + 1e-9) * (isThatFine ? Math.min(lastPlace, usualPlace) : lastPlace);
}

/** The ASCII for each number among a formula's tokens: as few digits as make its sum hold as printed. */
export function digitsOf({ formula, extraDigits = 0 }: Formula, write: Writer): (string | undefined)[] {
  const values = formula.map(numberOf);
  const largest = Math.max(0, ...values.map((value) => Math.abs(value ?? 0)));
  const written = (extra: number, least: number): (string | undefined)[] =>
    values.map((value, place) =>
      value === undefined ? undefined : Math.abs(value) <= least ? "0" : write(value, formula[place] ?? null, extra),
    );
  const worked = (numbers: (number | string | undefined)[]) =>
    sidesOf(formula.map((token, place) => (numbers[place] === undefined ? token : Number(numbers[place]))))
      .slice(0, -1)
      .map(workOut)
      .filter(({ value }) => Number.isFinite(value));

  const result = formula.at(-2) === "=" ? values.at(-1) : undefined;
  const sums = result === undefined ? [] : worked(values);
  if (result === undefined || sums.length === 0) {
    // A mean that is taken from a named feature needs more digits than that feature's cells have.
    const extra = formula.includes("/") && result === undefined ? 2 : 0;
    const digits = written(extraDigits, formula.includes("…") ? rounding * largest : 0);
    return digits.map((each, place) =>
      extra > 0 && typeof formula[place] === "object" ? written(extra, 0)[place] : each,
    );
  }

  const largestTerm = Math.max(...sums.map((sum) => sum.largestTerm));
  const isTiny = (value = 0): boolean => value !== 0 && Math.abs(value) <= rounding * largest;
  const leadingTo = (printed: string, least: number): (string | undefined)[] | undefined => {
    const allowance = allowanceFor(printed, result, largestTerm);
    for (let extra = 0; extra <= mostExtraDigits; extra++) {
      const digits = [...written(extra, least).slice(0, -1), printed];
      const sides = worked(digits);
      if (sides.length === sums.length && sides.every(({ value }) => Math.abs(value - Number(printed)) <= allowance))
        return digits;
    }
    return undefined;
  };
  const printed = Math.abs(result) <= rounding * largestTerm ? "0" : write(result, formula.at(-1) ?? null, 0);
  return (
    (values.some(isTiny) ? leadingTo(printed, rounding * largest) : undefined) ??
    leadingTo(printed, 0) ??
    // A result that lies just between two roundings is reached from the wrong side for ever.
    leadingTo(toSignificant(result, Math.max(0, magnitudeOf(result) - 3) + 2), 0) ??
    written(mostExtraDigits, 0)
  );
}

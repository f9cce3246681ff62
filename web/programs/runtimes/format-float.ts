// Python's format specification for a float. Brython's own misplaces a minus sign, and writes 1e-7 as 0.000e+00.

const specification = /^(?:(.)?([<>=^]))?([-+ ])?(z)?(#)?(0)?(\d+)?([,_])?(?:\.(\d+))?([eEfFgGn%])?$/su;

/** The size times 10 to a power, rounded exactly, and to even from half-way. */
function scaledWhole(size: number, power: number): bigint {
  let [numerator, denominator] = [size, 1n];
  for (; !Number.isInteger(numerator); denominator *= 2n) numerator *= 2;
  const [above, below] = [
    BigInt(numerator) * 10n ** BigInt(Math.max(0, power)),
    denominator * 10n ** BigInt(Math.max(0, -power)),
  ];
  const [whole, twiceRest] = [above / below, 2n * (above % below)];
  return twiceRest > below || (twiceRest === below && whole % 2n === 1n) ? whole + 1n : whole;
}

function fixed(size: number, places: number): string {
  const digits = String(scaledWhole(size, places)).padStart(places + 1, "0");
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** The power of ten, once the size is rounded to so many digits after the first. */
function exponentOf(size: number, places: number): number {
  const power = Number(size.toExponential(30).split("e")[1]);
  return String(scaledWhole(size, places - power)).length > places + 1 ? power + 1 : power;
}

function scientific(size: number, places: number): string {
  const power = exponentOf(size, places);
  const digits = String(scaledWhole(size, places - power)).padStart(places + 1, "0");
  const mantissa = places === 0 ? digits : `${digits[0]}.${digits.slice(1)}`;
  return `${mantissa}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

/** With no type it keeps ".0", and so has room for one whole digit less. */
function general(size: number, precision: number, hasType: boolean, keepsZeros: boolean): string {
  const digits = Math.max(1, precision);
  const power = exponentOf(size, digits - 1);
  const isFixed = power >= -4 && power < digits - (hasType || size === 0 ? 0 : 1);
  const text = isFixed ? fixed(size, digits - 1 - power) : scientific(size, digits - 1);
  const short = keepsZeros ? text : text.replace(/(\.\d*?)0+(?=e|$)/, "$1").replace(/\.(?=e|$)/, "");
  return hasType || /[.e]/.test(short) ? short : `${short}.0`;
}

/** None for a specification that is not a float's. `repr` gives the shortest digits of a size. */
export function formatFloat(value: number, written: string, repr: (size: number) => string): string | undefined {
  const parts = specification.exec(written);
  if (!parts) return undefined;
  const [, fill, align, sign = "-", dropsMinusZero, keepsZeros, zeros, width = "0", separator, precision, type = ""] =
    parts;
  const size = Math.abs(type === "%" ? value * 100 : value);
  const places = Number(precision ?? 6);
  const unsigned = (): string => {
    if (!Number.isFinite(size)) return Number.isNaN(size) ? "nan" : "inf";
    if (/[fF%]/.test(type)) return fixed(size, places);
    if (/[eE]/.test(type)) return scientific(size, places);
    return type || precision ? general(size, places, type !== "", keepsZeros !== undefined) : repr(size);
  };
  const digits = unsigned().replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, separator ?? ""));
  const text = (/[EFG]/.test(type) ? digits.toUpperCase() : digits) + (type === "%" ? "%" : "");
  const isNegative = (value < 0 || Object.is(value, -0)) && !(dropsMinusZero && !/[1-9n]/.test(digits));
  const prefix = isNegative ? "-" : sign.replace("-", "");
  const room = Math.max(0, Number(width) - prefix.length - text.length);
  const padding = (count: number): string => (fill ?? (zeros ? "0" : " ")).repeat(count);
  const side = align ?? (zeros ? "=" : ">");
  if (side === "=") return prefix + padding(room) + text;
  const before = side === "<" ? 0 : side === "^" ? Math.floor(room / 2) : room;
  return padding(before) + prefix + text + padding(room - before);
}

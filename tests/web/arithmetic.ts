// Works out the formulas that the core tells, with no help from the core.

const spellings = {
  "−": "-",
  "×": "*",
  "²": "**2",
  "^": "**",
  "√": "Math.sqrt",
  exp: "Math.exp",
  ln: "Math.log",
  "−ln": "-Math.log",
  "log₂": "Math.log2",
  tanh: "Math.tanh",
  sin: "Math.sin",
  max: "Math.max",
  ";": ",",
  σ: "((z) => 1 / (1 + Math.exp(-z)))",
  "+": "+",
  "/": "/",
  "(": "(",
  ")": ")",
};

export function formulasIn(data) {
  if (typeof data !== "object" || data === null) return [];
  return data.formula ? [data.formula] : Object.values(data).flatMap(formulasIn);
}

/** The value of each side of an equation that holds only numbers and signs. */
export function sidesOf(tokens) {
  const sides = [[]];
  for (const token of tokens) {
    if (token === "=") sides.push([]);
    else
      sides.at(-1).push(typeof (token?.amount ?? token) === "number" ? `(${token.amount ?? token})` : spellings[token]);
  }
  return sides.filter((side) => !side.includes(undefined)).map((side) => new Function(`return ${side.join(" ")}`)());
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** The same for a formula as it is printed in English: the value of its left side, and its result as text. */
export function readPrinted(text) {
  const plain = text
    .replaceAll("\u202f", "")
    .replace(
      /⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g,
      (power) => ` ^ ${[...power].map((sign) => (sign === "⁻" ? "−" : superscripts.indexOf(sign))).join("")}`,
    );
  const [left, result, ...more] = plain.split(" = ");
  if (more.length > 0 || !/^−?[\d.]+(e−?\d+)?$/.test(result ?? "")) return undefined;
  const tokens = left
    .match(/−ln|log₂|−?\d[\d.]*(?:e−?\d+)?|[a-z]+|\S/g)
    .map((token) => (/\d$/.test(token) ? Number(token.replaceAll("−", "-")) : token));
  const [value] = sidesOf(tokens);
  return value === undefined || tokens.length < 2 ? undefined : { value, result: result.replaceAll("−", "-") };
}

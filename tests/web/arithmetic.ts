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

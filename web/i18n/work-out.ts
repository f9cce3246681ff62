// Works out arithmetic as a reader with a calculator would, so that the digits to print can be chosen by trying them.

const functions: Record<string, (...values: number[]) => number> = {
  "√": Math.sqrt,
  exp: Math.exp,
  ln: Math.log,
  "−ln": (value) => -Math.log(value),
  "log₂": Math.log2,
  tanh: Math.tanh,
  sin: Math.sin,
  max: Math.max,
  σ: (value) => 1 / (1 + Math.exp(-value)),
};

export interface Worked {
  /** NaN where the tokens are not plain arithmetic. */
  value: number;
  /** The size of the largest thing that was added or taken away. */
  largestTerm: number;
}

export function workOut(tokens: unknown[]): Worked {
  let place = 0;
  let largestTerm = 0;
  const takes = (sign: string): boolean => tokens[place] === sign && ++place > 0;

  function bracketed(): number[] {
    const values = [sum()];
    while (takes(";")) values.push(sum());
    return takes(")") ? values : [Number.NaN];
  }

  function operand(): number {
    const token = tokens[place++];
    if (typeof token === "number") return token;
    if (token === "(") return bracketed()[0] ?? Number.NaN;
    const apply = typeof token === "string" ? functions[token] : undefined;
    return apply && takes("(") ? apply(...bracketed()) : Number.NaN;
  }

  function power(): number {
    const base = operand();
    return takes("²") ? base ** 2 : takes("^") ? base ** operand() : base;
  }

  function product(): number {
    let value = power();
    for (;;) {
      if (takes("×")) value *= power();
      else if (takes("/")) value /= power();
      else return value;
    }
  }

  function sum(): number {
    let value = product();
    for (;;) {
      const sign = takes("+") ? 1 : takes("−") ? -1 : 0;
      if (sign === 0) return value;
      const term = product();
      largestTerm = Math.max(largestTerm, Math.abs(value), Math.abs(term));
      value += sign * term;
    }
  }

  const value = sum();
  return { value: place === tokens.length ? value : Number.NaN, largestTerm };
}

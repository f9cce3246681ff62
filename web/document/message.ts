import type { Cell } from "./experiment.ts";

/** Arithmetic in reading order; a string is a sign. */
export interface Formula {
  formula: Argument[];
  /** How many more digits than usual an equation's weights need, where its terms nearly cancel. */
  extraDigits?: number;
}

/** What a message can mention. The core builds the same shapes (core/base/message.h). */
export type Argument =
  | Cell
  | { row: number }
  | { column: string; is?: Cell }
  | { label: unknown }
  | { amount: number | null; unit: string }
  | { term: string; args?: Arguments }
  | Formula
  | Argument[];

export interface Arguments {
  [name: string]: Argument | undefined;
}

/** Something to tell, not yet in any language: `code` is the key of its wording. */
export interface Message {
  code: string;
  args: Arguments;
}

/** Input that cannot be used. */
export class Problem extends Error implements Message {
  readonly code: string;
  readonly args: Arguments;

  constructor(code: string, args: Arguments = {}) {
    super(code);
    this.code = code;
    this.args = args;
  }
}

export interface Mentions {
  rows: ReadonlySet<number>;
  columns: ReadonlySet<string>;
}

/** The rows and columns that a message refers to, for lighting them up. */
export function mentionsIn(message: Message | undefined): Mentions {
  const rows = new Set<number>();
  const columns = new Set<string>();
  for (const argument of Object.values(message?.args ?? {}).flat()) {
    if (typeof argument !== "object" || argument === null) continue;
    if ("row" in argument) rows.add(argument.row);
    if ("column" in argument) columns.add(argument.column);
  }
  return { rows, columns };
}

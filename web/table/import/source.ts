import type { Arguments, Message } from "../../document/message.ts";
import type { DecimalMark } from "../../i18n/read-number.ts";
import type { Choices } from "./choices.ts";

export type RawCell = string | number | boolean | Date | null;

/** Lets a page draw while a long file is read. It is told the share that is done, and may throw to end the reading. */
export type Pause = (share: number) => Promise<void>;

export interface Line {
  /** Its place in the file, from 1. */
  number: number;
  cells: RawCell[];
  /** Whether it has a fault of its own, such as a wrong length, so that its cells need none. */
  isBroken?: boolean;
}

/** What a file says about its columns, by their names. */
export interface Declared {
  target?: string;
  labels: string[];
  unused: string[];
  /** Those whose names we made up. */
  unnamed: string[];
}

export interface Fault extends Message {
  /** The choice that settles it, if one does. */
  question?: keyof Choices | undefined;
}

/** What the reading of one file has been told, and what it has found so far. */
export class Inquiry {
  readonly given: Choices;
  /** The decimal mark of the reader's language. */
  readonly usualMark: DecimalMark;
  /** The choices that mattered, whether given or worked out. A question still open is here with no answer. */
  readonly made: Choices = {};
  readonly faults: Fault[] = [];
  readonly notices: Message[] = [];
  readonly declared: Declared = { labels: [], unused: [], unnamed: [] };
  sheets: string[] = [];
  /** Faults past the first few of a kind in a column. */
  unlistedCount = 0;
  readonly #counts = new Map<string, number>();

  constructor(given: Choices, usualMark: DecimalMark) {
    this.given = given;
    this.usualMark = usualMark;
  }

  /** The given answer, or else the one worked out. */
  choose<Name extends keyof Choices>(name: Name, workedOut?: Choices[Name]): Choices[Name] {
    this.made[name] = this.given[name] ?? workedOut;
    return this.made[name];
  }

  fault(code: string, args: Arguments, question?: keyof Choices): void {
    const kind = code + JSON.stringify(args.column);
    const count = (this.#counts.get(kind) ?? 0) + 1;
    this.#counts.set(kind, count);
    const isOneQuestion = question !== undefined && question !== "labels" && question !== "missing";
    if (count <= (isOneQuestion ? 1 : 5)) this.faults.push({ code, args, question });
    else if (!isOneQuestion) this.unlistedCount++;
  }

  notice(code: string, args: Arguments = {}): void {
    this.notices.push({ code, args });
  }
}

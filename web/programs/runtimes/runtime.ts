import { type Failure, type Job, programLimits, type Ran, type Returned } from "../job.ts";

/** One language. Its functions throw whatever the program does. */
export interface Runtime<Value> {
  /** Gives a function that runs the program's top level. That gives the function which is asked for, if there is one. */
  compile(job: Job, print: (text: string) => void): () => ((args: unknown[]) => Value) | undefined;
  plain(value: Value): unknown;
  shown(value: Value): string;
  failure(error: unknown): Failure;
}

const longestShown = 300;

function run<Value>(runtime: Runtime<Value>, job: Job, print: (text: string) => void): Ran {
  const failureOf = (error: unknown): Failure => {
    const failure = runtime.failure(error);
    // Each browser has its own name for running out of stack.
    const type = /call stack|too much recursion/i.test(failure.message) ? "RecursionError" : failure.type;
    return { ...failure, type, message: failure.message.slice(0, longestShown) };
  };
  let end: Ran["end"] = "syntax";
  try {
    const start = runtime.compile(job, print);
    end = "failure";
    const call = start();
    if (job.name === undefined) return { end: "done", returned: [] };
    if (!call) return { end: "no-function", returned: [] };
    const returned = (job.calls ?? []).map((args): Returned => {
      try {
        const value = call(args);
        return { value: runtime.plain(value), shown: runtime.shown(value).slice(0, longestShown) };
      } catch (error) {
        return { failure: failureOf(error) };
      }
    });
    return { end: "done", returned };
  } catch (error) {
    const failure = failureOf(error);
    const hasLeft = failure.type === "SystemExit" && job.name === undefined;
    return hasLeft ? { end: "done", returned: [] } : { end, failure, returned: [] };
  }
}

/** Makes `plainfitRun`, which takes and gives JSON. A runtime is used for one job, so no program meets another's traces. */
export function offer<Value>(runtime: Runtime<Value>): void {
  const { parse, stringify } = JSON;
  Object.assign(globalThis, {
    plainfitRun(text: string, print: (text: string) => void, onFull: () => void): string {
      const job: Job = parse(text);
      let room = programLimits.printed;
      const printWithinLimit = (printed: string): void => {
        if (room < 0 || printed === "") return;
        print(printed.slice(0, room));
        room -= printed.length;
        if (room < 0 && !job.ignoresOutput) onFull();
      };
      return stringify(run(runtime, job, printWithinLimit));
    },
  });
}

const [mostItems, deepest] = [2000, 4];

/** A list's items as plain values, unless it is too long or too deep to be any answer. */
export const plainItems = <Item>(
  items: Item[],
  depth: number,
  plain: (item: Item, depth: number) => unknown,
): unknown =>
  items.length > mostItems || depth >= deepest ? null : Array.from(items, (item) => plain(item, depth + 1));

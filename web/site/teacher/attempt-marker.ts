import type { Attempt } from "../../document/progress.ts";
import { remembered } from "../../document/remembered.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Posed } from "../../engine/protocol.ts";
import { Examiner } from "../../exercises/examiner.ts";
import { type Exercise, hasProgram } from "../../exercises/exercise.ts";
import type { Marked } from "../../exercises/marked.ts";

const engineFaults = [
  "problem.engine-failed",
  "problem.out-of-memory",
  "problem.programs-forbidden",
  "problem.browser-too-old",
];

interface Memory {
  examiner: Examiner;
  variants: Map<number, Promise<Posed>>;
  marks: Map<string, Promise<Marked>>;
}

/** Marks a class's attempts. Many are the same answer to the same question, and that is marked once. */
export class AttemptMarker {
  readonly #engine: Engine;
  readonly #memories = new Map<Exercise, Memory>();
  /** Programs run one at a time, or one would use up the time that another is allowed. */
  #lastProgram: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Throws a Problem if the engine failed. */
  async mark(exercise: Exercise, attempt: Attempt): Promise<Marked> {
    const { examiner, variants, marks } = remembered(this.#memories, exercise, () => ({
      examiner: new Examiner(this.#engine, exercise),
      variants: new Map(),
      marks: new Map(),
    }));
    // Otherwise a seed only shuffles what is shown.
    const seed = exercise.variants || hasProgram(exercise) ? attempt.seed : 0;
    const markNow = async (): Promise<Marked> =>
      examiner.markAgain(await remembered(variants, seed, () => examiner.pose(seed)), { ...attempt, seed });
    const { answer, language, decimalMark, decimals } = attempt;
    const marked = await remembered(marks, JSON.stringify([seed, answer, language, decimalMark, decimals]), () => {
      if (!hasProgram(exercise)) return markNow();
      const turn = this.#lastProgram.then(markNow, markNow);
      this.#lastProgram = turn;
      return turn;
    });
    const codes = [marked.remark?.code, Object(marked.remark?.args.cause).term];
    if (engineFaults.some((code) => codes.includes(code))) throw marked.remark;
    return marked;
  }
}

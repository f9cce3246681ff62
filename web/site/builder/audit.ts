import { type Message, Problem } from "../../document/message.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import { auditExercise, missingLanguages } from "../../exercises/audit.ts";
import { readExercise } from "../../exercises/exercise.ts";

/** Typing should not start a hundred variants for each letter. */
const pauseMilliseconds = 300;

/** Checks the exercise that is being written, as `plainfit check` would. */
export class Audit {
  #last: { of: string; faults?: Message[] } = { of: "" };
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** None until this very text has been checked. */
  faultsIn(text: string): Message[] | undefined {
    return text === this.#last.of ? this.#last.faults : undefined;
  }

  check(text: string): void {
    if (text !== this.#last.of) void this.#run(text);
  }

  async #run(text: string): Promise<void> {
    const audit: { of: string; faults?: Message[] } = { of: text };
    this.#last = audit;
    await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
    if (this.#last !== audit) return;
    try {
      const exercise = readExercise(JSON.parse(text));
      audit.faults = [...missingLanguages(exercise), await auditExercise(pageEngine, exercise)].filter(
        (fault) => fault !== undefined,
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      audit.faults = [error];
    }
    this.#redraw();
  }
}

import { type Message, Problem } from "../document/message.ts";
import type { ExerciseRecord } from "../document/progress.ts";
import { unreadable } from "../document/saved-work.ts";
import type { Lms } from "./scorm.ts";
import { suspendData, suspendedIn } from "./suspend-data.ts";

/** The waits before each sending again, in seconds. They end, or a forgotten tab would overwrite work on another computer. */
const waits = [5, 20, 80, 320];

export interface Report {
  records: ExerciseRecord[];
  /** None until something that counts has been answered: an LMS takes even 0 for a grade. */
  score: number | undefined;
  isCompleted: boolean;
}

/** Gets a lesson's standing to the course system, although a request may fail without a sign. */
export class LmsLink {
  readonly lms: Lms;
  /** The answers that it held at the launch. */
  readonly records: ExerciseRecord[] = [];
  readonly #damage: Message | undefined;
  readonly #isOnline: () => boolean;
  readonly #onDue: () => void;
  #failure: "waiting" | "refused" | undefined;
  #isTooLong = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #repeats = 0;

  /** `onDue` is to call `sendAgain`, with the latest standing. */
  constructor(lms: Lms, isOnline: () => boolean, onDue: () => void) {
    this.lms = lms;
    this.#isOnline = isOnline;
    this.#onDue = onDue;
    try {
      this.records = suspendedIn(lms.first.suspendData ?? "");
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#damage = unreadable(error);
    }
  }

  get trouble(): Message | undefined {
    if (!this.lms.isGraded) return { code: "total.lms-ungraded", args: {} };
    const failure = this.#failure ?? (this.#isTooLong ? "refused" : undefined);
    return this.#damage ?? (failure && { code: `total.lms-${failure}`, args: {} });
  }

  /** Whether what was last reported may not have arrived. */
  get isInDoubt(): boolean {
    return this.#timer !== undefined || this.#failure !== undefined;
  }

  #set({ records, score, isCompleted }: Report): boolean {
    // What cannot be read is not written over, but the score can still rise.
    const data = this.#damage ? undefined : suspendData(records);
    this.#isTooLong = !this.#damage && data === undefined;
    return this.lms.report({ score, isCompleted, suspendData: data });
  }

  #note(isTaken: boolean): void {
    this.#failure = !this.#isOnline() ? "waiting" : isTaken ? undefined : "refused";
    clearTimeout(this.#timer);
    const wait = waits[this.#repeats];
    this.#timer = wait === undefined ? undefined : setTimeout(this.#onDue, 1000 * wait);
  }

  /** `isNews` is false for what need not be made sure of, such as that the lesson was opened. */
  send(report: Report, isNews: boolean): void {
    const isTaken = this.#set(report);
    if (!isNews) return;
    this.#repeats = 0;
    this.#note(isTaken);
  }

  sendAgain(report: Report, isLeaving = false): void {
    this.#set(report);
    // A connection that has only just come back may not hold.
    this.#repeats = this.#failure === "waiting" ? 0 : this.#repeats + 1;
    this.#note(this.lms.sendAgain(isLeaving));
    if (this.#failure === "waiting" || isLeaving) clearTimeout(this.#timer);
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.lms.finish();
  }
}

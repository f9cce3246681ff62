import type { Engine } from "../../engine/engine.ts";
import { AttemptMarker } from "./attempt-marker.ts";
import type { Submission, Work } from "./class-work.ts";
import { ExerciseList } from "./exercise-list.ts";
import { type MarkedFile, markHandIn } from "./marking.ts";

/** Enough to keep the engine busy while answers are on their way to it and back. */
const filesAtOnce = 16;

/** The marks for hand-ins by one set of exercises. Each hand-in is marked once. */
export class ClassMarking {
  readonly exercises: Work["exercises"];
  readonly list = new ExerciseList();
  readonly #marker: AttemptMarker;
  readonly #marked = new WeakMap<Submission, MarkedFile>();

  /** Throws a Problem for a faulty exercise. */
  constructor(engine: Engine, exercises: Work["exercises"]) {
    this.exercises = exercises;
    this.#marker = new AttemptMarker(engine);
    for (const { lessons, file } of exercises) this.list.add(lessons, file);
  }

  /** Those that have been marked so far. */
  filesOf(handIns: Submission[]): MarkedFile[] {
    return handIns.flatMap((submission) => this.#marked.get(submission) ?? []);
  }

  async mark(handIns: Submission[]): Promise<void> {
    const waiting = handIns.filter((submission) => !this.#marked.has(submission)).values();
    const markWaiting = async (): Promise<void> => {
      for (const submission of waiting)
        this.#marked.set(submission, await markHandIn(this.#marker, this.list, submission));
    };
    await Promise.all(Array.from({ length: filesAtOnce }, markWaiting));
  }
}

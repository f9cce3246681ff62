import { type Exercise, logicOf, pointsOf } from "../document/exercise.ts";
import { bestScore, freshProgress, type Progress, withAttempt } from "../document/progress.ts";
import { fingerprint } from "../document/shelf.ts";
import { pageEngine } from "../engine/page-engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { Examiner, type Marked } from "../exercises/examiner.ts";
import { type LanguageCode, languageOfTag } from "../i18n/languages.ts";

/** One learner's work on one exercise: the variant, the answers and their marks. */
export class Sitting {
  readonly exercise: Exercise;
  readonly logic: string;
  progress: Progress = freshProgress();
  posed: Posed | undefined;
  /** The marks for the draft, until it changes. */
  marked: Marked | undefined;
  readonly #examiner: Examiner;
  #posing: Promise<Posed> | undefined;

  constructor(exercise: Exercise) {
    this.exercise = exercise;
    this.logic = fingerprint(logicOf(exercise));
    this.#examiner = new Examiner(pageEngine, exercise);
  }

  get points(): number {
    return pointsOf(this.exercise);
  }

  get earned(): number {
    return bestScore(this.progress) * this.points;
  }

  get isSolved(): boolean {
    return this.progress.attempts.some(({ seed, score }) => seed === this.progress.seed && score === 1);
  }

  get triesLeft(): number {
    return (this.exercise.attempts ?? Number.POSITIVE_INFINITY) - this.progress.tries;
  }

  get isOver(): boolean {
    return this.isSolved || this.progress.revealed;
  }

  /** Goes on from other progress: saved, or fresh for another variant. */
  resume(progress: Progress): void {
    this.progress = progress;
    this.posed = this.marked = this.#posing = undefined;
  }

  /** Draws the variant once, and marks the last answer again if it is still the draft. */
  pose(): Promise<Posed> {
    const { seed, attempts, draft } = this.progress;
    this.#posing ??= this.#examiner.pose(seed).then(async (posed) => {
      const last = attempts.at(-1);
      const isMarked = last?.seed === seed && JSON.stringify(last.answer) === JSON.stringify(draft ?? null);
      const marked = isMarked
        ? await this.#examiner.mark(posed, seed, draft, languageOfTag(last.language) ?? "en")
        : undefined;
      if (seed === this.progress.seed)
        Object.assign(this, { posed, marked: draft === this.progress.draft ? marked : undefined });
      return posed;
    });
    return this.#posing;
  }

  write(draft: unknown): void {
    this.progress = { ...this.progress, draft };
    this.marked = undefined;
  }

  /** An answer that is unfinished or unreadable costs no attempt. Nor does one after the end, or the same one again. */
  async check(answer: unknown, language: LanguageCode): Promise<Marked> {
    const { seed } = this.progress;
    this.write(answer);
    const marked = await this.#examiner.mark(await this.pose(), seed, answer, language);
    if (seed !== this.progress.seed) return marked;
    const last = this.progress.attempts.at(-1);
    const isRepeat = last?.seed === seed && JSON.stringify(last.answer) === JSON.stringify(answer ?? null);
    if (["correct", "incorrect"].includes(marked.verdict) && !isRepeat && !this.isOver && this.triesLeft > 0) {
      this.progress = withAttempt(this.progress, { seed, answer: answer ?? null, language, score: marked.score });
    }
    if (answer === this.progress.draft) this.marked = marked;
    return marked;
  }
}

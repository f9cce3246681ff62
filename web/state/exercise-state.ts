import { fingerprint } from "../document/fingerprint.ts";
import { merged } from "../document/merge-progress.ts";
import {
  type Attempt,
  bestScore,
  type ExerciseRecord,
  freshProgress,
  type Progress,
  presentAttempts,
  withAttempt,
} from "../document/progress.ts";
import { isSameJson } from "../document/same-json.ts";
import type { Engine } from "../engine/engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { arrangementOf, Edition } from "../exercises/editions.ts";
import { Examiner } from "../exercises/examiner.ts";
import { type Exercise, hasProgram, isEndedBy, kindOf, pointsOf } from "../exercises/exercise.ts";
import type { Marked } from "../exercises/marked.ts";
import { type LanguageCode, languages, ownLanguageFor } from "../i18n/languages.ts";
import { localeOf } from "../i18n/packs.ts";

/** An answer is saved at once, and a draft after a pause. What was `taken` has been saved elsewhere. */
export type Change = "answer" | "draft" | "taken";

const mostDraws = 30;

const markOf = ({ experiment }: Posed): string => fingerprint(experiment).slice(-5);

/** One learner's work on one exercise: the variant, the answers and their marks. */
export class ExerciseState {
  readonly exercise: Exercise;
  readonly edition: Edition;
  /** Unset whenever the variant or the draft is replaced from outside. */
  posed: Posed | undefined;
  /** The marks for the draft, until it changes. */
  marked: Marked | undefined;
  readonly listeners = new Set<(change: Change) => void>();
  readonly #examiner: Examiner;
  #record: ExerciseRecord;
  #posing: Promise<Posed> | undefined;

  constructor(engine: Engine, exercise: Exercise) {
    this.exercise = exercise;
    this.#examiner = new Examiner(engine, exercise);
    this.edition = new Edition(exercise);
    this.#record = { id: exercise.id, logic: this.edition.version, progress: freshProgress() };
  }

  get record(): ExerciseRecord {
    return this.#record;
  }

  get progress(): Progress {
    return this.#record.progress;
  }

  get points(): number {
    return pointsOf(this.exercise);
  }

  get earned(): number {
    return bestScore(this.progress) * this.points;
  }

  get triesLeft(): number {
    return (this.exercise.attempts ?? Number.POSITIVE_INFINITY) - this.progress.tries;
  }

  /** Whether the answer has been out: solved or given up. */
  get isSettled(): boolean {
    return this.progress.revealed || presentAttempts(this.#record).some((attempt) => isEndedBy(this.exercise, attempt));
  }

  /** Whether the answer is out now. */
  get isOver(): boolean {
    return this.isSettled && !this.progress.practising;
  }

  get countsAnswers(): boolean {
    return !this.isSettled && this.triesLeft > 0;
  }

  /** Whether all that the learner has answered was another version of the question. */
  get isChanged(): boolean {
    const { attempts } = this.progress;
    return attempts.length > 0 && attempts.every(({ logic }) => logic !== this.edition.version);
  }

  #set(progress: Progress, change: Change): void {
    const { seed, draft } = this.progress;
    this.#record = { ...this.#record, progress };
    const isOtherDraft = !isSameJson(draft, progress.draft);
    if (isOtherDraft || seed !== progress.seed) this.marked = undefined;
    if (seed !== progress.seed || (isOtherDraft && change === "taken")) this.posed = this.#posing = undefined;
    for (const listener of this.listeners) listener(change);
  }

  #change(changes: Partial<Progress>, change: Change): void {
    // Later than the last change, even if another computer's clock was ahead.
    const changedAt = Math.max(Date.now(), (this.progress.changedAt ?? 0) + 1);
    this.#set({ ...this.progress, ...changes, changedAt }, change);
  }

  /** Adds work that was saved elsewhere, on any version. */
  take({ id, logic, progress }: ExerciseRecord): void {
    const { edition } = this;
    const attempts = progress.attempts.map((attempt) => edition.named(attempt));
    const hasMoved = progress.attempts.some((attempt) => attempt.logic === logic && !edition.isAnsweredBy(attempt));
    const named = edition.hasVersion(logic) ? (hasMoved ? "" : edition.version) : logic;
    const all = merged(this.#record, { id, logic: named, progress: { ...progress, attempts } }).progress;
    if (!isSameJson(all, this.progress)) this.#set(all, "taken");
  }

  /** Stands as it did when someone else gave this answer. */
  replay(attempt: Attempt): void {
    const attempts = [{ ...attempt, logic: this.edition.version }];
    this.#set(
      { ...freshProgress(), seed: attempt.seed, draft: attempt.answer, attempts, tries: 1, allTries: 1 },
      "taken",
    );
  }

  #attemptWith(answer: unknown): Attempt | undefined {
    return presentAttempts(this.#record).findLast((attempt) => isSameJson(attempt.answer, answer));
  }

  /** The teacher's page marks every attempt anew, so one that is read more kindly today gains here too. */
  #raise(attempt: Attempt, score: number): void {
    if (score <= attempt.score) return;
    const attempts = this.progress.attempts.map((each) => (each === attempt ? { ...attempt, score } : each));
    this.#set({ ...this.progress, attempts }, "answer");
  }

  /** A program is run only when the learner asks. */
  async #markAgain(posed: Posed, attempt: Attempt): Promise<Marked> {
    if (!hasProgram(this.exercise)) return this.#examiner.markAgain(posed, attempt);
    return { verdict: attempt.score === 1 ? "correct" : "incorrect", score: attempt.score, parts: [] };
  }

  /** Draws the variant once, and marks the draft again if it has been checked. */
  pose(): Promise<Posed> {
    const { seed, draft, practising } = this.progress;
    const posing: Promise<Posed> =
      this.#posing ??
      this.#examiner.pose(seed).then(async (posed) => {
        const attempt = practising ? undefined : this.#attemptWith(draft);
        const marked = attempt && (await this.#markAgain(posed, attempt));
        if (posing !== this.#posing) return posed;
        this.posed = posed;
        if (attempt && marked) this.#raise(attempt, marked.score);
        if (isSameJson(draft, this.progress.draft)) this.marked ??= marked;
        return posed;
      });
    this.#posing = posing;
    return posing;
  }

  write(draft: unknown): void {
    this.#change({ draft }, "draft");
  }

  takeHint(): void {
    this.#change({ hints: this.progress.hints + 1 }, "draft");
  }

  reveal(): void {
    const { posed, progress, exercise } = this;
    const seen =
      posed && exercise.variants ? [...new Set([...(progress.seen ?? []), markOf(posed)])].sort() : progress.seen;
    this.#change({ revealed: true, practising: undefined, seen }, "answer");
  }

  /** The same question with an empty form. What was earned or forfeited stays so. */
  startAgain(): void {
    this.posed = this.marked = this.#posing = undefined;
    const draft = kindOf(this.exercise).emptied?.(this.progress.draft, this.exercise);
    this.#change({ draft, hints: 0, practising: true }, "answer");
  }

  /** Numbers whose solution has been shown can earn nothing, so they come again only if no others are found. */
  async drawAnother(): Promise<void> {
    const present = markOf(await this.pose());
    const { seen = [] } = this.progress;
    for (let draws = 1; ; draws++) {
      const { seed } = freshProgress();
      const drawn = markOf(await this.#examiner.pose(seed));
      const isSeen = seen.includes(drawn);
      if ((isSeen || drawn === present) && draws < mostDraws) continue;
      this.#change(
        { ...freshProgress(this.progress), seed, draft: undefined, revealed: isSeen, practising: isSeen || undefined },
        "answer",
      );
      return;
    }
  }

  /** Forgets everything, for another learner. */
  clear(): void {
    const clearedAt = Math.max(Date.now(), (this.progress.clearedAt ?? 0) + 1);
    this.#set({ ...freshProgress(), clearedAt }, "answer");
  }

  /** An answer that is unfinished or unreadable costs no attempt. Nor does one after the end, or the same one again. */
  async check(answer: unknown, language: LanguageCode): Promise<Marked> {
    const { seed } = this.progress;
    this.write(answer);
    const marked = await this.#examiner.mark(await this.pose(), seed, answer, { language });
    if (seed !== this.progress.seed) return marked;
    if (isSameJson(answer, this.progress.draft)) this.marked = marked;
    const earlier = this.#attemptWith(answer);
    const isNew = ["correct", "incorrect"].includes(marked.verdict) && (!earlier || earlier.score < marked.score);
    const { decimalMark } = localeOf(language).language;
    const attempt = {
      seed,
      answer: answer ?? null,
      language,
      ...(decimalMark !== languages[ownLanguageFor(language)].decimalMark && { decimalMark }),
      score: marked.score,
      logic: this.#record.logic,
      arrangement: arrangementOf(this.exercise, language),
    };
    const counted = isNew && this.countsAnswers ? withAttempt(this.progress, attempt) : {};
    this.#change({ ...counted, ...(marked.verdict === "correct" && { practising: undefined }) }, "answer");
    return marked;
  }
}

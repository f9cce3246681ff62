import type { Findings } from "../engine/findings.ts";
import { type Level, levels, type Position, type Step, type Story } from "../engine/protocol.ts";

export type StoryName = "learning" | "predicting";
export const speeds = ["slow", "medium", "fast"] as const;
export type Speed = (typeof speeds)[number];

const stepsKept = { learning: 8, predicting: 40 };
const pauses: Record<Speed, number> = { slow: 1400, medium: 300, fast: 40 };
/** At the fast speed any story is over in about this many frames. */
const fastFrames = 200;

export interface Stories {
  /** The findings, whatever is covered in them. */
  readonly uncovered: Findings | undefined;
  /** The story that is told unless the learner picks the other. */
  readonly firstStory: StoryName;
  readonly canPredict: boolean;
  readonly isWaiting: boolean;
  update(): void;
  /** The learner has stepped or played to the last step. */
  onStoryEnd(): void;
}

/** Where the learner is in the story of learning or of one prediction. */
export class Playback {
  #story: StoryName | undefined;
  #level: Level | undefined;
  /** Left out, the story is at its end and stays there as the experiment changes. */
  #step: number | undefined;
  #speed: Speed | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #stories: Stories;

  constructor(stories: Stories) {
    this.#stories = stories;
  }

  get story(): StoryName {
    return this.#stories.canPredict ? (this.#story ?? this.#stories.firstStory) : "learning";
  }

  get totals(): Story["heard"] {
    const findings = this.#stories.uncovered;
    const totals = this.story === "learning" ? findings?.learning.heard : findings?.explanation?.totals;
    return totals ?? { detail: 0, example: 0, epoch: 0 };
  }

  /** The levels that differ in this story. */
  get levels(): Level[] {
    return levels.filter(
      (level, index) => level === this.level || this.totals[level] !== this.totals[levels[index - 1] as Level],
    );
  }

  /** Unless chosen, the finest level that is not too long to follow. */
  get level(): Level {
    if (this.#level) return this.#level;
    if (this.story === "predicting" || this.totals.detail <= 60) return "detail";
    return this.totals.example <= 300 ? "example" : "epoch";
  }

  get total(): number {
    return this.totals[this.level];
  }

  get step(): number {
    return Math.min(this.#step ?? this.total, this.total);
  }

  get speed(): Speed {
    return this.#speed ?? (this.total <= 60 ? "slow" : this.level === "epoch" ? "fast" : "medium");
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  get isAtRest(): boolean {
    // The story may have become shorter than the step that the learner went to.
    return this.#step === undefined || (this.#step >= this.total && this.#stories.uncovered?.learning.ended === true);
  }

  get #told(): Story | undefined {
    const findings = this.#stories.uncovered;
    return this.story === "learning" ? findings?.scene.story : findings?.explanation?.story;
  }

  /** The last few steps, the current one last. */
  get steps(): Step[] {
    return this.#told?.steps ?? [];
  }

  positionIn(story: StoryName): Position | undefined {
    const isHere = story === this.story;
    if (story === "learning" && (!isHere || this.isAtRest)) return undefined;
    return { level: isHere ? this.level : "detail", step: isHere ? this.#step : undefined, memory: stepsKept[story] };
  }

  tell(story: StoryName | undefined): void {
    if (story === this.story) return;
    this.#story = story;
    this.#level = undefined;
    this.goTo(undefined);
  }

  /** Goes to the first step, even before the story's length is known. */
  rewind(): void {
    this.pause();
    this.#step = 1;
  }

  /** Goes to a step of learning, counted in every detail, before the story's length is known. */
  openAt(step: number): void {
    this.#story = "learning";
    this.#level = "detail";
    this.#step = step;
  }

  setLevel(level: Level): void {
    const step = this.isAtRest ? undefined : this.#told?.heard[level];
    this.#level = level;
    this.goTo(step);
  }

  setSpeed(speed: Speed): void {
    this.#speed = speed;
    this.#stories.update();
  }

  goTo(step: number | undefined): void {
    this.pause();
    this.#move(step);
  }

  /** From the end, going forward starts the story again. */
  forward(): void {
    this.goTo(this.step >= this.total ? 1 : this.step + 1);
  }

  play(): void {
    this.forward();
    this.#scheduleNext();
  }

  pause(): void {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#stories.update();
  }

  #move(step: number | undefined): void {
    if (step !== undefined) this.#level = this.level;
    if (step !== undefined && step >= this.total) this.#stories.onStoryEnd();
    this.#step = step === undefined || step >= this.total ? undefined : Math.max(1, step);
    this.#stories.update();
  }

  #scheduleNext(): void {
    const advance = (): void => {
      const stride = this.speed === "fast" ? Math.ceil(this.total / fastFrames) : 1;
      if (!this.#stories.isWaiting) this.#move(this.step + stride);
      this.#scheduleNext();
    };
    this.#timer = this.isAtRest ? undefined : setTimeout(advance, pauses[this.speed]);
  }
}

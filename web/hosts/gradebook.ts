import { max, sum } from "d3-array";
import { mergedLists } from "../document/merge-progress.ts";
import type { Message } from "../document/message.ts";
import { bestScore, type ExerciseRecord, hasSameName } from "../document/progress.ts";
import type { Store } from "../document/saved-work.ts";
import type { Change, ExerciseState } from "../state/exercise-state.ts";
import { LmsLink, type Report } from "./lms-link.ts";
import { SavedAnswers } from "./saved-answers.ts";
import type { Lms } from "./scorm.ts";

/** What a gradebook needs of the browser. */
export interface Browser {
  store(): Store;
  launchLms(): Lms | undefined;
  isOnline(): boolean;
  /** What work is saved under where the author has named no page. */
  address(): string;
  /** How many of the page's exercises there are, or undefined while some are still on their way. */
  exerciseCount(): number | undefined;
}

interface Entry {
  exerciseState: ExerciseState;
  /** The course and lesson, if the author has named them. */
  page: string | undefined;
  copy: number | undefined;
  /** None in a course system that does not say who the learner is. */
  saved: SavedAnswers | undefined;
  onChange(change: Change): void;
}

const pauseMilliseconds = 200;

const recordOf = ({ exerciseState, copy }: Entry): ExerciseRecord => ({
  ...exerciseState.record,
  ...(copy && { copy }),
});

/** The entries' own records, which have taken in what is saved of them, and those of exercises that the page lacks. */
function withOthers(entries: Entry[], saved: ExerciseRecord[]): ExerciseRecord[] {
  const own = entries.map(recordOf);
  return [...own, ...saved.filter((other) => !own.some((record) => hasSameName(record, other)))];
}

/** The page's exercises together. It keeps them in step with the browser's storage and the course system. */
export class Gradebook extends EventTarget {
  readonly #browser: Browser;
  #entries: Entry[] = [];
  /** Taking an exercise off the page must not raise the score. */
  #departed: Entry[] = [];
  readonly #saved = new Map<string, SavedAnswers>();
  #launch: { link: LmsLink | undefined } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Entries whose earlier versions are still to be looked for. */
  readonly #arrived = new Set<Entry>();
  #hasNews = false;
  /** Whether the course system has been told anything that it lacked at the launch. */
  #hasCaughtUp = false;

  constructor(browser: Browser) {
    super();
    this.#browser = browser;
  }

  get #link(): LmsLink | undefined {
    if (!this.#launch) {
      const lms = this.#browser.launchLms();
      this.#launch = { link: lms && new LmsLink(lms, this.#browser.isOnline, () => this.sendAgain()) };
    }
    return this.#launch.link;
  }

  get hasLms(): boolean {
    return this.#link !== undefined;
  }

  get exerciseStates(): ExerciseState[] {
    return this.#entries.map(({ exerciseState }) => exerciseState);
  }

  get total(): { earned: number; points: number } {
    return {
      earned: sum(this.exerciseStates, ({ earned }) => earned),
      points: sum(this.exerciseStates, ({ points }) => points),
    };
  }

  /** Why work is not being kept as it should be, if so. */
  get trouble(): Message | undefined {
    const ofStorage = this.#entries.find(({ saved }) => saved?.trouble)?.saved?.trouble;
    if (!this.#link) return ofStorage;
    const { trouble } = this.#link;
    const hasCopy = !ofStorage && this.#entries.every(({ saved }) => saved);
    return trouble?.code === "total.lms-waiting" && !hasCopy ? { code: "total.lms-refused", args: {} } : trouble;
  }

  #savedFor(page: string | undefined, id: string): SavedAnswers | undefined {
    const student = this.#link?.lms.student;
    // The next learner on this computer must not get this one's answers.
    if (student === "") return undefined;
    const address = this.#browser.address();
    const saved = new SavedAnswers(this.#browser.store, { page: page ?? address, address, id, student });
    if (!this.#saved.has(saved.key)) this.#saved.set(saved.key, saved);
    return this.#saved.get(saved.key);
  }

  /** Even a lesson with no exercises tells the course system that it has been opened. */
  open(): void {
    this.#saveSoon();
  }

  enter(exerciseState: ExerciseState, page: string | undefined): void {
    const { id } = exerciseState.exercise;
    const saved = this.#savedFor(page, id);
    const twins = this.#entries.filter(
      (other) => other.exerciseState.exercise.id === id && (this.hasLms || other.saved === saved),
    );
    let copy = 1;
    while (twins.some((twin) => (twin.copy ?? 1) === copy)) copy++;
    const entry: Entry = {
      exerciseState,
      page,
      copy: copy > 1 ? copy : undefined,
      saved,
      onChange: (change) => this.#onChange(change),
    };
    const isOwn = (record: ExerciseRecord): boolean => hasSameName(record, recordOf(entry));

    const alike = twins.filter((twin) => twin.exerciseState.record.logic === exerciseState.record.logic).length;
    const first =
      saved
        ?.firstRecords(id)
        .filter(({ record, twin }) => exerciseState.edition.hasVersion(record.logic) && twin === alike) ?? [];
    const kept = [...(this.#link?.records ?? []), ...this.#departed.map(recordOf), ...(saved?.read().exercises ?? [])];
    for (const record of [...first.map(({ record }) => record), ...kept.filter(isOwn)]) exerciseState.take(record);

    exerciseState.listeners.add(entry.onChange);
    this.#departed = this.#departed.filter((other) => !isOwn(recordOf(other)));
    this.#entries.push(entry);
    this.#arrived.add(entry);
    this.#saveSoon();
  }

  /** Only once the page is whole is it known that another version is not another exercise with the same id. */
  #takeEarlierVersions(): void {
    for (const { exerciseState, saved } of this.#arrived) {
      const { id } = exerciseState.exercise;
      if (this.exerciseStates.filter(({ exercise }) => exercise.id === id).length > 1) continue;
      for (const { record } of saved?.firstRecords(id) ?? []) exerciseState.take(record);
    }
    this.#arrived.clear();
  }

  leave(exerciseState: ExerciseState): void {
    const entry = this.#entries.find((each) => each.exerciseState === exerciseState);
    if (!entry) return;
    this.flush();
    exerciseState.listeners.delete(entry.onChange);
    this.#entries = this.#entries.filter((other) => other !== entry);
    if (this.hasLms) this.#departed.push(entry);
    this.dispatchEvent(new Event("change"));
  }

  #onChange(change: Change): void {
    this.#hasNews ||= change === "answer";
    if (change === "answer") this.save();
    else if (change === "draft") this.#saveSoon();
  }

  #saveSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pauseMilliseconds);
    this.dispatchEvent(new Event("change"));
  }

  flush(): void {
    if (this.#timer !== undefined) this.save();
  }

  /** Takes in what other tabs have saved, and gives all records of each page, also of exercises that it no longer has. */
  #merge(): { saved: SavedAnswers; exercises: ExerciseRecord[]; score: number | undefined; isBehind: boolean }[] {
    return [...new Set(this.#entries.flatMap(({ saved }) => saved ?? []))].map((saved) => {
      const { exercises, score } = saved.read();
      const own = this.#entries.filter((entry) => entry.saved === saved);
      let isBehind = false;
      for (const entry of own) {
        const record = exercises.find((each) => hasSameName(each, recordOf(entry)));
        if (record) entry.exerciseState.take(record);
        isBehind ||= bestScore(entry.exerciseState.progress) > (record ? bestScore(record.progress) : 0);
      }
      return { saved, exercises: withOthers(own, exercises), score, isBehind };
    });
  }

  /** For when another tab has saved. If it did so at the same moment as this one, it may lack a point. */
  refresh(): void {
    if (this.#merge().some(({ isBehind }) => isBehind)) this.#store();
    this.dispatchEvent(new Event("change"));
    this.dispatchEvent(new Event("saved"));
  }

  #standing(): Pick<Report, "score" | "isCompleted"> {
    const count = this.#browser.exerciseCount();
    if (count === undefined) return { score: undefined, isCompleted: false };
    // An exercise that could not be opened counts for a point.
    const unopened = Math.max(0, count - this.#entries.length);
    const scored = [...this.#entries, ...this.#departed]
      .map(({ exerciseState }) => exerciseState)
      .filter(({ points }) => points > 0);
    const tried = scored.filter(({ progress }) => progress.allTries > 0);
    const points = sum(scored, (exerciseState) => exerciseState.points) + unopened;
    return {
      score: tried.length > 0 ? (100 * sum(scored, ({ earned }) => earned)) / points : undefined,
      isCompleted: unopened === 0 && tried.length === scored.length,
    };
  }

  /** Merges and writes. Gives what the course system should have. */
  #store(): Report {
    const pages = this.#merge();
    const link = this.#link;
    const { score: own, isCompleted } = this.#standing();
    const isGraded = link?.lms.isGraded ?? true;
    const score =
      link &&
      max([isGraded ? own : undefined, link.lms.first.score, ...pages.map((page) => page.score)], (each) => each);
    if (isGraded) for (const { saved, exercises } of pages) saved.write({ exercises, score });
    const others = [...pages.map(({ exercises }) => exercises), this.#departed.map(recordOf), link?.records ?? []];
    return { records: withOthers(this.#entries, others.reduce(mergedLists)), score, isCompleted };
  }

  #reportTo(link: LmsLink, report: Report): void {
    const { isGraded, mode, first } = link.lms;
    const isHigher = (report.score ?? -1) > (first.score ?? -1) + 0.005;
    const isAhead = isHigher || (report.isCompleted && !first.isCompleted);
    if (isGraded) link.send(report, this.#hasNews || (isAhead && !this.#hasCaughtUp));
    // A completed lesson opens for review. What was earned for credit before that, and never arrived, is still owed.
    else if (mode === "review" && isHigher && first.suspendData) link.lms.report({ ...first, score: report.score });
    this.#hasCaughtUp ||= isAhead;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#browser.exerciseCount() !== undefined) this.#takeEarlierVersions();
    const report = this.#store();
    if (this.#link) this.#reportTo(this.#link, report);
    this.#hasNews = false;
    this.dispatchEvent(new Event("change"));
    this.dispatchEvent(new Event("saved"));
  }

  sendAgain(isLeaving = false): void {
    if (this.#link?.isInDoubt) this.#link.sendAgain(this.#store(), isLeaving);
    this.dispatchEvent(new Event("change"));
  }

  /** For when the page is left. One that the browser keeps for going back to is not finished. */
  close(isForGood: boolean): void {
    this.flush();
    if (!this.#launch) return;
    this.sendAgain(true);
    if (isForGood) this.#link?.finish();
  }

  /** Writes this tab's work over a damaged record. */
  overwrite(): void {
    for (const { saved } of this.#entries) saved?.remove();
    this.save();
  }

  /** Forgets the page's answers, in every tab, for the next learner. */
  clear(): void {
    for (const exerciseState of this.exerciseStates) exerciseState.clear();
    this.overwrite();
  }

  /** The page's answers, for a hand-in. */
  records(): ExerciseRecord[] {
    this.#merge();
    return this.#entries.map((entry) => ({ ...recordOf(entry), page: entry.page }));
  }
}

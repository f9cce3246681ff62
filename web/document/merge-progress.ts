import { type Attempt, type ExerciseRecord, hasSameName, presentAttempts, standsInFor, trimmed } from "./progress.ts";
import { isSameJson } from "./same-json.ts";

// Joins two records of one exercise, from another tab, a course system or before a correction. No point is ever lost by
// it, and doing it twice changes nothing.

/** A text or a program. */
const isTyped = (draft: unknown): boolean =>
  Array.isArray(draft) ? draft.every(isTyped) : typeof draft === "string" || "language" in Object(draft);

/** In a question with parts, some may have been typed and others picked. */
function typedIn(draft: unknown): unknown {
  if (isTyped(draft)) return draft;
  return Array.isArray(draft) && draft.some(isTyped) ? draft.map((part) => (isTyped(part) ? part : null)) : undefined;
}

/** A changed question may be tried anew. What was picked in the old one may now point at something else. */
function inVersion(record: ExerciseRecord, logic: string): ExerciseRecord {
  if (record.logic === logic) return record;
  const { draft } = record.progress;
  const tries = presentAttempts({ ...record, logic }).length;
  const progress = {
    ...record.progress,
    tries,
    revealed: false,
    seen: undefined,
    practising: undefined,
    draft: typedIn(draft),
  };
  return { ...record, logic, progress };
}

function joinedAttempts(earlier: Attempt[], later: Attempt[]): Attempt[] {
  const repeats = (a: Attempt, b: Attempt): boolean =>
    a.seed === b.seed && a.logic === b.logic && isSameJson(a.answer, b.answer);
  return [
    ...earlier.filter((attempt) => !later.some((other) => repeats(attempt, other) && other.score >= attempt.score)),
    ...later.filter((attempt) => !earlier.some((other) => repeats(attempt, other) && other.score > attempt.score)),
  ];
}

/** The result is for `own`'s version. The attempts of both count, and the one that was changed last says what is on screen. */
export function merged(own: ExerciseRecord, other: ExerciseRecord): ExerciseRecord {
  const [mine, theirs] = [own.progress, inVersion(other, own.logic).progress];
  const [myStart, theirStart] = [mine.clearedAt ?? 0, theirs.clearedAt ?? 0];
  if (myStart !== theirStart) return { ...own, progress: myStart > theirStart ? mine : theirs };

  const [earlier, later] = (theirs.changedAt ?? 0) >= (mine.changedAt ?? 0) ? [mine, theirs] : [theirs, mine];
  const attempts = joinedAttempts(earlier.attempts, later.attempts).filter(
    (short, _, all) => !all.some((whole) => standsInFor(short, whole)),
  );
  const alike = earlier.seed === later.seed ? earlier : later;
  const progress = {
    ...later,
    attempts,
    tries: Math.max(later.tries, alike.tries, presentAttempts({ ...own, progress: { ...later, attempts } }).length),
    allTries: Math.max(later.allTries, earlier.allTries, attempts.length),
    revealed: later.revealed || alike.revealed,
    seen: (later.seen ?? earlier.seen) && [...new Set([...(earlier.seen ?? []), ...(later.seen ?? [])])].sort(),
  };
  return { ...own, progress: trimmed(progress) };
}

/** All of both lists, with those of one name merged. */
export function mergedLists(own: ExerciseRecord[], others: ExerciseRecord[]): ExerciseRecord[] {
  const joined = own.map((record) => others.filter((other) => hasSameName(other, record)).reduce(merged, record));
  return [...joined, ...others.filter((other) => !own.some((record) => hasSameName(other, record)))];
}

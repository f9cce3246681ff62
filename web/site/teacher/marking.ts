import { greatest, rollups } from "d3-array";
import { Problem } from "../../document/message.ts";
import { type Attempt, type ExerciseRecord, isLeftOut, type Progress } from "../../document/progress.ts";
import { isSameJson } from "../../document/same-json.ts";
import type { Mistake } from "../../engine/protocol.ts";
import { type Exercise, isEndedBy, kindOf, pointsOf } from "../../exercises/exercise.ts";
import type { AttemptMarker } from "./attempt-marker.ts";
import type { Submission } from "./class-work.ts";
import type { Column, ExerciseList } from "./exercise-list.ts";

/** An attempt with the score that counts, and the version of the exercise that it was marked by. */
export interface Answer {
  attempt: Attempt;
  exercise: Exercise;
}

export interface Mark {
  /** None if the engine failed. */
  earned: number | undefined;
  tries: number;
  mistakes: Set<Mistake>;
  /** Oldest first. With no attempt, what was filled in and never checked. */
  answers: Answer[];
  /** The version that its best attempt answers, where that is not the teacher's latest. */
  version?: string | undefined;
  /** The teacher lacks that version, and the points are those that the learner's page gave. */
  isClaimed?: boolean;
  /** The program of its best attempt, and the written answers. */
  texts?: { text: string; isCode: boolean }[] | undefined;
}

export interface MarkedFile extends Submission {
  marks: Map<Column, Mark>;
  /** The ids of answered exercises that the teacher has not given. */
  unknown: string[];
}

/** Written words need no check to be handed in. Once the model answer has been out, those from before it count. */
function textsToRead(
  exercise: Exercise,
  { draft, attempts, revealed }: Progress,
  checked: Mark["texts"],
): Mark["texts"] {
  const isOut = revealed || attempts.some((attempt) => isEndedBy(exercise, attempt));
  const drafted = kindOf(exercise).forTeacher?.(draft, exercise) ?? [];
  if (!checked) return drafted.filter(({ isCode }) => !isCode);
  return checked.map((own, place) => {
    const later = drafted[place];
    const isSettled = own.isCode || (isOut && own.text.trim() !== "");
    return !isSettled && later && !later.isCode && later.text.trim() ? later : own;
  });
}

/** Each answer is marked anew by the version that it answers. A score in the file is believed only where that cannot be done. */
async function markRecord(
  marker: AttemptMarker,
  { editions, latest }: Column,
  { progress }: ExerciseRecord,
): Promise<Mark> {
  const mark = { tries: progress.allTries, mistakes: new Set<Mistake>(), answers: [] as Answer[] };
  const scored: { score: number; version: string | undefined; isClaimed: boolean; texts: Mark["texts"] }[] = [];
  for (const attempt of progress.attempts) {
    const answered = editions.findLast((edition) => edition.isAnsweredBy(attempt))?.exercise;
    const own = isLeftOut(attempt) ? undefined : answered;
    const { score, mistake } = await marker.mark(own ?? latest, attempt);
    const claimed = Math.min(1, Math.max(0, attempt.score));
    if (own && mistake) mark.mistakes.add(mistake);
    mark.answers.push({ attempt: { ...attempt, score: own ? score : claimed }, exercise: answered ?? latest });
    scored.push({
      score: own ? score : claimed,
      texts: kindOf(answered ?? latest).forTeacher?.(attempt.answer, answered ?? latest),
      version: answered === latest ? undefined : attempt.logic,
      isClaimed: !own && score < claimed,
    });
  }
  if (scored.length === 0 && progress.draft !== undefined)
    mark.answers.push({
      attempt: { seed: progress.seed, answer: progress.draft, language: "", score: 0 },
      exercise: latest,
    });
  // Of equal scores, the one that needs the least explaining, and then the latest.
  const best = greatest(
    scored.reverse(),
    (a, b) => a.score - b.score || Number(b.isClaimed) - Number(a.isClaimed) || Number(!a.version) - Number(!b.version),
  );
  return {
    ...mark,
    earned: (best?.score ?? 0) * pointsOf(latest),
    version: best?.version,
    isClaimed: best?.isClaimed ?? false,
    texts: textsToRead(latest, progress, best?.texts),
  };
}

/** Of two marks for one exercise the better counts. One that failed might have been the better. */
export function betterOf(a: Mark | undefined, b: Mark, points: number): Mark {
  if (!a) return b;
  const rank = ({ earned, isClaimed }: Mark): number => (earned ?? points * (1 - 1e-9)) - (isClaimed ? 1e-12 : 0);
  return {
    ...(rank(b) >= rank(a) ? b : a),
    tries: Math.max(a.tries, b.tries),
    mistakes: new Set([...a.mistakes, ...b.mistakes]),
    answers: [
      ...a.answers,
      ...b.answers.filter((later) => !a.answers.some(({ attempt }) => isSameJson(attempt, later.attempt))),
    ],
  };
}

export async function markHandIn(
  marker: AttemptMarker,
  list: ExerciseList,
  submission: Submission,
): Promise<MarkedFile> {
  const { handIn } = submission;
  const marked: MarkedFile = { ...submission, marks: new Map(), unknown: [] };
  for (const record of handIn.exercises) {
    const column = list.columnOf(record, handIn);
    const { allTries: tries } = record.progress;
    if (!column) {
      if (tries > 0) marked.unknown.push(record.id);
      continue;
    }
    const mark = await markRecord(marker, column, record).catch((error): Mark => {
      if (!(error instanceof Problem)) throw error;
      return { earned: undefined, tries, mistakes: new Set(), answers: [] };
    });
    marked.marks.set(column, betterOf(marked.marks.get(column), mark, pointsOf(column.latest)));
  }
  return marked;
}

/** How many learners made each mistake in each exercise, commonest first. */
export function commonestMistakes(all: Map<Column, Mark>[]): { column: Column; mistake: Mistake; count: number }[] {
  const made = all.flatMap((marks) =>
    [...marks].flatMap(([column, { mistakes }]) => [...mistakes].map((mistake) => ({ column, mistake }))),
  );
  return rollups(
    made,
    ({ length }) => length,
    ({ column }) => column,
    ({ mistake }) => mistake,
  )
    .flatMap(([column, counts]) => counts.map(([mistake, count]) => ({ column, mistake, count })))
    .sort((a, b) => b.count - a.count);
}

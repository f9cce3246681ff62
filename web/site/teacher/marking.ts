import { rollups } from "d3-array";
import { type Exercise, logicOf, type Mistake, pointsOf } from "../../document/exercise.ts";
import type { HandIn } from "../../document/progress.ts";
import { fingerprint } from "../../document/shelf.ts";
import type { Engine } from "../../engine/engine.ts";
import { Examiner } from "../../exercises/examiner.ts";
import { languageOfTag } from "../../i18n/languages.ts";

export interface Mark {
  earned: number;
  tries: number;
  mistakes: Set<Mistake>;
  /** Whether the learner had another version of the exercise. */
  differs: boolean;
}

/** A hand-in's marks for each exercise that it has. The scores written in it are not believed: each answer is marked anew. */
export async function markHandIn(engine: Engine, exercises: Exercise[], handIn: HandIn): Promise<Map<string, Mark>> {
  const marks = new Map<string, Mark>();
  for (const exercise of exercises) {
    const { logic, progress } = handIn.exercises.find(({ id }) => id === exercise.id) ?? {};
    if (!progress) continue;
    const examiner = new Examiner(engine, exercise);
    const mark: Mark = {
      earned: 0,
      tries: progress.allTries,
      mistakes: new Set(),
      differs: logic !== fingerprint(logicOf(exercise)),
    };
    for (const { seed, answer, language } of progress.attempts) {
      const { score, mistake } = await examiner.mark(
        await examiner.pose(seed),
        seed,
        answer,
        languageOfTag(language) ?? "en",
      );
      mark.earned = Math.max(mark.earned, score * pointsOf(exercise));
      if (mistake) mark.mistakes.add(mistake);
    }
    marks.set(exercise.id, mark);
  }
  return marks;
}

/** How many learners made each mistake in each exercise, commonest first. */
export function commonestMistakes(all: Map<string, Mark>[]): { id: string; mistake: Mistake; count: number }[] {
  const made = all.flatMap((marks) =>
    [...marks].flatMap(([id, { mistakes }]) => [...mistakes].map((mistake) => ({ id, mistake }))),
  );
  return rollups(
    made,
    ({ length }) => length,
    ({ id }) => id,
    ({ mistake }) => mistake,
  )
    .flatMap(([id, counts]) => counts.map(([mistake, count]) => ({ id, mistake, count })))
    .sort((a, b) => b.count - a.count);
}

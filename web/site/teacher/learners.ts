import { groups, sum } from "d3-array";
import type { HandIn } from "../../document/hand-in.ts";
import { pointsOf } from "../../exercises/exercise.ts";
import { caselessKey } from "../../i18n/look-alikes.ts";
import type { Column } from "./exercise-list.ts";
import { betterOf, type Mark, type MarkedFile } from "./marking.ts";

export interface Learner {
  name: string;
  /** The name as it is compared. */
  key: string;
  files: MarkedFile[];
  marks: Map<Column, Mark>;
  /** Without the teacher's own points. None while any answer is not marked. */
  total: number | undefined;
  /** Whether files under this name hold unrelated work on the same exercise, and so may be from two people. */
  mayBeSeveral: boolean;
}

const seedsIn = ({ exercises }: HandIn): number[] =>
  exercises.flatMap(({ progress }) => [progress.seed, ...progress.attempts.map(({ seed }) => seed)]);

/** Each browser draws its own seeds. */
const areRelated = (a: MarkedFile, b: MarkedFile): boolean =>
  seedsIn(a.handIn).some((seed) => seedsIn(b.handIn).includes(seed));
const areAtOdds = (a: MarkedFile, b: MarkedFile): boolean =>
  [...a.marks.keys()].some((column) => b.marks.has(column)) && !areRelated(a, b);

function learnerOf(key: string, files: MarkedFile[], mayBeSeveral: boolean): Learner {
  const marks = new Map<Column, Mark>();
  for (const [column, mark] of files.flatMap((file) => [...file.marks]))
    marks.set(column, betterOf(marks.get(column), mark, pointsOf(column.latest)));
  const isWhole = [...marks.values()].every(({ earned }) => earned !== undefined);
  const total = isWhole ? sum(marks.values(), ({ earned }) => earned) : undefined;
  return { name: files.at(-1)?.handIn.name ?? "", key, files, marks, total, mayBeSeveral };
}

/** One learner for each name, with the best of all that was handed in. The names in `apart` are known to be shared. */
export function learnersIn(files: MarkedFile[], apart: Set<string>): Learner[] {
  const inOrder = [...files].sort((a, b) => a.handIn.savedAt.localeCompare(b.handIn.savedAt));
  return groups(inOrder, ({ handIn }) => caselessKey(handIn.name))
    .flatMap(([key, own]) => {
      const mayBeSeveral = own.some((a) => own.some((b) => a !== b && areAtOdds(a, b)));
      const people =
        mayBeSeveral && apart.has(key)
          ? groups(own, (a) => own.find((b) => areRelated(a, b)) ?? a).map(([, some]) => some)
          : [own];
      return people.map((some) => learnerOf(key, some, mayBeSeveral));
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

import { group, groups } from "d3-array";
import { pointsOf } from "../../exercises/exercise.ts";
import { caselessKey } from "../../i18n/look-alikes.ts";
import type { Work } from "./class-work.ts";
import type { Column } from "./exercise-list.ts";
import { betterOf, type Mark, type MarkedFile } from "./marking.ts";

export interface Learner {
  name: string;
  number: string | undefined;
  /** The number or else the name, as it is compared. */
  key: string;
  /** Oldest first. */
  files: MarkedFile[];
  lateFiles: MarkedFile[];
  marks: Map<Column, Mark>;
  /** Whether the files under this key hold unrelated work, and so may be from two people. */
  mayBeSeveral: boolean;
  /** Whether they are taken to be. */
  isParted: boolean;
  /** Other learners who have handed in some of the very same work. */
  sharesWith: Set<Learner>;
}

export const nameKeyOf = ({ handIn }: MarkedFile): string => caselessKey(handIn.name);
const numberKeyOf = ({ handIn: { number } }: MarkedFile): string | undefined => number && `#${caselessKey(number)}`;

/** Each browser draws its own seeds. */
const seedsIn = ({ handIn }: MarkedFile): number[] =>
  handIn.exercises.flatMap(({ progress }) => [progress.seed, ...progress.attempts.map(({ seed }) => seed)]);

function areRelated(a: MarkedFile, b: MarkedFile): boolean {
  const seeds = new Set(seedsIn(b));
  return seedsIn(a).some((seed) => seeds.has(seed));
}

const areAtOdds = (a: MarkedFile, b: MarkedFile): boolean =>
  [...a.marks.keys()].some((column) => b.marks.has(column)) && !areRelated(a, b);

function learnerOf(
  files: MarkedFile[],
  { deadline, leavesOutLate }: Work,
): Omit<Learner, "key" | "mayBeSeveral" | "isParted"> {
  const lateFiles = files.filter(({ handIn }) => Date.parse(handIn.savedAt) > Date.parse(deadline));
  const marks = new Map<Column, Mark>();
  for (const file of files.filter((each) => !leavesOutLate || !lateFiles.includes(each))) {
    for (const [column, mark] of file.marks)
      marks.set(column, betterOf(marks.get(column), mark, pointsOf(column.latest)));
  }
  const number = files.findLast(numberKeyOf)?.handIn.number;
  return { name: files.at(-1)?.handIn.name ?? "", number, files, lateFiles, marks, sharesWith: new Set() };
}

/** Files under one name are one learner's, and two names under one number are two, until the teacher says otherwise. */
function learnersWith(key: string, files: MarkedFile[], work: Work): Learner[] {
  const hasTwoNames = new Set(files.map(nameKeyOf)).size > 1;
  const mayBeSeveral = hasTwoNames || files.some((a) => files.some((b) => a !== b && areAtOdds(a, b)));
  const isParted = mayBeSeveral && hasTwoNames !== work.regrouped.includes(key);
  const personOf = (a: MarkedFile): unknown =>
    hasTwoNames ? nameKeyOf(a) : (files.find((b) => areRelated(a, b)) ?? a);
  return groups(files, (file) => isParted && personOf(file)).map(([, own]) => ({
    ...learnerOf(own, work),
    key,
    mayBeSeveral,
    isParted,
  }));
}

function findCopies(learners: Learner[]): void {
  const attempts = learners.flatMap((learner) =>
    learner.files.flatMap(({ handIn }) =>
      handIn.exercises.flatMap(({ id, progress }) =>
        progress.attempts.map(({ seed }) => ({ learner, variant: `${id} ${seed}` })),
      ),
    ),
  );
  for (const [, alike] of group(attempts, ({ variant }) => variant)) {
    const owners = new Set(alike.map(({ learner }) => learner));
    for (const learner of owners) for (const other of owners) if (other !== learner) learner.sharesWith.add(other);
  }
}

/** One learner for each student number, or else each name, with the best of all that was handed in. */
export function learnersIn(files: MarkedFile[], work: Work): Learner[] {
  const inOrder = [...files].sort((a, b) => a.handIn.savedAt.localeCompare(b.handIn.savedAt));
  const namesakes = group(inOrder, nameKeyOf);
  const keyOf = (file: MarkedFile): string => {
    const [only, other] = new Set(namesakes.get(nameKeyOf(file))?.flatMap((each) => numberKeyOf(each) || []));
    return numberKeyOf(file) || (only && !other ? only : nameKeyOf(file));
  };
  const learners = groups(inOrder, keyOf).flatMap(([key, own]) => learnersWith(key, own, work));
  findCopies(learners);
  return learners.sort((a, b) => a.name.localeCompare(b.name));
}

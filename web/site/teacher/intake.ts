// What the teacher's files add to the class's work.
import { lessonsIn } from "../../document/hand-in.ts";
import { Problem } from "../../document/message.ts";
import { isSameJson } from "../../document/same-json.ts";
import { exercisesIn } from "../exercise-files.ts";
import type { ClassWork, Submission } from "./class-work.ts";
import { ExerciseList } from "./exercise-list.ts";
import type { Read } from "./hand-in-files.ts";

/** A course's site has its own exercises in the page. Their earlier versions stay, for the answers that were given to those. */
export function addCourse(work: ClassWork): void {
  const text = document.querySelector("#exercises")?.textContent;
  const lessons = text && lessonsIn(JSON.parse(text));
  const { now } = work;
  if (lessons && !now.exercises.some((known) => isSameJson(known.lessons, lessons)))
    work.now = { ...now, exercises: [...now.exercises, { file: "exercises.json", lessons }] };
}

export async function addExercises(work: ClassWork, files: File[]): Promise<void> {
  // Of an exercise's versions, the last one counts as the latest.
  for (const file of [...files].sort((a, b) => a.lastModified - b.lastModified)) {
    try {
      const lessons = await exercisesIn(file);
      new ExerciseList().add(lessons, file.name);
      const others = work.now.exercises.filter((known) => !isSameJson(known, { file: file.name, lessons }));
      work.setFaults([file.name], []);
      work.change({ exercises: [...others, { file: file.name, lessons }] });
    } catch (error) {
      const problem = error instanceof Problem ? error : new Problem("problem.not-a-document");
      work.setFaults([file.name], [{ file: file.name, problem }]);
    }
  }
}

/** A file that is given twice counts once, unless two people have uploaded it. */
export function addHandIns(work: ClassWork, all: Read[]): void {
  const handIns = [...work.now.handIns];
  for (const read of all) {
    const isSame = ({ handIn, uploader }: Submission): boolean =>
      "handIn" in read &&
      handIn.savedAt === read.handIn.savedAt &&
      (!read.uploader || uploader === read.uploader) &&
      isSameJson(handIn, read.handIn);
    if ("handIn" in read && !handIns.some(isSame)) handIns.push(read);
  }
  work.setFaults(
    all.map(({ file }) => file),
    all.filter((read) => "problem" in read),
  );
  work.change({ handIns });
}

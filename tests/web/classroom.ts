// A learner's browser and a teacher's page, without either's DOM.

import { readHandIn } from "../../web/document/hand-in.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { Gradebook } from "../../web/hosts/gradebook.ts";
import { Lms } from "../../web/hosts/scorm.ts";
import { ClassMarking } from "../../web/site/teacher/class-marking.ts";
import { ClassMarks } from "../../web/site/teacher/class-marks.ts";
import { ExerciseState } from "../../web/state/exercise-state.ts";
import { engine } from "./helpers.ts";

export function storeWith(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
}

/** Opens a lesson in a tab. `api` is a course system's. */
export function openTab(store, exercises, { page = "course/lesson", api, isOnline = () => true } = {}) {
  const gradebook = new Gradebook({
    store: () => store,
    launchLms: () => Lms.launch(api),
    isOnline,
    address: () => "/lesson?",
    exerciseCount: () => exercises.length,
  });
  const exerciseStates = exercises.map((exercise) => new ExerciseState(engine, readExercise(exercise)));
  for (const exerciseState of exerciseStates) gradebook.enter(exerciseState, page);
  gradebook.save();
  const handIn = (name = "Learner", number = undefined) =>
    JSON.parse(
      JSON.stringify({
        version: 1,
        kind: "hand-in",
        name,
        number,
        page: "Lesson",
        savedAt: new Date().toISOString(),
        exercises: gradebook.records(),
      }),
    );
  return { gradebook, exerciseStates, exercises, handIn };
}

/** Each hand-in may come with its file's name and uploader. */
export async function classMarks(lessons, handIns, { marker = engine, ...decisions } = {}) {
  const marking = new ClassMarking(
    marker,
    lessons.map((lesson, index) => ({ file: `${index}.json`, lessons: [{ titles: [], ...lesson }] })),
  );
  const submissions = handIns.map((given) => ({
    file: "a.json",
    uploader: given?.uploader,
    handIn: readHandIn(given?.handIn ?? given),
  }));
  await marking.mark(submissions);
  const work = {
    now: { regrouped: [], deadline: "", leavesOutLate: false, changedMarks: {}, ...decisions },
    change: (changes) => Object.assign(work.now, changes),
  };
  return new ClassMarks({
    files: marking.filesOf(submissions),
    list: marking.list,
    work,
    given: { of: () => 0 },
    language: "en",
  });
}

export async function markClass(lessons, handIns, { apart = [], marker = engine } = {}) {
  const all = await classMarks(lessons, handIns, { regrouped: apart, marker });
  return all.learners.map((learner) => ({
    ...learner,
    total: all.total(learner),
    marks: Object.fromEntries([...learner.marks].map(([column, mark]) => [all.list.nameOf(column), mark])),
  }));
}

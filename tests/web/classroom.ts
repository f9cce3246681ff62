// A learner's browser and a teacher's page, without either's DOM.

import { readHandIn } from "../../web/document/hand-in.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { Gradebook } from "../../web/hosts/gradebook.ts";
import { Lms } from "../../web/hosts/scorm.ts";
import { ExerciseList } from "../../web/site/teacher/exercise-list.ts";
import { learnersIn } from "../../web/site/teacher/learners.ts";
import { markHandIn } from "../../web/site/teacher/marking.ts";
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
  const handIn = (name = "Learner") => JSON.parse(JSON.stringify(gradebook.handIn(name, "Lesson")));
  return { gradebook, exerciseStates, exercises, handIn };
}

export async function markClass(lessons, handIns, { apart = [], marker = engine } = {}) {
  const list = new ExerciseList();
  for (const [index, lesson] of lessons.entries()) list.add([{ titles: [], ...lesson }], `${index}.json`);
  const files = [];
  for (const handIn of handIns) files.push(await markHandIn(marker, list, "a.json", readHandIn(handIn)));
  return learnersIn(files, new Set(apart)).map((learner) => ({
    ...learner,
    marks: Object.fromEntries([...learner.marks].map(([column, mark]) => [list.nameOf(column), mark])),
  }));
}

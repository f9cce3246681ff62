import { readFileSync } from "node:fs";
import { Examiner } from "../web/exercises/examiner.ts";
import { readExercise, versionOf } from "../web/exercises/exercise.ts";
import { Words } from "../web/i18n/words.ts";
import { engine, modelAnswer } from "./web/helpers.ts";

/**
 * Hand-ins for some of our lessons. Each learner has seeds of their own, and tries each exercise that asks for a number twice:
 * wrongly, and then rightly unless the learner's place is a multiple of three. Other exercises but programs get their solutions.
 */
export async function generatedClass(size, names) {
  const { lessons } = JSON.parse(readFileSync("dist/site/course/exercises.json", "utf8"));
  const questions = lessons
    .filter(({ page }) => names.includes(page.split("/")[1]))
    .flatMap(({ page, exercises }) => exercises.map((exercise) => ({ page, exercise: readExercise(exercise) })));
  const handIns = [];
  for (let learner = 0; learner < size; learner++) {
    const exercises = [];
    for (const { page, exercise } of questions) {
      const [seed, logic] = [1000 * learner + exercises.length + 1, versionOf(exercise)];
      const posed = await new Examiner(engine, exercise).pose(seed);
      const { solution } = posed;
      const right = modelAnswer(exercise, posed, new Words({ language: "en" }));
      const isNumber = typeof solution === "number";
      const answers = isNumber
        ? [solution + 5 + (learner % 7), ...(learner % 3 ? [solution] : [])].map(String)
        : [right];
      const attempts = ["program", "card"].includes(exercise.kind)
        ? []
        : answers.map((answer) => ({ seed, answer, language: "en", score: 0, logic }));
      const progress = { seed, attempts, tries: attempts.length, allTries: attempts.length, hints: 0, revealed: false };
      exercises.push({ id: exercise.id, page, logic, progress });
    }
    const savedAt = new Date(Date.UTC(2027, 2, 1, learner)).toISOString();
    handIns.push({
      version: 1,
      kind: "hand-in",
      name: `Learner ${1000 + learner}`,
      number: `s${learner}`,
      page: "Course",
      savedAt,
      exercises,
    });
  }
  return handIns;
}

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, changesBetween } from "../../web/document/changes.ts";
import { exerciseSchema, mistakes, readExercise } from "../../web/document/exercise.ts";
import { readHandIn } from "../../web/document/progress.ts";
import { models } from "../../web/engine/catalogue.ts";
import { auditExercise } from "../../web/exercises/audit.ts";
import { Examiner, verdictText } from "../../web/exercises/examiner.ts";
import { suspendData, suspendedIn } from "../../web/hosts/gradebook.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { Words } from "../../web/i18n/words.ts";
import { markHandIn } from "../../web/site/teacher/marking.ts";
import { documented } from "../documented.ts";
import { engine, fixture, plainfit, scratchFile, seeded } from "./helpers.ts";
import { english } from "./locales.ts";

async function marking(exercise, typed, language = "en") {
  const examiner = new Examiner(engine, readExercise(exercise));
  return examiner.mark(await examiner.pose(1), 1, typed, language);
}

test("the docs have a sound example of every kind", async () => {
  const all = Object.values(documented);
  expect(new Set(all.map(({ kind }) => kind)).size).toBe(exerciseSchema.options.length);
  for (const exercise of all) expect(await auditExercise(engine, readExercise(exercise)), exercise.id).toBeUndefined();
});

test.each([
  ["1.3", "correct"],
  ["1,3", "correct"],
  ["1.33", "correct"],
  ["١٫٣", "correct"],
  ["1.7", "incorrect"],
  ["abc", "unreadable"],
  ["1,333", "unreadable"],
  [" ", "incomplete"],
  [undefined, "incomplete"],
])("%j is %s for the light parcel", async (typed, verdict) => {
  const marked = await marking(documented["light-parcel"], typed);
  expect(marked.verdict).toBe(verdict);
  expect(verdictText(marked, new Words({ language: "en" }))).not.toMatch(verdict === "incorrect" ? /1\.3/ : /^$/);
});

test("a class is read in any language and letter case, and a share as a percentage", async () => {
  const experiment = {
    ...fixture("cases/knn-quiz-k3.json").experiment,
    queries: [[8, 7]],
    wording: { nl: { pass: "geslaagd" } },
  };
  const exercise = { version: 1, id: "x", kind: "value", prompt: "", experiment, ask: "/predictions/0" };
  const verdicts = await Promise.all(
    ["Geslaagd", "pass", "fail", "maybe"].map(async (typed) => (await marking(exercise, typed, "nl")).verdict),
  );
  expect(verdicts).toEqual(["correct", "correct", "incorrect", "unreadable"]);
  expect((await marking({ ...exercise, ask: "/metrics/test/accuracy" }, "۸۳٪", "fa")).verdict).toBe("correct");
});

test("every mistake has words for the learner and for the teacher", () => {
  expect(
    mistakes.flatMap((mistake) => [`mistake.${mistake}`, `slip.${mistake}`]).filter((key) => !(key in english)),
  ).toEqual([]);
});

test.each(models.filter(({ hasDrill }) => hasDrill).map(({ name }) => name))(
  "the steps of %s can be set, in every language",
  async (name) => {
    const exercise = readExercise({
      version: 1,
      id: name,
      kind: "steps",
      prompt: "",
      count: 2,
      experiment: fixture("samples.json")[name],
    });
    expect(await auditExercise(engine, exercise)).toBeUndefined();
    const { start, parts } = await new Examiner(engine, exercise).pose(1);
    for (const language of languageCodes) {
      for (const message of [start, ...parts.map(({ question }) => question)])
        expect(new Words({ language }).tell(message)).not.toMatch(/NaN|undefined|object/);
    }
  },
);

test("the changes between two experiments turn the one into the other", () => {
  const row = fc.array(fc.option(fc.integer({ min: 0, max: 2 })), { minLength: 2, maxLength: 2 });
  const document = fc.record({
    table: fc.record({ rows: fc.array(row, { maxLength: 13 }) }),
    params: fc.dictionary(fc.constantFrom("k", "a/b", "~"), fc.nat(2)),
  });
  fc.assert(
    fc.property(document, document, (before, after) => {
      expect(applyChanges(before, JSON.parse(JSON.stringify(changesBetween(before, after))))).toEqual(after);
    }),
    seeded,
  );
});

test("a hand-in and an LMS's record of version 1 are still read, and a claimed score is not believed", async () => {
  const { handIn, suspended, exercise } = fixture("stored/version-1-exercises.json");
  expect(suspendedIn(suspended)).toEqual(handIn.exercises);
  expect(handIn.exercises[0].progress.attempts.map(({ score }) => score)).toEqual([1]);
  const marks = await markHandIn(engine, [readExercise(exercise)], readHandIn(handIn));
  expect(marks.get(exercise.id)).toEqual({ earned: 0, tries: 1, mistakes: new Set(["no-scaling"]), differs: false });
  expect(() => readHandIn({ ...handIn, version: 2 })).toThrow("problem.newer-version");
});

test("an LMS gets the best and the last answer of each exercise whole, where all would not fit", () => {
  const answers = fc.sample(fc.string({ minLength: 30, maxLength: 30 }), { seed: 1, numRuns: 240 });
  const exercises = Array.from({ length: 20 }, (_, index) => ({
    id: `e${index}`,
    logic: "x",
    progress: {
      seed: index,
      tries: 12,
      allTries: 12,
      hints: 0,
      revealed: false,
      attempts: answers
        .splice(0, 12)
        .map((answer, place) => ({ seed: index, answer, language: "en", score: Number(place === 3) / 2 })),
    },
  }));
  const kept = suspendedIn(suspendData(exercises)).map(({ progress }) => progress.attempts);
  expect(kept).toEqual(exercises.map(({ progress: { attempts } }) => [attempts[3], attempts[11]]));
});

test.each([
  [{ promt: "x" }, "problem.unknown-key"],
  [{ hints: [{ en: "only English" }] }, "problem.missing-language"],
  [{ ask: "/predictions/7" }, "problem.pointer"],
  [{ variants: [{ at: "/queries/0", oneOf: [[140, 10, 30]] }] }, "problem.no-variant"],
  [{ ...documented.fit, solution: { "/model/params/slope": 9 } }, "problem.solution-fails"],
  [{ ...documented.fit, goal: [{ ask: "/metrics/train/mse", below: 99 }] }, "problem.goal-already-met"],
])("check names the file and the place of %j", (changes, code) => {
  const exercise = changes.kind ? changes : { ...documented["light-parcel"], ...changes };
  const file = scratchFile(
    "page.html",
    `<h1>Page</h1>\n<plainfit-exercise><script type="application/json">${JSON.stringify(exercise)}</script></plainfit-exercise>`,
  );
  const { status, json } = plainfit("check", file);
  expect([status, json.problems[0]]).toMatchObject([
    1,
    { code, file, line: 2, message: expect.stringContaining(exercise.id) },
  ]);
});

test("the published schema has every kind", () => {
  const { oneOf, anyOf = oneOf } = JSON.parse(readFileSync("dist/schemas/exercise.json", "utf8"));
  expect(anyOf.map(({ properties }) => properties.kind.const)).toEqual([
    ...new Set(Object.values(documented).map(({ kind }) => kind)),
  ]);
});

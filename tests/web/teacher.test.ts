import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readHandIn } from "../../web/document/hand-in.ts";
import { Engine } from "../../web/engine/engine.ts";
import { markClass, openTab, storeWith } from "./classroom.ts";
import { fixture } from "./helpers.ts";

const sum = (id, answer = 5) => ({ version: 1, id, kind: "value", prompt: "2 + 3?", answer });
const lessonOf = (exercises, page = "course/lesson") => ({ page, exercises });
const { lessons } = JSON.parse(readFileSync("dist/site/course/exercises.json", "utf8"));
const released = fixture("stored/version-1-course.json");

async function handInOf(exercises, answers, { store = storeWith(), name, page } = {}) {
  const tab = openTab(store, exercises, { page });
  for (const [index, answer] of answers.entries()) await tab.exerciseStates[index].check(answer, "en");
  return tab.handIn(name);
}

test("hand-ins of version 1 find their lesson, although two lessons have an exercise called output", async () => {
  const asReleased = [{ exercises: lessons.flatMap(({ exercises }) => exercises) }];
  for (const given of [lessons, asReleased])
    expect(await markClass(given, released.handIns)).toMatchObject([{ total: 3, mayBeSeveral: false }]);
  const [{ marks }] = await markClass(lessons, released.handIns);
  expect(marks).toMatchObject({
    "2-neighbours/output": { earned: 1, version: undefined },
    "4-perceptron/output": { earned: 0, tries: 1 },
  });
  expect(await markClass([lessons[3]], released.handIns.slice(0, 1))).toMatchObject([
    { total: 0, files: [{ unknown: ["output", "blanks", "faulty-line"] }] },
  ]);
});

test("answers that version 1 saved in the browser carry over, also through a correction", () => {
  const { page, exercises } = lessons[1];
  const corrected = exercises.map((exercise) => (exercise.id === "faulty-line" ? { ...exercise, line: 1 } : exercise));
  for (const edition of [exercises, corrected])
    expect(openTab(storeWith(released.storage), edition, { page }).gradebook.total.earned).toBe(3);
});

test("a claimed score is not believed, and an answer of version 1 is held to the rounding that it was asked for", async () => {
  const { handIn, exercise } = fixture("stored/version-1-exercises.json");
  const [{ marks }] = await markClass([{ exercises: [exercise] }], [handIn]);
  expect(marks[exercise.id]).toMatchObject({
    earned: 0,
    tries: 1,
    mistakes: new Set(["no-scaling"]),
    version: undefined,
  });
  expect(() => readHandIn({ ...handIn, version: 2 })).toThrow("problem.newer-version");

  const small = [sum("a", 0.053)];
  const today = await handInOf(small, ["0.05"]);
  const then = structuredClone(today);
  then.exercises[0].progress.attempts[0].logic = undefined;
  expect([await markClass([lessonOf(small)], [today]), await markClass([lessonOf(small)], [then])]).toMatchObject([
    [{ total: 0 }],
    [{ total: 1 }],
  ]);
});

test("a copied lesson, and the same lesson in another course, are marked apart", async () => {
  const pages = ["course/lesson", "course/copy", "other/lesson"];
  const handIns = [];
  for (const page of pages) handIns.push(await handInOf([sum("a")], [page === "course/copy" ? "4" : "5"], { page }));
  const [{ marks, total }] = await markClass(
    pages.map((page) => lessonOf([sum("a")], page)),
    handIns,
  );
  expect([total, pages.map((page) => marks[`${page}/a`].earned)]).toEqual([2, [1, 0, 1]]);
});

test("an answer to an earlier version keeps its points, checked if the teacher has that version and flagged if not", async () => {
  const handIn = await handInOf([sum("a")], ["5"]);
  const { logic } = handIn.exercises[0];
  const markOf = async (...editions) =>
    (
      await markClass(
        editions.map((exercise) => lessonOf([exercise])),
        [handIn],
      )
    )[0].marks.a;
  expect(await markOf(sum("a", 7))).toMatchObject({ earned: 1, version: logic, isClaimed: true });
  expect(await markOf(sum("a"), sum("a", 7))).toMatchObject({ earned: 1, version: logic, isClaimed: false });
  expect(await markOf({ ...sum("a"), attempts: 2 })).toMatchObject({ earned: 1, version: undefined });
});

test("a second hand-in is the same learner's, and files from another browser can be told apart", async () => {
  const [exercises, store] = [[sum("a"), sum("b")], storeWith()];
  const own = [
    await handInOf(exercises, ["5"], { store, name: "علي" }),
    await handInOf(exercises, ["5", "5"], { store, name: " علی" }),
  ];
  expect(await markClass([lessonOf(exercises)], own)).toMatchObject([{ total: 2, mayBeSeveral: false }]);
  const all = [...own, await handInOf(exercises, ["1"], { name: "علي" })];
  const [joined] = await markClass([lessonOf(exercises)], all);
  expect(joined).toMatchObject({ total: 2, mayBeSeveral: true });
  expect(
    (await markClass([lessonOf(exercises)], all, { apart: [joined.key] })).map(({ total }) => total).sort(),
  ).toEqual([0, 2]);
});

test("where the engine fails there is no mark and no total", async () => {
  const broken = new Engine(async () => ({
    host: { begin: () => Promise.reject(new Error("trap")), close: Boolean },
    end: Boolean,
  }));
  const [learner] = await markClass([lessonOf([sum("a")])], [await handInOf([sum("a")], ["5"])], { marker: broken });
  expect([learner.total, learner.marks.a.earned]).toEqual([undefined, undefined]);
});

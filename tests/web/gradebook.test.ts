import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { suspendData, suspendedIn } from "../../web/hosts/suspend-data.ts";
import { documented } from "../documented.ts";
import { moodleApi } from "../moodle.ts";
import { markClass, openTab, storeWith } from "./classroom.ts";
import { fixture, randomFrom } from "./helpers.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

const sum = (id, answer = 5) => ({ version: 1, id, kind: "value", prompt: "2 + 3?", answer });
const lesson = ["a", "b", "c", "d"].map((id) => sum(id));

const stateOf = ({ earned, isChanged, isOver, triesLeft, progress }) => ({
  earned,
  isChanged,
  isOver,
  triesLeft,
  progress,
});

async function answered(tab, ...indexes) {
  for (const index of indexes) await tab.exerciseStates[index].check("5", "en");
  return tab;
}

test("a correction keeps the point, says so, and allows new attempts; new wording and limits are no correction", async () => {
  const store = storeWith();
  const first = openTab(store, [sum("a"), { ...sum("b"), attempts: 1 }]);
  await answered(first, 0);
  await first.exerciseStates[1].check("6", "en");
  const [reworded] = openTab(store, [{ ...sum("a"), prompt: "Two and three?", attempts: 3, points: 2 }]).exerciseStates;
  expect(stateOf(reworded)).toMatchObject({ earned: 2, isChanged: false, isOver: true });
  const [a, b] = openTab(store, [sum("a", 7), { ...sum("b", 6), attempts: 1 }]).exerciseStates;
  expect([a, b].map(stateOf)).toMatchObject([
    { earned: 1, isChanged: true, isOver: false },
    { earned: 0, isChanged: true, triesLeft: 1 },
  ]);
  await b.check("6", "en");
  expect(stateOf(b)).toMatchObject({ earned: 1, isChanged: false });
});

test("another lesson, another course and a second exercise with the same id share nothing", async () => {
  const store = storeWith();
  await answered(openTab(store, [sum("a"), sum("a")]), 1);
  const earned = (options) =>
    openTab(store, [sum("a"), sum("a")], options).exerciseStates.map((exerciseState) => exerciseState.earned);
  expect([earned(), earned({ page: "course/copy" }), earned({ page: "other/lesson" })]).toEqual([
    [0, 1],
    [0, 0],
    [0, 0],
  ]);
});

test("after the solution nothing is earned, in any tab and after starting again", async () => {
  const store = storeWith();
  const [first, second] = [openTab(store, lesson), openTab(store, lesson)];
  await first.exerciseStates[0].check("4", "en");
  first.exerciseStates[0].reveal();
  first.exerciseStates[0].startAgain();
  expect(stateOf(first.exerciseStates[0])).toMatchObject({ isOver: false, progress: { draft: undefined } });
  second.gradebook.refresh();
  for (const tab of [first, second]) expect((await answered(tab, 0)).gradebook.total.earned).toBe(0);
});

test("putting items in another order is a correction, and capitalising one is not", async () => {
  const ordered = (...texts) => ({
    version: 1,
    id: "o",
    kind: "order",
    prompt: "?",
    attempts: 1,
    items: texts.map((text) => ({ text })),
  });
  const [store, wrong, right] = [storeWith(), ordered("vote", "measure", "sort"), ordered("measure", "sort", "vote")];
  await openTab(store, [wrong]).exerciseStates[0].check([1, 2, 0], "en");
  expect(stateOf(openTab(store, [ordered("Vote", "measure", "rank")]).exerciseStates[0])).toMatchObject({
    isChanged: false,
    triesLeft: 0,
  });
  expect(stateOf(openTab(store, [right]).exerciseStates[0])).toMatchObject({
    isChanged: true,
    triesLeft: 1,
    progress: { draft: undefined },
  });
  const [before] = await markClass([{ exercises: [right] }], [openTab(store, [right]).handIn()]);
  expect(before.marks.o).toMatchObject({ earned: 0, version: expect.any(String) });
  await openTab(store, [right]).exerciseStates[0].check([0, 1, 2], "en");
  expect(stateOf(openTab(store, [right]).exerciseStates[0])).toMatchObject({
    earned: 1,
    isOver: true,
    progress: { draft: [0, 1, 2] },
  });
});

test("numbers whose solution was shown are not drawn again while there are others, and then earn nothing", async () => {
  const exercise = { ...documented["light-parcel"], catches: [], variants: [{ at: "/queries/0/0", oneOf: [90, 380] }] };
  const [exerciseState] = openTab(storeWith(), [exercise]).exerciseStates;
  const shown = [];
  for (let round = 0; round < 2; round++) {
    shown.push((await exerciseState.pose()).experiment.queries[0][0]);
    exerciseState.reveal();
    await exerciseState.drawAnother();
  }
  expect(new Set(shown).size).toBe(2);
  expect((await exerciseState.check((await exerciseState.pose()).solution, "en")).verdict).toBe("correct");
  expect(exerciseState.earned).toBe(0);
});

test("a cleared page stays clear, although another tab still held the work", async () => {
  const store = storeWith();
  const [first, second] = [await answered(openTab(store, lesson), 0), await answered(openTab(store, lesson), 1)];
  first.gradebook.clear();
  second.gradebook.save();
  expect([first, second, openTab(store, lesson)].map(({ gradebook }) => gradebook.total.earned)).toEqual([0, 0, 0]);
});

test("saved answers that cannot be read are left as they are, until the learner says otherwise", async () => {
  const store = storeWith();
  openTab(store, lesson);
  const [key] = store.items.keys();
  for (const [text, code, isReplaced] of [
    ['{"version": 2}', "saving.newer", false],
    ["{", "saving.damaged", true],
  ]) {
    store.setItem(key, text);
    const { gradebook } = await answered(openTab(store, lesson), 0);
    expect([store.getItem(key), gradebook.trouble.code]).toEqual([text, code]);
    gradebook.overwrite();
    expect(openTab(store, lesson).gradebook.total.earned).toBe(Number(isReplaced));
  }
});

describe("in Moodle", () => {
  const scoreOn = (server) => server.stored["cmi.core.score.raw"];
  const launch = (server, store, exercises = lesson, settings = {}, isOnline = undefined) =>
    openTab(store, exercises, { api: moodleApi(server, settings), isOnline });

  test("opening a lesson gives no grade, and leaving it gives the time", () => {
    const server = { stored: {} };
    launch(server, storeWith()).gradebook.close(true);
    expect(scoreOn(server)).toBeUndefined();
    expect(server.stored).toMatchObject({
      "cmi.core.lesson_status": "incomplete",
      "cmi.core.session_time": expect.stringMatching(/^00:00:\d\d$/),
    });
  });

  test.each([
    ["after a while", () => vi.advanceTimersByTime(5000), "completed"],
    ["when the lesson is left", (tab) => tab.gradebook.close(true), "incomplete"],
    ["at the next launch", (_, server, store) => launch(server, store), "completed"],
  ])("answers that were lost in a silent failure arrive %s", async (_, goOn, status) => {
    const [server, store] = [{ stored: {} }, storeWith()];
    const tab = launch(server, store);
    server.isDown = true;
    await answered(tab, 0, 1, 2, 3);
    server.isDown = false;
    expect(scoreOn(server)).toBeUndefined();
    goOn(tab, server, store);
    expect([scoreOn(server), server.stored["cmi.core.lesson_status"]]).toEqual([100, status]);
    expect(launch(server, storeWith()).gradebook.total.earned).toBe(4);
  });

  test("offline the learner is warned, for as long as that lasts", async () => {
    const server = { stored: {} };
    const tab = launch(server, storeWith(), lesson, {}, () => !server.isDown);
    server.isDown = true;
    await answered(tab, 0, 1);
    vi.advanceTimersByTime(3_600_000);
    expect(tab.gradebook.trouble.code).toBe("total.lms-waiting");
    server.isDown = false;
    tab.gradebook.sendAgain();
    expect([scoreOn(server), tab.gradebook.trouble]).toEqual([50, undefined]);
  });

  test("neither a longer package nor an older tab lowers the score", async () => {
    const [server, store] = [{ stored: {} }, storeWith()];
    const older = launch(server, store);
    await answered(launch(server, store), 0, 1);
    launch(server, storeWith(), [...lesson, sum("e")]);
    await older.exerciseStates[2].check("9", "en");
    older.gradebook.close(true);
    expect(scoreOn(server)).toBe(50);
  });

  test("a tab that was forgotten does not overwrite work on another computer", async () => {
    const server = { stored: {} };
    const forgotten = await answered(launch(server, storeWith()), 0);
    vi.advanceTimersByTime(600_000);
    await answered(launch(server, storeWith()), 1);
    forgotten.gradebook.close(true);
    expect(scoreOn(server)).toBe(50);
  });

  test.each([{ lesson_mode: "review" }, { lesson_mode: "browse" }, { credit: "no-credit" }])(
    "%j is not graded, then or later",
    async (settings) => {
      const [server, store] = [{ stored: {} }, storeWith()];
      const { gradebook } = await answered(launch(server, store, lesson, settings), 0);
      gradebook.close(true);
      expect([server.stored, gradebook.trouble.code]).toEqual([{}, "total.lms-ungraded"]);
      expect(launch(server, store).gradebook.total.earned).toBe(0);
    },
  );

  test("points that were earned for credit and never arrived are still sent in review", async () => {
    const [server, store] = [{ stored: {} }, storeWith()];
    const tab = await answered(launch(server, store), 0);
    server.isDown = true;
    (await answered(tab, 1)).gradebook.close(true);
    server.isDown = false;
    await answered(launch(server, store, lesson, { lesson_mode: "review" }), 2);
    expect(scoreOn(server)).toBe(50);
  });

  test("the next learner on the same computer starts with nothing", async () => {
    const store = storeWith();
    await answered(launch({ stored: {} }, store), 0);
    await answered(launch({ stored: {} }, store, lesson, { student_id: "" }), 0);
    for (const student_id of ["8", ""])
      expect(launch({ stored: {} }, store, lesson, { student_id }).gradebook.total.earned).toBe(0);
    expect(openTab(store, lesson).gradebook.total.earned).toBe(0);
  });

  test("a record of version 1 is still read", () => {
    const { suspended, exercise } = fixture("stored/version-1-exercises.json");
    const [exerciseState] = launch({ stored: { "cmi.suspend_data": suspended } }, storeWith(), [
      exercise,
      documented.bug,
    ]).exerciseStates;
    expect(stateOf(exerciseState)).toMatchObject({
      earned: 1,
      isChanged: false,
      progress: { seed: 12345, draft: "1,7", hints: 1 },
    });
  });

  test("it gets the best and the last answer of each exercise whole, where all would not fit", () => {
    const random = randomFrom(1);
    const attemptOf = (_, place) => ({
      seed: 1,
      answer: `${random()}${random()}`,
      language: "en",
      score: Number(place === 3) / 2,
      logic: "x",
    });
    const progress = () => ({
      seed: 1,
      tries: 12,
      allTries: 12,
      hints: 0,
      revealed: false,
      attempts: Array.from({ length: 12 }, attemptOf),
    });
    const exercises = Array.from({ length: 20 }, (_, index) => ({ id: `e${index}`, logic: "x", progress: progress() }));
    const kept = suspendedIn(suspendData(exercises)).map((record) => record.progress.attempts);
    expect(kept).toEqual(exercises.map(({ progress: { attempts } }) => [attempts[3], attempts[11]]));
  });
});

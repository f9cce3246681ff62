// Random histories of one learner's work. Learner, teacher and course system must agree, and no point may disappear.
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { moodleApi } from "../moodle.ts";
import { markClass, openTab, storeWith } from "./classroom.ts";
import { seeded } from "./helpers.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

const common = (id, { attempts, wording }) => ({ version: 1, id, prompt: `Question ${wording}`, attempts });
const fitted = (name, rows, params) => ({
  version: 1,
  target: "y",
  table: { columns: ["x", "y"], rows },
  model: { name, params },
  queries: [[1]],
});

/** Each question as an author's edition has it, with its right answer worked out by hand. */
const questions = [
  {
    in: (edition) => ({
      ...common("nearest", edition),
      kind: "value",
      ask: "/predictions/0",
      experiment: fitted(
        "knn-regressor",
        [
          [0, 10 + edition.cell],
          [9, 0],
        ],
        { k: 1 },
      ),
    }),
    answer: ({ experiment }, isRight) => String(isRight ? experiment.table.rows[0][1] : -1),
  },
  {
    in: (edition) => ({
      ...common("pick", edition),
      kind: "choice",
      points: 2,
      options: [0, 1, 2].map((option) => ({ text: `${option}`, correct: option === edition.cell % 2 })),
    }),
    answer: ({ options }, isRight) => [isRight ? options.findIndex(({ correct }) => correct) : 2],
  },
  {
    in: (edition) => ({
      ...common("double", edition),
      kind: "value",
      ask: "/predictions/0",
      experiment: fitted("linear-regression", [
        [0, edition.cell],
        [1, 2 + edition.cell],
      ]),
      variants: [{ at: "/queries/0/0", from: 1, to: 90 }],
    }),
    answer: ({ experiment }, isRight, posed) =>
      String(isRight ? 2 * posed.experiment.queries[0][0] + experiment.table.rows[0][1] : -1),
  },
  {
    in: (edition) => ({ ...common("added", edition), kind: "value", answer: 5 }),
    answer: (_, isRight) => (isRight ? "5" : "6"),
  },
];

class World {
  store = storeWith();
  server = { stored: {}, isDown: false };
  editions = questions.map(() => ({ cell: 0, wording: 0 }));
  count = 3;
  published = [];
  tabs = [];
  /** For each question, whether a right answer must have earned its points, and whether one may have. */
  must = questions.map(() => false);
  may = questions.map(() => false);
  /** The questions, by their version, whose solution has been shown. */
  seen = new Set();
  highest = -1;
  bestShare = 0;

  constructor(hasLms) {
    this.hasLms = hasLms;
    this.publish();
    this.open();
  }

  publish() {
    this.published.push(questions.slice(0, this.count).map((question, index) => question.in(this.editions[index])));
  }

  open() {
    this.tabs.push(
      openTab(this.store, this.published.at(-1), { api: this.hasLms ? moodleApi(this.server) : undefined }),
    );
    return this.tabs.at(-1);
  }

  close(tab) {
    tab.gradebook.close(true);
    this.check();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  async answer(tab, index, isRight) {
    const [exerciseState, exercise] = [tab.exerciseStates[index], tab.exercises[index]];
    const { verdict } = await exerciseState.check(
      questions[index].answer(exercise, isRight, await exerciseState.pose()),
      "en",
    );
    expect(verdict).toBe(isRight ? "correct" : "incorrect");
    this.may[index] ||= isRight;
    this.must[index] ||= isRight && !this.seen.has(index + exerciseState.record.logic);
  }

  /** What holds after every step. */
  check() {
    const score = this.server.stored["cmi.core.score.raw"] ?? -1;
    expect(score).toBeGreaterThanOrEqual(this.highest);
    this.highest = score;
    for (const { gradebook } of this.tabs)
      this.bestShare = Math.max(this.bestShare, gradebook.total.earned / gradebook.total.points);
  }

  /** A tab that has heard of the others' work shows every point, and its hand-in gets the same from the teacher. */
  async agree(tab, hasAllEditions) {
    const handIn = tab.handIn();
    for (const [index, { earned, points }] of tab.exerciseStates.entries()) {
      expect(earned).toBeGreaterThanOrEqual(this.must[index] ? points : 0);
      expect(earned).toBeLessThanOrEqual(this.may[index] ? points : 0);
    }
    const lessons = (hasAllEditions ? this.published : this.published.slice(-1)).map((exercises) => ({
      page: "course/lesson",
      exercises,
    }));
    const [{ total, marks }] = await markClass(lessons, [handIn]);
    expect(total).toBe(tab.gradebook.total.earned);
    if (hasAllEditions) expect(Object.values(marks).filter(({ isClaimed }) => isClaimed)).toEqual([]);
  }
}

const steps = {
  "answer rightly": (world, tab, index) => world.answer(tab, index, true),
  "answer wrongly": (world, tab, index) => world.answer(tab, index, false),
  type: (_, tab, index) => tab.exerciseStates[index].write("1"),
  "see the solution"(world, tab, index) {
    world.seen.add(index + tab.exerciseStates[index].record.logic);
    tab.exerciseStates[index].reveal();
  },
  "start again": (_, tab, index) => tab.exerciseStates[index].isOver && tab.exerciseStates[index].startAgain(),
  "draw other numbers": (_, tab) => tab.exerciseStates[2].drawAnother(),
  reload(world, tab) {
    world.close(tab);
    world.open();
  },
  "open a tab": (world) => world.open(),
  "hear of other tabs": (_, tab) => tab.gradebook.refresh(),
  "correct a cell"(world, _, index) {
    world.editions[index].cell++;
    world.publish();
  },
  "reword it and limit the attempts"(world, _, index) {
    Object.assign(world.editions[index], { attempts: 50, wording: world.published.length });
    world.publish();
  },
  "add a question"(world) {
    world.count = 4;
    world.publish();
  },
  "drop commits, or stop that": (world) => Object.assign(world.server, { isDown: !world.server.isDown }),
  wait: () => vi.advanceTimersByTime(30_000),
  "hand in": (world, tab, index) => world.agree(tab, index % 2 === 0),
};

const step = fc.tuple(fc.constantFrom("answer rightly", ...Object.keys(steps)), fc.nat(3), fc.nat(3));

test.each([false, true])(
  "no history loses a point or sets anyone at odds (course system: %s)",
  { timeout: 120_000 },
  async (hasLms) => {
    let earning = 0;
    const holds = async (history) => {
      vi.clearAllTimers();
      const world = new World(hasLms);
      for (const [name, tabNumber, index] of history) {
        const tab = world.tabs[tabNumber % world.tabs.length];
        await steps[name](world, tab, index % tab.exerciseStates.length);
        world.check();
      }
      world.server.isDown = false;
      for (const tab of [...world.tabs]) world.close(tab);
      const last = world.open();
      await world.agree(last, true);
      world.check();
      if (world.must.includes(true)) earning++;
      if (!hasLms) return;
      const { earned, points } = last.gradebook.total;
      expect(Math.max(0, world.highest)).toBeGreaterThan((100 * earned) / points - 0.01);
      expect(world.highest).toBeLessThan(100 * world.bestShare + 0.01);
      // On another computer the course system alone gives every point back.
      expect(openTab(storeWith(), last.exercises, { api: moodleApi(world.server) }).gradebook.total.earned).toBe(
        earned,
      );
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 40, size: "max" }), holds), seeded);
    expect(earning).toBeGreaterThan(200);
  },
);

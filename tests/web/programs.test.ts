import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runProgram } from "#runner";
import { merged } from "../../web/document/merge-progress.ts";
import { freshProgress, withAttempt } from "../../web/document/progress.ts";
import { auditExercise } from "../../web/exercises/audit.ts";
import { Examiner, verdictText } from "../../web/exercises/examiner.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { suspendData, suspendedIn } from "../../web/hosts/suspend-data.ts";
import { Words } from "../../web/i18n/words.ts";
import { tokensOf } from "../../web/programs/tokens.ts";
import { documented } from "../documented.ts";
import { engine, randomFrom } from "./helpers.ts";

const knn = { ...documented["write-knn"], language: ["python", "javascript"] };
knn.solution = { python: knn.solution, javascript: "function predict() {}" };
const ofCourse = (id) =>
  JSON.parse(readFileSync("dist/site/course/exercises.json", "utf8"))
    .lessons.flatMap(({ exercises }) => exercises)
    .find((exercise) => exercise.id === id);

async function marking(exercise, typed, seed = 1) {
  const examiner = new Examiner(engine, readExercise(exercise));
  const marked = await examiner.mark(await examiner.pose(seed), seed, typed, { language: "en" });
  return { ...marked, message: verdictText(marked, new Words({ language: "en" })) };
}

const inJavaScript = (javascript) => ({ language: "javascript", javascript });
const changed = (source, old, own) => {
  expect(source).toContain(old);
  return source.replace(old, own);
};

describe("k-NN", () => {
  const right = knn.solution.python;

  test.each([
    ["the author's", right],
    [
      "with loops, printing as it goes",
      `def predict(rows, query, k):
    pairs = []
    for row in rows:
        total = 0
        for i in range(len(query)):
            column = [other[i] for other in rows]
            total += ((row[i] - query[i]) / (max(column) - min(column))) ** 2
        print("distance", total ** 0.5, "x" * 99)
        pairs.append((total, row[2]))
    pairs.sort()
    return sum(days for _, days in pairs[:k]) / k`,
    ],
    [
      "with the library, changing its arguments",
      `import heapq, math, statistics
def predict(rows, query, k):
    for i in (0, 1):
        low, high = min(r[i] for r in rows), max(r[i] for r in rows)
        for point in rows + [query]:
            point[i] = (point[i] - low) / (high - low)
    return statistics.mean(r[2] for r in heapq.nsmallest(k, rows, key=lambda r: math.dist(r[:2], query)))`,
    ],
    [
      "in JavaScript",
      inJavaScript(`const predict = (rows, query, k) => {
  const span = (i) => Math.max(...rows.map((r) => r[i])) - Math.min(...rows.map((r) => r[i]))
  const spans = [span(0), span(1)]
  const far = (r) => Math.hypot(...query.map((x, i) => (x - r[i]) / spans[i]))
  return rows.sort((a, b) => far(a) - far(b)).slice(0, k).reduce((sum, r) => sum + r[2], 0) / k
}`),
    ],
  ])("a right program passes: %s", async (_, typed) => {
    for (const seed of [1, 2])
      expect((await marking(knn, typed, seed)).message).toMatch(/^Correct. It passes all \d\d trials/);
  });

  test.each([
    ["no-scaling", changed(right, "(a - b) / s", "a - b")],
    ["sum-for-mean", changed(right, "[:k]) / k", "[:k])")],
    ["wrong-k", changed(right, "[:k]) / k", "[:k + 1]) / min(len(rows), k + 1)")],
    ["unused-argument", changed(right, "[:k]) / k", "[:3]) / 3")],
    ["wrong-scaling", `from statistics import pstdev\n${changed(right, "max(c) - min(c)", "pstdev(c)")}`],
    ["constant-answer", "def predict(rows, query, k): return 8 / 3"],
  ])(
    "a program that really makes the mistake %s is told so",
    async (mistake, typed) => {
      for (let seed = 1; seed <= 5; seed++)
        expect(await marking(knn, typed, seed), `seed ${seed}`).toMatchObject({ verdict: "incorrect", mistake });
    },
    60_000,
  );

  test("any other mistake gets no name, but the smallest trial that shows it", async () => {
    const { mistake, facts } = await marking(
      knn,
      changed(right, "sum(row[-1] for", "sum(row[-1] + (len(rows) > 5) for"),
    );
    const {
      arguments: [rows],
      answer,
      returned,
    } = facts.trial;
    const { calls } = await new Examiner(engine, readExercise(knn)).calls(1);
    expect(mistake).toBeUndefined();
    expect(rows).toHaveLength(Math.min(...calls.map(([own]) => own.length).filter((length) => length > 5)));
    expect(returned.value).toBeCloseTo(answer + 1, 3);
  });

  test.each([
    ["def predict(rows, query, k)\n    return 1", "unreadable", /Line 1: This cannot be read/],
    ["import numpy as np", "unreadable", /Line 1: This library is not here/],
    ["def guess(rows, query, k): return 1", "unreadable", /no function called predict/],
    ["def predict(rows, query, k):\n    ...\n", "incomplete", /not finished/],
    ["def predict(rows, query, k):\n    x = 1\n    return rows[99]", "incorrect", /Line 3: The list has no item/],
    [
      "def predict(rows, query, k):\n    return predict(rows, query, k)",
      "incorrect",
      /Line 2: A function keeps calling itself/,
    ],
    [inJavaScript("function predict() {\n  return (1;\n}"), "unreadable", /Line 2: This cannot be read/],
    [
      inJavaScript("function predict(rows) {\n  let a\n  return rows[99][0];\n}"),
      "incorrect",
      /Line 3: A value is missing/,
    ],
  ])("%j is %s", async (typed, verdict, message) => {
    expect(await marking(knn, typed)).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test("a program that does not end is too slow", async () => {
    expect(await marking(knn, "def predict(*given):\n    while True: pass")).toMatchObject({
      verdict: "incorrect",
      mistake: "too-slow",
    });
  }, 30_000);
});

describe("the course's programs", () => {
  test("in a vote no fixed k passes, whatever the seed", async () => {
    const vote = ofCourse("write-vote");
    for (const [seed, k] of [1, 3, 5, 1, 3, 5, 7].entries()) {
      const typed = inJavaScript(changed(vote.solution.javascript, "{\n", `{ k = Math.min(${k}, rows.length);\n`));
      expect((await marking(vote, typed, seed)).verdict, `k = ${k}`).toBe("incorrect");
    }
  }, 60_000);

  test.each([
    ["wrong-sign", (source) => source.replaceAll("-= rate", "+= rate")],
    ["sum-for-mean", (source) => source.replaceAll(" / len(rows)", "")],
    ["no-rate", (source) => source.replaceAll("rate * ", "")],
    ["no-intercept", (source) => source.replace(/ {4}b -=.*\n/, "")],
  ])("a step of descent with the mistake %s is told so", async (mistake, spoil) => {
    const step = ofCourse("write-step");
    expect((await marking(step, spoil(step.solution.python))).mistake).toBe(mistake);
  });

  test("rounding never fails a right perceptron", async () => {
    const perceptron = ofCourse("write-perceptron");
    for (let seed = 10; seed < 30; seed++)
      expect((await marking(perceptron, inJavaScript(perceptron.solution.javascript), seed)).verdict).toBe("correct");
  }, 60_000);
});

describe("where the answer is a class", () => {
  const rows = [
    [1, 20],
    [2, 35],
    [2.5, 41],
    [3, 12],
    [6, 22],
    [8, 15],
    [5, 50],
    [7, 61],
  ].map((row, place) => [...row, "aaabbbcc"[place]]);
  const classifying = (model, more) => ({
    ...knn,
    language: "javascript",
    arguments: knn.arguments.slice(0, 2),
    solution: "-",
    experiment: {
      version: 1,
      table: { columns: ["u", "v", "y"], rows },
      target: "y",
      queries: [[4, 30]],
      model,
      ...more,
    },
  });
  const scoresOf = async (exercise, source) => {
    const scores = [];
    for (let seed = 1; seed <= 10; seed++) scores.push((await marking(exercise, source, seed)).score);
    return new Set(scores);
  };

  test("a vote that ignores the narrow feature fails, whatever the seed", async () => {
    const exercise = classifying({ name: "knn-classifier", params: { k: 3 } }, { scaling: "none" });
    const vote = (weight) => `function predict(rows, [u, v]) {
      const far = (row) => Math.hypot(${weight} * (row[0] - u), row[1] - v);
      const [a, b, c] = rows.toSorted((x, y) => far(x) - far(y)).map((row) => row[2]);
      return b === c ? b : a;
    }`;
    expect(await scoresOf(exercise, vote(1))).toEqual(new Set([1]));
    expect(await scoresOf(exercise, vote(0))).toEqual(new Set([0]));
  }, 60_000);

  test("naive Bayes passes as the textbook has it, with nothing added to the variances", async () => {
    const source = `function predict(rows, query) {
      const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
      const score = (label) => {
        const own = rows.filter((row) => row[2] === label);
        return query.reduce((sum, x, j) => {
          const m = mean(own.map((row) => row[j]));
          const s = mean(own.map((row) => (row[j] - m) ** 2));
          return sum - Math.log(s) / 2 - (x - m) ** 2 / s / 2;
        }, Math.log(own.length));
      };
      return rows.map((row) => row[2]).sort((a, b) => score(b) - score(a))[0];
    }`;
    expect(await scoresOf(classifying({ name: "gaussian-naive-bayes" }), source)).toEqual(new Set([1]));
  }, 60_000);
});

test("the audit refuses a solution that fails, and trials that a constant would pass", async () => {
  const faultOf = async (exercise) => (await auditExercise(engine, readExercise(exercise)))?.code;
  expect(await faultOf(knn)).toBe("problem.solution-fails");
  expect(await faultOf({ ...documented["write-knn"], arguments: ["/target"] })).toBe("problem.constant-passes");
  expect(await faultOf({ ...documented["write-knn"], arguments: ["/table/rose"] })).toBe("problem.pointer");
});

test("a solution that the command runs finds nothing of Node's", async () => {
  const source = `console.log(typeof process, typeof require, typeof fetch, console.log.constructor("return typeof process")())`;
  expect((await runProgram({ language: "javascript", source })).printed).toBe(
    "undefined undefined undefined undefined\n",
  );
});

test("a course system keeps the score of a program that does not fit, and the browser's copy brings it back", () => {
  const random = randomFrom(1);
  const answer = Array.from({ length: 1500 }, () => random().toString(36).slice(2, 7)).join(" ");
  const progress = withAttempt(freshProgress(), { seed: 1, answer, language: "en", score: 1, logic: "a" });
  const whole = { id: "long", logic: "a", progress };
  const [short] = suspendedIn(suspendData([whole]));
  expect(short.progress.attempts.map(({ score }) => score)).toEqual([1]);
  expect(merged(short, whole).progress.attempts).toEqual(progress.attempts);
});

test("each language's comments and words are its own", () => {
  const kindsIn = (line, language) =>
    tokensOf(line, language)
      .filter(({ kind }) => kind !== "plain")
      .map(({ text }) => text);
  expect(kindsIn("const def = a // b # c", "javascript")).toEqual(["const", "// b # c"]);
  expect(kindsIn("const def = a // b # c", "python")).toEqual(["def", "# c"]);
});

import { expect, test } from "vitest";
import { auditExercise } from "../../web/exercises/audit.ts";
import { Examiner } from "../../web/exercises/examiner.ts";
import { pointsOf, readExercise, teacherPointsOf } from "../../web/exercises/exercise.ts";
import { isOwnPicture, piecesOf } from "../../web/exercises/markup.ts";
import { Words } from "../../web/i18n/words.ts";
import { ExerciseState } from "../../web/state/exercise-state.ts";
import { documented } from "../documented.ts";
import { engine, modelAnswer } from "./helpers.ts";

async function posing(document, seed = 1) {
  const examiner = new Examiner(engine, readExercise(document));
  const posed = await examiner.pose(seed);
  const right = modelAnswer(examiner.exercise, posed, new Words({ language: "en" }));
  return { posed, right, mark: (typed) => examiner.mark(posed, seed, typed, { language: "en" }) };
}

const asPart = ({ version, id, experiment, hints, ...part }) => part;

test("parts share one variant, count by their points, and can be checked one by one", async () => {
  const rows = documented["two-steps"].experiment.table.rows;
  for (const seed of [1, 2, 3]) {
    const { posed, mark } = await posing(documented["two-steps"], seed);
    const [[x]] = posed.experiment.queries;
    const nearest = [...rows.keys()].sort((a, b) => Math.abs(rows[a][0] - x) - Math.abs(rows[b][0] - x)).slice(0, 2);
    const mean = (rows[nearest[0]][1] + rows[nearest[1]][1]) / 2;
    const answers = [
      [nearest, String(mean)],
      [nearest, null],
      [[], String(mean)],
      [null, null],
      [nearest, "abc"],
      [nearest, String(2 * mean)],
    ];
    const marked = await Promise.all(answers.map(mark));
    expect(marked.map(({ verdict, score }) => [verdict, Math.round(3 * score)])).toEqual([
      ["correct", 3],
      ["incorrect", 1],
      ["incorrect", 2],
      ["incomplete", 0],
      ["unreadable", 0],
      ["incorrect", 1],
    ]);
    expect(marked[4].remark.args.number).toBe(2);
    expect(marked[5].mistake).toBe("sum-for-mean");
  }
});

test("a part may be of any kind, and a written one is left to the teacher", async () => {
  const own = ["task", "columns", "method", "mean", "bug", "why", "output", "own-words", "write-knn"].map((id) =>
    asPart(documented[id]),
  );
  const goal = {
    kind: "goal",
    prompt: "Fit.",
    goal: [{ ask: "/metrics/train/mse", atMost: 0 }],
    may: ["k"],
    solution: { "/model/params/k": 1 },
  };
  const whole = readExercise({
    version: 1,
    id: "all",
    kind: "parts",
    prompt: "All.",
    experiment: documented["write-knn"].experiment,
    parts: [...own, goal],
  });
  expect(await auditExercise(engine, whole)).toBeUndefined();
  expect([pointsOf(whole), teacherPointsOf(whole)]).toEqual([8, 2]);
  const { right } = await posing(whole);
  const state = new ExerciseState(engine, whole);
  await state.check(right.with(7, ""), "en");
  expect([state.earned, state.isOver]).toEqual([8, false]);
  await state.check(right, "en");
  expect([state.earned, state.isOver, state.progress.attempts.at(-1).answer]).toEqual([8, true, right]);
});

test("a tree's split is worked out as on paper", async () => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [1, "a"],
      [2, "a"],
      [3, "a"],
      [4, "b"],
      [5, "a"],
      [6, "b"],
      [7, "b"],
      [8, "b"],
    ],
  };
  const tree = (criterion) => ({
    version: 1,
    id: "split",
    kind: "steps",
    prompt: "Split.",
    decimals: 3,
    experiment: { version: 1, table, target: "y", model: { name: "tree-classifier", params: { criterion } } },
  });
  const gini = await posing(tree("gini"));
  expect(gini.posed.solution).toEqual([[0.5, 0, 0.32, 0.2, 0.3]]);
  expect((await gini.mark([[0.5, 0, 0.32, 0.16, 0.34]])).mistake).toBe("unweighted-sides");
  const rows = [1, 2, 3, 4, 6, 8, 9].map((x, place) => [x, "aababbb"[place]]);
  const { experiment, decimals, ...rest } = tree("gini");
  const rounded = await posing({ ...rest, experiment: { ...experiment, table: { ...table, rows } } });
  const answers = [
    [0.21, 0.28],
    [0.22, 0.27],
    [0.22, 0.28],
    [0.23, 0.26],
    [0.21, 0.27],
  ];
  const marked = await Promise.all(answers.map((last) => rounded.mark([[0.49, 0.38, 0, ...last]])));
  expect(marked.map(({ score }) => score)).toEqual([1, 1, 1, 0, 0]);
  const entropy = await posing(tree("entropy"));
  expect(entropy.posed.solution).toEqual([[1, 0, 0.722, 0.451, 0.549]]);
  expect((await entropy.mark([[Math.LN2, 0, 0.5, 0.313, 0.38]])).mistake).toBe("natural-logarithm");
});

test.each([
  ["mlp-regressor", [3, 1, 2]],
  ["mlp-classifier", ["b", "a", "a"]],
  ["mlp-classifier", ["b", "a", "c"]],
])("the pass of a %s on %j agrees with finite differences of the sums that are told", async (name, targets) => {
  const table = {
    columns: ["u", "v", "y"],
    rows: [
      [0.5, -1],
      [1, 2],
      [-2, 0.3],
    ].map((row, place) => [...row, targets[place]]),
  };
  const experiment = { version: 1, table, target: "y", scaling: "none", model: { name, params: { layers: [2] } } };
  const { posed, mark } = await posing({
    version: 1,
    id: "pass",
    kind: "steps",
    prompt: "Pass.",
    decimals: 6,
    experiment,
  });
  const numbersIn = ({ formula }) => formula.filter((token) => typeof token === "number");
  const [units, wanted] = [posed.start.args.sums.map(numbersIn), posed.start.args.wanted.flatMap(numbersIn)];
  const sumOf = (unit, inputs) => inputs.reduce((sum, input, place) => sum + input * unit[place], unit.at(-1));
  const lossOf = (hidden) => {
    const outputs = units.slice(2).map((unit) =>
      sumOf(
        unit,
        hidden.map((own) => Math.tanh(sumOf(own, [0.5, -1]))),
      ),
    );
    if (name === "mlp-regressor") return (outputs[0] - wanted[0]) ** 2 / 2;
    const scores = outputs.length === 1 ? [0, outputs[0]] : outputs;
    return Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0)) - scores[1];
  };
  const slope = (input, unit) => {
    const moved = (step) =>
      units
        .slice(0, 2)
        .map((own, other) => own.map((weight, place) => weight + (other === unit && place === input ? step : 0)));
    return (lossOf(moved(1e-6)) - lossOf(moved(-1e-6))) / 2e-6;
  };
  expect(posed.solution).toHaveLength(5);
  expect(posed.solution[3]).toEqual([0, 1].map((unit) => expect.closeTo(slope(2, unit), 5)));
  expect(posed.solution[4]).toEqual(
    [0, 1].flatMap((input) => [0, 1].map((unit) => expect.closeTo(slope(input, unit), 5))),
  );

  const sums = units.slice(0, 2).map((unit) => sumOf(unit, [0.5, -1]));
  expect((await mark([sums, ...posed.solution.slice(1)])).mistake).toBe("no-activation");
  const plain = [0, 1].map((unit) => slope(2, unit) / (1 - Math.tanh(sums[unit]) ** 2));
  const following = [0.5, -1].flatMap((input) => plain.map((delta) => input * delta));
  expect(await mark([...posed.solution.slice(0, 3), plain, following])).toMatchObject({
    mistake: "no-derivative",
    parts: ["correct", "correct", "correct", "incorrect", "follows"],
  });
});

test.each([
  ["a *b c* **d** _e_ `*f*`", "emphasis:b c strong:d emphasis:e code:*f*"],
  ["2*3*4, a * b * c, snake_case_name, __init__, (a)*b*(c)", ""],
  ["$5 and $10, or US$3 or 4$", ""],
  ["$x_1 * x_2$ and $$a$$ ![a plot](p.png)", "math:x_1 * x_2 display:a picture:a plot"],
])("the markup in %j", (text, expected) => {
  const marked = piecesOf(text).filter(({ kind }) => kind !== "plain");
  expect(marked.map((piece) => `${piece.kind}:${piece.text}`).join(" ")).toBe(expected);
});

test("the audit names TeX that cannot be read, and a picture that would call another site", async () => {
  const faultOf = async (prompt) => (await auditExercise(engine, readExercise({ ...documented.why, prompt })))?.code;
  expect(await faultOf("$\\frac{1$")).toBe("problem.course-formula");
  expect(await faultOf("![](https://pictures.example/a.png)")).toBe("problem.foreign-picture");
  expect(
    ["a.png", "../b/a.png", "data:image/png;base64,AA", "//a.example/a", "\\/a.example", "javascript:1"].map(
      isOwnPicture,
    ),
  ).toEqual([true, true, true, false, false, false]);
});

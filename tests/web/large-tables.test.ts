// The ways in which long tables are read and learned, each against a plain way.

import fc from "fast-check";
import { expect, test } from "vitest";
import { train as keep, run } from "../../dist/index.js";
import { readingsOf } from "../../web/i18n/read-number.ts";
import { tableOf } from "../bench/wide/shapes.ts";
import { differences, randomFrom, seeded, train } from "./helpers.ts";

const experimentOn = (table, name, params = {}) => ({ version: 1, table, target: "y", model: { name, params } });

test.each([
  ["tree-regressor", "numbers", {}],
  ["tree-classifier", "classes", {}],
  ["tree-classifier", "classes", { branches: "each-label" }],
  ["dbscan", "none", {}],
])("the packed lists of %s are those that JSON would carry", async (name, target, params) => {
  const table = tableOf({ numbers: 1, labels: [4] }, 200, target, 1);
  const experiment = { ...experimentOn(table, name, params), target: target === "none" ? undefined : "y" };
  const [packed, plain] = [await run(experiment), (await train(experiment)).result];
  expect(JSON.stringify(packed.learned)).toBe(JSON.stringify(plain.learned));
});

test.each([
  ["tree-regressor", "numbers", { maxDepth: 5 }],
  ["tree-classifier", "classes", { minLeaf: 3 }],
  ["tree-classifier", "classes", { criterion: "entropy" }],
  ["adaboost", "classes", {}],
])("%s splits a column of labels as it splits their columns of 0 and 1", async (name, target, params) => {
  const table = tableOf({ numbers: 1, labels: [7], classes: 3 }, 300, target, 2);
  const labels = [...new Set(table.rows.map((row) => row[1]))].sort();
  const oneHot = {
    columns: ["x0", ...labels, "y"],
    rows: table.rows.map(([x, label, y]) => [x, ...labels.map((each) => Number(each === label)), y]),
  };
  const [ours, plain] = await Promise.all([table, oneHot].map((each) => run(experimentOn(each, name, params))));
  const outline = ({ learned, metrics }) => [learned.nodes?.map(({ rows }) => rows), learned.says, metrics];
  expect(differences(outline(plain), outline(ours), 1e-9)).toEqual([]);
});

test.each(["knn-classifier", "knn-regressor"])("%s answers among many repeats as the first k rows do", async (name) => {
  const random = randomFrom(3);
  const whole = (count) => Math.floor(count * random());
  // On the first spot all rows agree, so there no tie matters.
  const rows = Array.from({ length: 900 }, () => whole(3)).map((x) => [x, x === 0 ? 1 : whole(2)]);
  const queries = [[0], [1], [2], [0.5], [1.2]];
  const { predictions, notices } = await run({ ...experimentOn({ columns: ["x", "y"], rows }, name), queries });
  const means = queries.map(([at]) => {
    const nearest = [...rows].sort(([one], [other]) => Math.abs(one - at) - Math.abs(other - at)).slice(0, 3);
    return nearest.reduce((sum, [, y]) => sum + y, 0) / 3;
  });
  expect(predictions).toEqual(name === "knn-regressor" ? means : means.map(Math.round));
  expect(notices.filter(({ code }) => code === "notice.tied-query").map(({ args }) => args.number)).toEqual([
    2, 3, 4, 5,
  ]);
});

test("a run is of the document as it was at the call, whatever the caller then does to it", async () => {
  const experiment = experimentOn(
    {
      columns: ["x", "y"],
      rows: [
        [0, 0],
        [1, 0],
      ],
    },
    "linear-regression",
  );
  const runs = [2, 3, 5].map((y) => {
    experiment.table.rows[1][1] = y;
    return run(experiment);
  });
  expect(
    differences(
      [[2], [3], [5]],
      (await Promise.all(runs)).map(({ learned }) => learned.weights),
      1e-12,
    ),
  ).toEqual([]);
});

test.each([[Number.NaN], [undefined], [{}], [[1]]])("a cell of %s is refused with its place", async (cell) => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [0, 0],
      [1, cell],
    ],
  };
  await expect(run(experimentOn(table, "linear-regression"))).rejects.toThrow("table.rows.1.1");
});

test("a kept model takes a label in a spelling that only looks like the table's", async () => {
  const rows = [
    ["\u06a9\u0648\u0647", "high"],
    ["\u062f\u0631\u0647", "low"],
  ];
  const model = await keep(experimentOn({ columns: ["place", "y"], rows }, "tree-classifier"));
  expect(await model.predict([["\u0643\u0648\u0647"]])).toEqual(["high"]);
  model.close();
});

test("of two standardised columns, each component's first entry is the positive one", async () => {
  for (const seed of [0, 1, 2, 3]) {
    const table = tableOf({ numbers: 2, ratings: 5 }, 1000, "none", seed);
    const { learned } = await run({ version: 1, table, model: { name: "pca" } });
    expect(learned.components.map(([first]) => first > 0)).toEqual([true, true]);
  }
});

const doubling = experimentOn(
  {
    columns: ["x", "y"],
    rows: [
      [1, 2],
      [2, 4],
      [3, 6],
    ],
  },
  "linear-regression",
);

test("a kept model answers each query as it was at the call", async () => {
  const model = await keep({ ...doubling, missing: "fill" });
  const queries = [[0]];
  const answers = [1, null, 3].map((x) => {
    queries[0][0] = x;
    return model.predict(queries);
  });
  expect(differences([[2], [4], [6]], await Promise.all(answers), 1e-12)).toEqual([]);
  await expect(model.predict(null)).rejects.toMatchObject({ code: "problem.wrong-type" });
  model.close();
});

test("an infinite query is refused, and never filled in as a gap", async () => {
  const [filling, queries] = [{ ...doubling, missing: "fill" }, [[Number.NEGATIVE_INFINITY]]];
  const refusal = { code: "problem.query-not-a-number" };
  await expect(run({ ...filling, queries })).rejects.toMatchObject(refusal);
  await expect((await keep(filling)).predict(queries)).rejects.toMatchObject(refusal);
});

test("DBSCAN calls no row noise before it has looked at it", async () => {
  const table = { columns: ["x"], rows: [[0], [50], [100]] };
  const { session } = await train({ version: 1, table, model: { name: "dbscan", params: { radius: 0.1 } } });
  const noiseAt = async (step) => (await session.ask("scene", { at: { level: "example", step } })).result.learned.noise;
  expect([await noiseAt(2), await noiseAt(3), await noiseAt(5)]).toEqual([0, 1, 3]);
});

test("the quick way to read a number gives what the general way gives", () => {
  const digits = fc.string({ unit: fc.constantFrom(..."00159"), minLength: 1, maxLength: 5 });
  const numbers = fc
    .tuple(fc.constantFrom("", "-"), digits, fc.constantFrom(".", ","), digits)
    .map((parts) => parts.join(""));
  // A space sends it the general way.
  fc.assert(
    fc.property(numbers, (text) => void expect(readingsOf(text)).toEqual(readingsOf(`${text} `))),
    seeded,
  );
});

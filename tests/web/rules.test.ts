// What the page and the core must agree on, where neither can be generated from the other.

import fc from "fast-check";
import { expect, test } from "vitest";
import { readExperiment } from "../../web/document/read-experiment.ts";
import { connectHere } from "../../web/engine/connect-here.ts";
import { differences, seeded, train } from "./helpers.ts";

const { host } = await connectHere();

/** On a busy machine, even a small request can take more than one slice. */
async function answerTo(request) {
  let { text } = await host.begin(1, JSON.stringify(request), new Float64Array());
  while (text.startsWith('{"progress"')) ({ text } = await host.resume(1));
  return text;
}

test("a column of no stated type gets the same one in the page as in the core", async () => {
  const cells = fc
    .constantFrom([1, 2.5, null], ["a", "b", null], [true, false], [true, "a"])
    .chain((some) => fc.array(fc.constantFrom(...some), { minLength: 1, maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(cells, async (column) => {
      fc.pre(column.some((cell) => cell !== null));
      const experiment = {
        version: 1,
        table: { columns: ["x", "y"], rows: column.map((cell, row) => [cell, row]) },
        target: "y",
        model: { name: "knn-regressor", params: { k: 1 } },
      };
      const text = await answerTo({ ask: "load", experiment });
      expect(JSON.parse(text).reply.features[0].type).toBe(readExperiment(experiment).table.columns[0].type);
    }),
    { ...seeded, numRuns: 60 },
  );
});

const chancesFor = async (labels) => {
  const table = { columns: ["x", { name: "y", type: "nominal" }], rows: labels.map((label, row) => [row, label]) };
  const { result } = await train({
    version: 1,
    table,
    target: "y",
    model: { name: "knn-classifier", params: { k: 1 } },
    queries: [[0]],
  });
  return result.probabilities[0];
};

test("a class that is a number has its chance under the key that JavaScript gives it", async () => {
  const labels = [0.5, -3, 1e-5, -1.25e-6, 1e-7, 2.5e-12, 1e15, 1234567890123456.5, 1.5e20, 1e21, -2e30];
  expect(Object.keys(await chancesFor(labels)).sort()).toEqual(labels.map(String).sort());
});

test("a label with half a character, or that only looks like one, does not stop training", async () => {
  expect(Object.keys(await chancesFor(["a\ud83d", "b\\ud83d", "c😀"]))).toEqual(["a\ufffd", "b\\ud83d", "c😀"]);
});

test("a derived column has the same cells in the page as in the core", async () => {
  const cell = fc.oneof(fc.constantFrom(null, 0, -1, 10, 1e50, 1e-60), fc.integer({ min: -20, max: 20 }));
  const columns = [
    "a",
    "b",
    { name: "ratio", derive: { how: "ratio", of: ["a", "b"] } },
    { name: "log", derive: { how: "log10", of: ["ratio"] } },
    { name: "bins", derive: { how: "bins", of: ["a"], cuts: [0, 10] } },
  ];
  await fc.assert(
    fc.asyncProperty(cell, cell, async (a, b) => {
      const experiment = { version: 1, table: { columns, rows: [[a, b]] } };
      const text = await answerTo({ ask: "facts", experiment });
      const { ratio, log, bins } = JSON.parse(text).reply.summary.columns;
      const inCore = [a, b, ratio.min ?? null, log.min ?? null, Number(Object.keys(bins.counts)[0]) || null];
      expect(differences(inCore, readExperiment(experiment).table.rows[0], 1e-14)).toEqual([]);
    }),
    { ...seeded, numRuns: 100 },
  );
});

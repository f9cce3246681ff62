import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { measures } from "#generated/rules.ts";
import { deleteColumn, renameColumn, setUse } from "../../web/document/column-edits.ts";
import { setCell } from "../../web/document/row-edits.ts";
import { setKey } from "../../web/document/setting-edits.ts";
import { models } from "../../web/engine/catalogue.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { Words } from "../../web/i18n/words.ts";
import { run, train as trainModel } from "../../web/library/index.ts";
import { Editor } from "../../web/state/editor.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { formulasIn, sidesOf } from "./arithmetic.ts";
import { allSteps, differences, fixture, train } from "./helpers.ts";

const samples = fixture("samples.json");
const rare = fixture("scikit-learn/threshold-logistic.json").experiment;
const [, documented] = /```json\n(.*?)```/s.exec(readFileSync("docs/exploring.md", "utf8"));
const towns = JSON.parse(documented);

function expectSound(steps, experiment) {
  expect(steps.length).toBeGreaterThan(0);
  for (const formula of formulasIn(steps)) {
    const [first, ...others] = sidesOf(formula);
    for (const side of others) expect(differences(first, side, 1e-9), JSON.stringify(formula)).toEqual([]);
  }
  for (const language of languageCodes) {
    const words = new Words({ language, experiment });
    for (const step of steps) expect(words.tell(step), step.code).not.toMatch(/NaN|undefined|object|\{[a-z]|^$/);
  }
}

describe.each(models.filter(({ target }) => target === "classes"))("$name", (model) => {
  const sample = samples[model.name];
  // With three more of its first row, a sample's classes are not of one size.
  const uneven = {
    ...sample,
    split: undefined,
    table: {
      ...sample.table,
      rows: [...sample.table.rows, sample.table.rows[0], sample.table.rows[0], sample.table.rows[0]],
    },
  };

  test("follows a threshold, or says that it cannot", async () => {
    const { result, overview, session, experiment } = await train({ ...uneven, threshold: 0 });
    expect(result.metrics.train.logLoss !== undefined).toBe(model.givesChances);
    expect(result.notices.some(({ code }) => code === "notice.no-threshold")).toBe(!model.givesChances);
    if (!model.givesChances) return;
    expect(result.metrics.train.yesRate).toBe(1);
    const { story } = await session.ask("explain", { row: 0, upTo: { level: "epoch" } });
    expect(story.steps.at(-1)).toMatchObject({
      code: "step.threshold",
      args: { class: { label: overview.target.labels.at(-1) } },
    });
    expectSound(story.steps, experiment);
  });

  test("follows class weights in sums that hold, or says that it cannot", async () => {
    const [plain, balanced] = await Promise.all([train(uneven), train({ ...uneven, classWeights: "balanced" })]);
    expect(balanced.result.notices.some(({ code }) => code === "notice.no-class-weights")).toBe(!model.weighsClasses);
    const steps = await allSteps(balanced);
    const outcomeOf = ({ result }) => JSON.stringify([result.learned, result.metrics]);
    expect(outcomeOf(balanced) !== outcomeOf(plain)).toBe(model.weighsClasses);
    expectSound(steps, balanced.experiment);
  });
});

test("a new threshold gives what a fresh session gives, in scores, regions and predictions, without training", async () => {
  const { session, experiment } = await train(rare);
  const map = { axes: [{ feature: 0, from: -3, to: 3, count: 60 }], held: [null, null, null] };
  for (const changes of [{ threshold: 0.7 }, { positive: "normal" }, { threshold: undefined, costs: undefined }]) {
    const { isTrained } = await session.load({ ...experiment, ...changes });
    const fresh = await train({ ...rare, ...changes });
    expect(isTrained).toBe(true);
    expect((await session.ask("scene", {})).result).toEqual(fresh.result);
    expect(await session.ask("map", map)).toEqual(await fresh.session.ask("map", map));
  }
});

test("the module predicts by the threshold", async () => {
  const query = [[0.9, 9000, 0]];
  const model = await trainModel({ ...rare, queries: query });
  expect(model.result.probabilities[0].fraud).toSatisfy((chance) => chance > 0.2 && chance < 0.5);
  expect([model.result.predictions, await model.predict(query)]).toEqual([["fraud"], ["fraud"]]);
});

test.each(["logistic", "neighbours"])("no threshold costs less than the cheapest (%s)", async (name) => {
  const { session, experiment, result } = await train(fixture(`scikit-learn/threshold-${name}.json`).experiment);
  const costAt = async (threshold) => {
    await session.load({ ...experiment, threshold });
    return (await session.ask("scene", {})).result.metrics.test.cost;
  };
  const costs = [];
  for (let step = 0; step <= 200; step++) costs.push(await costAt(step / 200));
  expect(await costAt(result.metrics.test.cheapestThreshold)).toBeLessThanOrEqual(Math.min(...costs));
  expect(new Set(costs).size).toBeGreaterThan(3);
});

test("every score of a group opens into arithmetic that ends in that score", async () => {
  const { session, experiment, result } = await train(rare);
  const scores = result.metrics.test.groups.west;
  for (const measure of measures.filter((each) => each in scores)) {
    const { steps } = await session.ask("score", { role: "test", group: "west", measure, label: 0 });
    expectSound(steps, experiment);
    expect(formulasIn(steps).at(-1).at(-1), measure).toBeCloseTo([scores[measure]].flat()[0], 12);
  }
});

test("the studies' arithmetic holds", async () => {
  const { session, experiment } = await train(rare);
  for (const study of [{ folds: 4 }, { importance: { measure: "logLoss" } }, { importance: {} }, { dependence: "a" }]) {
    const { steps, curves } = await session.ask("trial", { model: experiment.model, ...study });
    expectSound(steps ?? curves[0].steps, experiment);
  }
});

test("every figure of a summary opens into arithmetic that ends in that figure", async () => {
  const { session, experiment, result } = await train(towns);
  expect(result.summary.columns["log people"]).toMatchObject({ mean: 4, quartiles: [3.5, 4, 4.5] });
  expect(result.summary.columns.size.counts).toEqual({ small: 1, large: 2 });
  const { mean, deviation, quartiles } = result.summary.columns.each;
  const figures = {
    "columns/each/mean": mean,
    "columns/each/deviation": deviation,
    "columns/each/quartiles/0": quartiles[0],
    "correlations/each/people": result.summary.correlations.each.people,
  };
  for (const [path, value] of Object.entries(figures)) {
    const { steps } = await session.ask("figure", { pointer: `/summary/${path}` });
    expectSound(steps, experiment);
    expect(formulasIn(steps).at(-1).at(-1), path).toBeCloseTo(value, 10);
  }
});

test.each([
  [[0.1, 0.2, 0.3, 0.3, 0.6, 0.7]],
  [[5, 5, 5]],
  [[-1e50, 1e50, 3]],
  [[1e15, 1e15 + 1]],
  [[0]],
  [[1e-300, 2e-300]],
  [[-0.3, -0.1, 0]],
])("the histogram of %j counts each value in the bin that holds it", async (values) => {
  const { edges, counts } = (await run({ version: 1, table: { columns: ["x"], rows: values.map((value) => [value]) } }))
    .summary.columns.x.histogram;
  expect(counts).toEqual(
    edges.slice(1).map((end, bin) => values.filter((value) => value >= edges[bin] && value < end).length),
  );
  expect([counts.reduce((a, b) => a + b), counts.length < 50]).toEqual([values.length, true]);
});

test("an empty column and a gap in the target are described, and not refused or left out", async () => {
  const { columns } = (
    await run({
      version: 1,
      target: "y",
      table: {
        columns: ["x", "z", "y"],
        rows: [
          [1, null, "a"],
          [3, null, null],
        ],
      },
    })
  ).summary;
  expect(columns).toMatchObject({ x: { mean: 2 }, z: { missing: 2 }, y: { missing: 1 } });
});

test.each([
  [{ threshold: 30 }, "problem.parameter-number"],
  [{ positive: "Fraud" }, "problem.not-an-option"],
  [{ groupBy: "a" }, "problem.too-many-groups"],
  [{ folds: 1 }, "problem.parameter-whole"],
  [{ dependence: "region" }, "problem.dependence"],
  [{ importance: { measure: "mse" } }, "problem.importance-measure"],
  [{ filter: [["region", "!=", "East"]] }, "problem.filter-value"],
  [{ filter: [["region", "<", "east"]] }, "problem.filter-value"],
  [{ filter: [["a", ">", 99]] }, "problem.filter-keeps-none"],
])("%j is refused by name", async (changes, code) => {
  await expect(run({ ...rare, ...changes })).rejects.toMatchObject({ code });
});

describe("in the editor", () => {
  const editorOf = (document, settings = {}) => {
    const editor = new Editor({ setting: (name) => settings[name] ?? null }, openExperiment(document).tidied);
    return Object.assign(editor, { apply: (edit) => editor.edit(edit, (same) => same) ?? editor.history.present });
  };

  test("derived columns and the filter follow a cell, a new name and a deleted source", () => {
    const editor = editorOf(towns);
    expect(editor.apply(setCell(0, 0, 1e6)).table.rows[0]).toEqual([1e6, 3, "no", 6, 1e6 / 3, "large"]);
    expect(editor.apply(renameColumn(0, "souls"))).toMatchObject({
      filter: [
        ["souls", ">=", 1000],
        ["coast", "!=", null],
      ],
    });
    expect(editor.apply(setCell(0, 0, 10)).table.rows[0][3]).toBe(1);
    const { table, filter } = editor.apply(deleteColumn(0));
    expect([table.columns.some(({ derive }) => derive), table.rows[0][2], filter.length]).toEqual([false, 1, 1]);
  });

  test("a threshold does not outlive its target", () => {
    const { positive, threshold, costs } = editorOf(rare).apply(setUse("region", "target"));
    expect([positive, threshold, costs]).toEqual([undefined, undefined, undefined]);
  });

  test("a locked threshold and filter hold against a file", () => {
    const editor = editorOf(rare, { lock: "threshold filter" });
    const given = setKey("filter", [["a", ">", 0]])({ ...editor.original, threshold: 0.9, classWeights: "balanced" });
    expect(editor.withinLocks(given)).toMatchObject({ threshold: 0.2, classWeights: "balanced" });
    expect(editor.withinLocks(given).filter).toBeUndefined();
  });
});

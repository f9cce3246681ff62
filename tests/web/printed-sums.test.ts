// A learner with a calculator must get what the page says. So the sums are worked out again from their printed text.
import { expect, test } from "vitest";
import { models } from "../../web/engine/catalogue.ts";
import { examples } from "../../web/families/gallery.ts";
import { documentOf } from "../../web/gallery/open-example.ts";
import { Words } from "../../web/i18n/words.ts";
import { readPrinted } from "./arithmetic.ts";
import { allSteps, engine, fixture, train } from "./helpers.ts";

const samples = fixture("samples.json");
const withoutSums = [
  "no-model",
  "version-space",
  "near-miss",
  "bit-patterns",
  "rules-classifier",
  "rules-regressor",
  "explanation-based",
];

async function told(document) {
  const trained = await train(document);
  const late = await trained.session.ask("scene", { at: { level: "detail", step: 1e9, memory: 60 } });
  const steps = [...(await allSteps(trained)), ...late.story.steps];
  trained.session.close();
  const words = new Words({ language: "en", experiment: trained.experiment });
  const formulas = steps.flatMap((step) => words.parts(step)).flatMap((part) => part.formula ?? []);
  return { ...trained, formulas, texts: steps.map((step) => words.tell(step)) };
}

function holds({ value, result }) {
  const [, fraction = "", power = 0] = /(?:\.(\d+))?(?:e(.+))?$/.exec(result);
  const halfOfLastPlace = 0.5001 * 10 ** (Number(power) - fraction.length);
  const gap = Math.abs(value - Number(result));
  // A whole number may stand for one whose zeros were left off, so it must be near as well.
  return (
    gap <= halfOfLastPlace && (fraction !== "" || gap <= Math.max(0.06 * Math.abs(value), result === "0" ? 0.5 : 0))
  );
}

test.each(models.map(({ name }) => name).filter((name) => !withoutSums.includes(name)))(
  "%s prints sums that hold",
  async (name) => {
    const own = examples.filter(({ experiment }) => experiment.model.name === name);
    const documents = [samples[name], ...(await Promise.all(own.map((example) => documentOf(engine, example, "en"))))];
    const formulas = [];
    for (const document of documents.filter(({ table }) => table?.rows.length !== 0))
      formulas.push(...(await told(document)).formulas);
    const sums = formulas.map((text) => ({ text, ...readPrinted(text) })).filter(({ result }) => result);
    expect(sums.filter((sum) => !holds(sum))).toEqual([]);
    expect(sums.length).toBeGreaterThanOrEqual(["n-gram", "straight-line", "dbscan"].includes(name) ? 3 : 10);
  },
);

test("a mean and a deviation are printed finely enough for the score that they give", async () => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [0, "a"],
      [0, "a"],
      [0, "b"],
      [1, "b"],
    ],
  };
  const { formulas } = await told({
    version: 1,
    table,
    target: "y",
    model: { name: "logistic-regression" },
    queries: [[0]],
  });
  expect(formulas).toContain("(0 − 0.25) / 0.433 = −0.577");
  expect(formulas).toContain("(x − 0.25) / 0.433");
});

test.each([
  ["linear-regression", {}],
  ["hand-line", { slope: 0.1, intercept: 0.7 }],
])("an exact fit by %s has the error 0", async (name, params) => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [1, 0.8],
      [2, 0.9],
      [7, 1.4],
      [11, 1.8],
      [-7, 0],
    ],
  };
  const { result, texts } = await told({ version: 1, table, target: "y", model: { name, params } });
  expect(result.metrics.train).toMatchObject({ mae: 0, mse: 0, r2: 1 });
  expect(texts.filter((text) => /\de−\d/.test(text))).toEqual([]);
});

test("one huge value does not make the other rows' errors look like rounding", async () => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [0, 3],
      [0, 5],
      [0, 3],
      [0, 5],
      [1, 1e20],
    ],
  };
  const { result } = await train({ version: 1, table, target: "y", model: { name: "tree-regressor" } });
  expect(result.metrics.train.mae).toBeCloseTo(0.8);
});

test("the check can tell a sum that does not hold as printed", () => {
  expect(holds(readPrinted("(0 − 0.3) / 0.4 = −0.577"))).toBe(false);
  expect(holds(readPrinted("√((1 − 4)² + (−4)²) = 5"))).toBe(true);
});

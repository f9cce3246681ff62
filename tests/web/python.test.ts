// Every script is run by the real scikit-learn. It must predict what the core predicts, unless it says why it may not.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { python } from "../../tools/toolchain.ts";
import { modelOf, models, spelledOut } from "../../web/engine/catalogue.ts";
import { loadFamily } from "../../web/families/families.ts";
import { Words } from "../../web/i18n/words.ts";
import { pythonScript } from "../../web/python/script.ts";
import { differences, fixture, randomFrom, scratchFile, train } from "./helpers.ts";

const words = new Words({ language: "en" });
const random = randomFrom(7);
const rowsOf = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const pick = (...options) => options[Math.floor(random() * options.length)];

/** Every combination of the options. */
const sweep = (options) =>
  Object.entries(options).reduce(
    (all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );

const grade = { name: "grade", type: "ordinal", values: ["low\n", "high"] };
const rooms = { name: "rooms", type: "nominal", values: ["3+", 2, 1] };
const mixed = (answer) => ({
  table: {
    columns: ['a"\nimport os', rooms, "b", grade, "same", { name: "y", ...answer.column }],
    rows: rowsOf(48, (index) => {
      const [a, b] = [10 * random(), 3 * random()];
      const y = answer.of(a + 2 * b + 3 * random());
      return [index === 5 ? null : a, pick(1, 2, "3+"), b, pick(...grade.values), 7, y];
    }),
  },
  missing: "fill",
  split: { test: 0.25 },
  queries: rowsOf(4, () => [10 * random(), pick(1, 2, "3+"), 3 * random(), pick(...grade.values), 7]),
});
const years = {
  table: { columns: ["year", "y"], rows: rowsOf(30, (index) => [1990 + index, Math.sin(index / 5) * 40 + random()]) },
  queries: [[1995.5], [2012.2]],
};
const withClasses = (...labels) =>
  mixed({
    column: { type: "nominal" },
    of: (sum) => labels[Math.min(labels.length - 1, Math.floor(sum / (18 / labels.length)))],
  });
const numbers = [mixed({ of: (sum) => sum }), years];
const twoClasses = [withClasses("no", "yes"), withClasses(0.5, 1.5), withClasses(true, false)];
const classes = [...twoClasses, withClasses(1, 2, "3+")];
const sentence = (...usual) => rowsOf(4, () => pick(...usual, "the", "now", "it’s")).join(" ");
const messages = {
  table: {
    columns: [{ name: "subject", type: "text" }, "length", { name: "body", type: "text" }, "y"],
    rows: rowsOf(20, (index) =>
      index % 2 ? [sentence("win"), 1, sentence("cash", "lunch"), 0.5] : [sentence("lunch"), 2, null, 1],
    ),
  },
  queries: rowsOf(6, () => [sentence("win", "lunch"), 1, sentence("cash", "win", "new")]),
};

const scaling = ["none", "range", "standard"];
const neighbours = { k: [1, 4], weights: ["uniform", "distance"], scaling };
const network = { layers: [[], [3]], optimiser: ["adam", "momentum"], epochs: [3] };
const plans = {
  "knn-classifier": [classes, { k: [1, 4], weights: ["distance"], scaling }],
  "knn-regressor": [numbers, neighbours],
  "linear-regression": [numbers, { degree: [1, 2, 3], l2: [0, 0.3], scaling }],
  "sgd-regressor": [
    numbers,
    { epochs: [null, 7], batchSize: [0, 1, 5], shuffle: [false], startIntercept: [0, 3], scaling },
  ],
  perceptron: [twoClasses, { epochs: [1, 6], shuffle: [false, true] }],
  "logistic-regression": [classes, { l2: [0, 0.1, 10], scaling }],
  "mlp-classifier": [classes.slice(1), network],
  "mlp-regressor": [numbers, network],
  "tree-classifier": [classes, { maxDepth: [1], minLeaf: [1, 9], criterion: ["gini", "entropy"] }],
  "tree-regressor": [numbers, { maxDepth: [1, 2], minLeaf: [1, 6] }],
  "gaussian-naive-bayes": [classes, { scaling }],
  "text-naive-bayes": [[messages], { alpha: [0.1, 1, 5] }],
  "k-means": [numbers, { k: [2, 4], scaling }],
};

const experiments = [
  ...Object.entries(plans).flatMap(([name, [tables, options]]) =>
    tables.flatMap((table) =>
      sweep(options).map(({ scaling: scaled, ...params }) => ({
        version: 1,
        ...table,
        target: "y",
        scaling: scaled,
        model: { name, params },
      })),
    ),
  ),
  ...[5, 8, 11].map((degree) => ({
    version: 1,
    ...years,
    target: "y",
    scaling: "none",
    model: { name: "linear-regression", params: { degree } },
  })),
  ...[{ learningRate: 5 }, { batchSize: 4 }, { startWeights: [1, 2, 3, 4, 5, 6, 7], epochs: 3 }].map((params) => ({
    version: 1,
    ...numbers[0],
    target: "y",
    model: { name: "sgd-regressor", params },
  })),
  { ...fixture("cases/defaults-descent-correlated.json").experiment, queries: [[170, 68]] },
  {
    ...fixture("cases/perceptron-iris.json").experiment,
    queries: [
      [5, 1.5],
      [6, 4.5],
    ],
  },
];

/** One Python runs all the scripts, since loading scikit-learn takes seconds. */
function runAll(scripts) {
  const runner = `import contextlib, io, json, sys
answers = []
for script in json.load(open(sys.argv[1], encoding="utf-8")):
    names = {"__name__": "script"}
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(script, names)
        answers.append(names["model"].predict(names["np"].array(names["queries"], dtype=object)).tolist())
    except Exception as error:
        answers.append(repr(error))
print(json.dumps(answers))`;
  const file = scratchFile("scripts.json", JSON.stringify(scripts));
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  return JSON.parse(execFileSync(python(), ["-W", "ignore", "-c", runner, file], { encoding: "utf8", env }));
}

test("scikit-learn, running the scripts, predicts what the core predicts", { timeout: 300_000 }, async () => {
  const families = await Promise.all(models.map(({ family }) => loadFamily(family)));
  const recipes = Object.assign({}, ...families.map((family) => family.recipes));
  expect(Object.keys(plans).sort()).toEqual(Object.keys(recipes).sort());
  const made = [];
  for (const document of experiments) {
    const { experiment, overview, session, result } = await train(document);
    const script = pythonScript(
      spelledOut(experiment),
      { overview, end: await session.ask("scene", {}) },
      words,
      recipes,
    );
    made.push({ experiment, result, script });
    session.close();
  }
  const answers = runAll(made.map(({ script }) => script));
  const warnings = ["random", "border", "many-answers", "rounding", "diverged"].map((key) =>
    words.say(`python.${key}`),
  );
  const compared = made.map(({ experiment, result, script }, index) => {
    const asText = (list) => (modelOf(experiment).target === "classes" ? list.map(String) : list);
    const hasRun = Array.isArray(answers[index]);
    const faults = hasRun ? differences(asText(result.predictions), asText(answers[index]), 1e-4) : [answers[index]];
    const isExcused = hasRun && warnings.some((warning) => script.includes(warning));
    return {
      name: JSON.stringify([experiment.model, experiment.scaling, experiment.table.rows[0]]),
      faults,
      isExcused,
    };
  });
  expect(compared.filter(({ faults, isExcused }) => faults.length > 0 && !isExcused)).toEqual([]);
  // A warning on every script would pass the line above too.
  expect(compared.filter(({ isExcused }) => !isExcused).length).toBeGreaterThan(0.75 * compared.length);
  expect(compared.at(-1).faults).toEqual([]);
});

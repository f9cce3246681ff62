// Every script is run by the real scikit-learn. It must predict what the core predicts, unless it says why it may not.

import { expect, test } from "vitest";
import { roles } from "../../web/document/experiment.ts";
import { modelOf, models, spelledOut } from "../../web/engine/catalogue.ts";
import { loadFamily } from "../../web/families/families.ts";
import { summaryScript } from "../../web/families/summaries/python.ts";
import { Words } from "../../web/i18n/words.ts";
import { pythonScript } from "../../web/python/script.ts";
import { differences, fixture, randomFrom, runPython, train } from "./helpers.ts";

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

/** Groups, numbered in the order of their first rows. */
const numbered = (groups) =>
  groups.map((group) => (group === null ? null : [...new Set(groups)].filter((each) => each !== null).indexOf(group)));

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
  "forest-classifier": [[classes[3]], { trees: [3] }],
  "forest-regressor": [[years], { trees: [3] }],
  adaboost: [classes, { rounds: [1, 3] }],
  "boosting-classifier": [classes, { rounds: [3], maxDepth: [1] }],
  "boosting-regressor": [numbers, { rounds: [1, 5], maxDepth: [1], learningRate: [0.1, 0.7] }],
  "label-naive-bayes": [classes, { alpha: [0.5, 1] }],
  "svm-classifier": [classes, { kernel: ["rbf", "linear", "polynomial"], c: [0.5, 10] }],
  pca: [numbers, { scaling }],
  hierarchical: [[numbers[0]], { linkage: ["ward", "complete", "average", "single"], k: [2, 5] }],
  dbscan: [numbers, { minRows: [3, 5], scaling }],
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
  ...sweep({ l1: [3, 60], l2: [0, 2], degree: [1, 2] }).map((params) => ({
    version: 1,
    ...numbers[0],
    target: "y",
    model: { name: "linear-regression", params },
  })),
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
  ...["knn-classifier", "pca"].map((name) => ({
    ...fixture("samples.json")["cnn-classifier"],
    model: { name, params: name === "pca" ? {} : { k: 1 } },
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
    made.push({
      experiment,
      result,
      script,
      trainingRows: Array.from(overview.bulk, (role) => roles[role] === "train"),
    });
    session.close();
  }
  const answers = runPython(
    made.map(({ script }) => script),
    `model.predict(np.array(queries, dtype=object)).tolist() if hasattr(model, "predict") else getattr(model[-1], "labels_", getattr(model[-1], "explained_variance_ratio_", None)).tolist()`,
  );
  const warnings = ["random", "border", "many-answers", "rounding", "diverged"].map((key) =>
    words.say(`python.${key}`),
  );
  const compared = made.map(({ experiment, result, script, trainingRows }, index) => {
    const asText = (list) => (modelOf(experiment).target === "classes" ? list.map(String) : list);
    const hasRun = Array.isArray(answers[index]);
    const { varianceShares, assignments, centres } = result.learned;
    const isGrouping = assignments && !centres;
    const own = isGrouping
      ? numbered(assignments.filter((_, row) => trainingRows[row]))
      : (varianceShares ?? result.predictions);
    const theirs =
      isGrouping && hasRun ? numbered(answers[index].map((group) => (group < 0 ? null : group))) : answers[index];
    const faults = hasRun ? differences(asText(own), asText(theirs), 1e-4) : [answers[index]];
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

test("a script that judges its model gives the core's scores", { timeout: 120_000 }, async () => {
  const families = await Promise.all(models.map(({ family }) => loadFamily(family)));
  const recipes = Object.assign({}, ...families.map((family) => family.recipes));
  const deciding = { threshold: 0.3, costs: { falseNegative: 4 }, classWeights: "balanced" };
  const studies = { groupBy: "grade", folds: 1000, importance: { repeats: 2 }, dependence: "b", missing: "leave-out" };
  const documents = [
    { ...twoClasses[0], ...deciding, ...studies, positive: "no", model: { name: "logistic-regression" } },
    { ...classes[3], ...deciding, positive: 2, dependence: "rooms", model: { name: "gaussian-naive-bayes" } },
    { ...twoClasses[1], ...deciding, positive: 0.5, model: { name: "tree-classifier", params: { maxDepth: 1 } } },
    {
      ...twoClasses[2],
      classWeights: "balanced",
      dependence: "b",
      model: { name: "perceptron", params: { epochs: 1, learningRate: 0.25 } },
    },
    { ...messages, ...deciding, split: { test: [0, 1, 3, 5] }, model: { name: "text-naive-bayes" } },
    { ...numbers[0], ...studies, filter: [["b", ">", 0.3]], model: { name: "linear-regression", params: { l2: 1 } } },
  ];
  const runs = await Promise.all(documents.map((document) => train({ version: 1, target: "y", ...document })));
  const scripts = runs.map(({ experiment, overview, result, snapshot }) =>
    pythonScript(spelledOut(experiment), { overview, end: { result, snapshot, story: { steps: [] } } }, words, recipes),
  );
  const answers = runPython(
    scripts,
    "[score(model, *split(test)), np.mean(globals().get('fold_scores', [np.nan])), printed.getvalue()]",
  );
  for (const [place, { result, experiment, overview }] of runs.entries()) {
    expect(answers[place], experiment.model.name).toBeInstanceOf(Array);
    const [scores, foldMean, printed] = answers[place];
    const yes = overview.target.labels.indexOf(result.positive);
    const ours = Object.fromEntries(
      Object.entries(result.metrics.test).map(([name, value]) => [name, Array.isArray(value) ? value[yes] : value]),
    );
    expect(Object.keys(scores).length).toBeGreaterThanOrEqual(3);
    // The perceptron's script says that a row on the border counts otherwise there, as the very first one does.
    if (experiment.model.name !== "perceptron")
      expect(differences(scores, ours, 1e-4), experiment.model.name).toEqual([]);
    if (experiment.folds) expect(foldMean).toBeCloseTo(result.crossValidation.mean, 5);
    expect(printed.match(/^dependence/gm)?.length).toBe(result.dependence?.values.length);
  }
});

test("the script for a table with no model prints the core's figures", async () => {
  const { experiment, overview, result } = await train({
    version: 1,
    ...numbers[0],
    queries: [],
    filter: [["b", ">", 1]],
  });
  const [printed] = runPython(
    [summaryScript({ experiment, words, roleOf: (row) => roles[overview.bulk[row]] })],
    "printed.getvalue()",
  );
  const figure = (name) => Number(new RegExp(`^${name}: (.*)`, "m").exec(printed)[1]);
  expect(figure("b deviation")).toBeCloseTo(result.summary.columns.b.deviation, 10);
  expect(figure("b y correlation")).toBeCloseTo(result.summary.correlations.b.y, 10);
});

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { python } from "../../tools/toolchain.ts";
import { spelledOut } from "../../web/engine/catalogue.ts";
import { Words } from "../../web/i18n/words.ts";
import { recipes } from "../../web/python/recipes.ts";
import { pythonScript } from "../../web/python/script.ts";
import { differences, fixture, scratchFile, train } from "./helpers.ts";

const samples = fixture("samples.json");
const caseOf = (name) => fixture(`cases/${name}.json`).experiment;
const withParams = (name, params, more = {}) => ({ ...samples[name], model: { name, params }, ...more });

const awkward = {
  version: 1,
  table: {
    columns: ['a"\nimport os', { name: "grade", type: "ordinal", values: ["low\n", "high"] }, "same", "y"],
    rows: [
      [1, "low\n", 7, 2],
      [null, "high", 7, 9],
      [4, "low\n", 7, 5],
      [6, "high", 7, 14],
      [9, null, 7, 13],
    ],
  },
  target: "y",
  missing: "fill",
  model: { name: "linear-regression", params: { l2: 0.3 } },
  queries: [[3, "high", 7]],
};

const experiments = [
  ...[
    "knn-classifier-range",
    "knn-regressor-weighted",
    "linear-ridge",
    "sgd-row-by-row",
    "logistic-three-classes",
    "tree-gini",
    "tree-regressor",
    "bayes-gaussian",
    "bayes-text",
  ].map(caseOf),
  {
    ...caseOf("perceptron-iris"),
    queries: [
      [5, 1.5],
      [6, 4.5],
    ],
  },
  withParams("linear-regression", { degree: 2, l2: 1 }),
  withParams("sgd-regressor", {}),
  withParams("k-means", { k: 3 }),
  withParams(
    "mlp-classifier",
    {},
    {
      queries: [
        [1, 7, "n"],
        [9, 9, "s"],
      ],
    },
  ),
  awkward,
];

/** One Python runs all the scripts, since loading scikit-learn takes seconds. */
function runAll(scripts) {
  const runner = "import runpy, sys\nfor path in sys.argv[1:]:\n    runpy.run_path(path)";
  const output = execFileSync(
    python(),
    ["-W", "ignore", "-c", runner, ...scripts.map((script) => scratchFile("experiment.py", script))],
    { encoding: "utf8" },
  );
  return [...output.matchAll(/^predictions: (.*)$/gm)].map(([, list]) => JSON.parse(list.replaceAll("'", '"')));
}

async function scriptFor(document) {
  const { experiment, overview, result, snapshot } = await train(document);
  return {
    result,
    script: pythonScript(
      spelledOut(experiment, overview.params),
      { overview, scene: { snapshot } },
      new Words({ language: "en" }),
    ),
  };
}

test("scikit-learn, running the scripts, predicts what the core predicts", { timeout: 300_000 }, async () => {
  const loose = [
    withParams("mlp-regressor", {}, { queries: [[5, 8, "s"]] }),
    withParams("sgd-regressor", { batchSize: 4, epochs: 900 }),
  ];
  const all = [...experiments, ...loose];
  expect(new Set(all.map(({ model }) => model.name))).toEqual(new Set(Object.keys(recipes)));
  const made = await Promise.all(all.map(scriptFor));
  const predictions = runAll(made.map(({ script }) => script));
  made.forEach(({ result, script }, index) => {
    const isLoose = index >= experiments.length;
    expect(differences(result.predictions, predictions[index], isLoose ? 0.1 : 1e-5), script).toEqual([]);
    if (isLoose) expect(script).toContain("the numbers will differ");
  });
});

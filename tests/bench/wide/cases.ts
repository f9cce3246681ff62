import { models } from "../../../web/engine/catalogue.ts";
import samples from "../../fixtures/samples.json" with { type: "json" };
import { shapesFor, tableOf } from "./shapes.ts";

/** Models that repeat one piece of work do it less often on more rows, so that a run ends within the hour. */
const repeats = (name, most) => (rows) => ({ [name]: Math.max(3, Math.round((most * 1000) / rows)) });
const twoClassesOnly = ({ classes }) => !classes;

/** Each with its defaults, unless it has `params`. scikit.py has the same names, but for those that are `alone`. */
const contestants = {
  "knn-classifier": {},
  "knn-regressor": {},
  "linear-regression": {},
  lasso: { model: "linear-regression", params: (rows) => ({ l1: rows / 50 }) },
  "sgd-regressor": {},
  perceptron: { takes: twoClassesOnly },
  "logistic-regression": {},
  "mlp-classifier": { params: repeats("epochs", 30) },
  "mlp-regressor": { params: repeats("epochs", 30) },
  "tree-classifier": {},
  "tree-regressor": {},
  "forest-classifier": { params: repeats("trees", 100) },
  "forest-regressor": { params: repeats("trees", 100) },
  adaboost: { params: repeats("rounds", 50), takes: twoClassesOnly },
  "boosting-classifier": { params: (rows, { classes }) => repeats("rounds", classes ? 3 : 100)(rows) },
  "boosting-regressor": { params: repeats("rounds", 100) },
  "svm-classifier": { mostRows: 10_000, takes: twoClassesOnly },
  "gaussian-naive-bayes": {},
  "label-naive-bayes": {},
  "text-naive-bayes": {},
  "k-means": {},
  hierarchical: { mostRows: 1000 },
  // scikit-learn keeps every row's neighbours, which would not fit in memory.
  dbscan: { mostRows: 10_000 },
  pca: {},
  "trial-and-undo": { alone: true },
  "genetic-line": { alone: true, takes: ({ numbers, labels }) => numbers <= 20 && !labels },
  "rules-classifier": { alone: true },
  "rules-regressor": { alone: true },
  cobweb: { alone: true, mostRows: 10_000 },
  "n-gram": { alone: true, mostRows: 10_000 },
  "no-model": { alone: true },
};

function suits(shape, rows, model, { takes, mostRows = rows }) {
  if ((model.input === "text") !== Boolean(shape.words)) return false;
  if (shape.classes && model.target !== "classes") return false;
  // To find the neighbours of each of so many rows among so many inputs takes either side minutes.
  if (model.lazy && model.readsImages && rows > 10_000 && (shape.numbers > 3 || shape.labels)) return false;
  return rows <= Math.min(mostRows, shape.mostRows ?? rows) && (takes?.(shape) ?? true);
}

/** Every contestant on every shape and size that it takes. A case makes its experiment only when it is asked. */
export function* casesFor(seed) {
  for (const rows of [1000, 10_000, 100_000]) {
    for (const shape of shapesFor(seed)) {
      const tables = {};
      for (const [name, contestant] of Object.entries(contestants)) {
        const model = models.find((each) => each.name === (contestant.model ?? name));
        if (!suits(shape, rows, model, contestant)) continue;
        const target = ["classes", "numbers"].includes(model.target) ? model.target : "none";
        const experiment = () => {
          tables[target] ??= tableOf(shape, rows, target, seed);
          const params = contestant.params?.(rows, shape) ?? {};
          return {
            version: 1,
            table: tables[target],
            ...(target !== "none" && { target: "y" }),
            model: { name: model.name, params },
          };
        };
        yield { name, shape: shape.name, rows, hasPeer: !contestant.alone, experiment };
      }
    }
  }
  // These take no table of such shapes.
  for (const { name } of models.filter((model) => !contestants[model.name])) {
    const experiment = samples[name];
    yield { name, shape: "sample", rows: experiment.table?.rows.length ?? 0, experiment: () => experiment };
  }
}

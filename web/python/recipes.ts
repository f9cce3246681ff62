import type { ModelName } from "../engine/catalogue.ts";

export type Difference = "ties" | "random" | "border";

export interface Recipe {
  /** Each is "module.Name" within scikit-learn. */
  imports: string[];
  estimator: string;
  /** A step for the number columns, after scaling. */
  expansion?: string | undefined;
  differences?: Difference[];
}

export interface Circumstances {
  seed: number;
  trainingRows: number;
}

type Params = Record<string, unknown>;

export function literal(value: unknown): string {
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  return Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : JSON.stringify(value);
}

function call(path: string, args: Params = {}, differences: Difference[] = []): Recipe {
  const written = Object.entries(args).map(([name, value]) => `${name}=${literal(value)}`);
  return { imports: [path], estimator: `${path.split(".")[1]}(${written.join(", ")})`, differences };
}

const neighbours = (name: string) => (p: Params) =>
  call(`neighbors.${name}`, { n_neighbors: p.k, weights: p.weights }, ["ties"]);

const treeOf = (name: string) => (p: Params) =>
  call(
    `tree.${name}`,
    {
      max_depth: p.maxDepth,
      min_samples_leaf: p.minLeaf,
      ...(p.criterion ? { criterion: p.criterion } : {}),
      random_state: 0,
    },
    ["ties"],
  );

function network(name: string, p: Params, { seed, trainingRows }: Circumstances): Recipe {
  const batch = Math.min(Number(p.batchSize) || trainingRows, trainingRows);
  const args = {
    hidden_layer_sizes: p.layers,
    activation: p.activation === "sigmoid" ? "logistic" : p.activation,
    ...(p.optimiser === "adam"
      ? { solver: "adam" }
      : { solver: "sgd", momentum: p.optimiser === "sgd" ? 0 : 0.9, nesterovs_momentum: false }),
    learning_rate_init: p.learningRate,
    batch_size: batch,
    alpha: Number(p.l2) * batch,
    max_iter: p.epochs,
    n_iter_no_change: p.epochs,
    random_state: seed,
  };
  return call(`neural_network.${name}`, args, ["random"]);
}

function descent(p: Params, circumstances: Circumstances): Recipe {
  const epochs = p.epochs ?? 100;
  if (p.batchSize === 1) {
    const args = {
      penalty: null,
      learning_rate: "constant",
      eta0: p.learningRate,
      max_iter: epochs,
      tol: null,
      shuffle: p.shuffle,
      random_state: circumstances.seed,
    };
    const hasStart = [p.startWeights, p.startIntercept].flat().some(Boolean);
    return call("linear_model.SGDRegressor", args, p.shuffle || hasStart ? ["random"] : []);
  }
  // Left to settle on all rows, descent ends at the least-squares fit. For batches, only the network can do it.
  if (p.batchSize === 0 && p.epochs === null) return call("linear_model.LinearRegression");
  return network(
    "MLPRegressor",
    { ...p, epochs, layers: [], activation: "identity", optimiser: "sgd", l2: 0 },
    circumstances,
  );
}

/** For each model that scikit-learn has, the estimator that does the same. */
export const recipes: Partial<Record<ModelName, (params: Params, circumstances: Circumstances) => Recipe>> = {
  "knn-classifier": neighbours("KNeighborsClassifier"),
  "knn-regressor": neighbours("KNeighborsRegressor"),
  "linear-regression"(p) {
    const line = p.l2 ? call("linear_model.Ridge", { alpha: p.l2 }) : call("linear_model.LinearRegression");
    if (p.degree === 1) return line;
    const powers = call("preprocessing.PolynomialFeatures", { degree: p.degree, include_bias: false });
    return { ...line, imports: [...line.imports, ...powers.imports], expansion: powers.estimator };
  },
  "sgd-regressor": descent,
  // Its error y − ŷ is ±1 where ours is ±2.
  perceptron: (p, { seed }) =>
    call(
      "linear_model.Perceptron",
      { eta0: 2 * Number(p.learningRate), max_iter: p.epochs, tol: null, shuffle: p.shuffle, random_state: seed },
      p.shuffle || p.start === "random" ? ["border", "random"] : ["border"],
    ),
  "logistic-regression": (p) =>
    call("linear_model.LogisticRegression", {
      C: 1 / Math.max(Number(p.l2), 1e-12),
      solver: "newton-cholesky",
      tol: 1e-8,
      max_iter: 1000,
    }),
  "mlp-classifier": (p, circumstances) => network("MLPClassifier", p, circumstances),
  "mlp-regressor"(p, circumstances) {
    const { imports, estimator, differences = [] } = network("MLPRegressor", p, circumstances);
    return {
      imports: [...imports, "compose.TransformedTargetRegressor", "preprocessing.StandardScaler"],
      estimator: `TransformedTargetRegressor(${estimator}, transformer=StandardScaler())`,
      differences,
    };
  },
  "tree-classifier": treeOf("DecisionTreeClassifier"),
  "tree-regressor": treeOf("DecisionTreeRegressor"),
  "gaussian-naive-bayes": () => call("naive_bayes.GaussianNB"),
  "text-naive-bayes": (p) => call("naive_bayes.MultinomialNB", { alpha: p.alpha }),
  "k-means": (p) => ({
    imports: ["cluster.KMeans"],
    estimator: `KMeans(n_clusters=len(start), init=start, n_init=1, tol=0, max_iter=${p.rounds})`,
    differences: ["ties"],
  }),
};

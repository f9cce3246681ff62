import type { ModelName } from "../engine/catalogue.ts";
import type { Step } from "../engine/protocol.ts";

export type Difference = "ties" | "random" | "border" | "many-answers" | "rounding" | "diverged";

export interface Recipe {
  /** Each is "module.Name" within scikit-learn. */
  imports: string[];
  estimator: string;
  /** A step for the number columns, after scaling. */
  expansion?: string | undefined;
  /** Where the fit is the same under any scaling, the one that loses the fewest digits. */
  scaling?: "standard" | undefined;
  /** Lines that go before the model is made, and after. */
  definition?: string;
  adjustment?: string;
  differences?: Difference[];
}

export interface Circumstances {
  seed: number;
  trainingRows: number;
  isScaled: boolean;
  /** The codes of the result's notices. */
  notices: string[];
  /** The last steps of learning. */
  steps: Step[];
  /** Where descent starts: a weight for each of the script's scaled columns, and then the intercept. */
  start: number[];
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

/** The default treats columns as dependent long before doubles do. Older versions take no such argument. */
const leastSquares: Recipe = { ...call("linear_model.LinearRegression"), adjustment: "model[-1].tol = 1e-12" };

const descentClass = `class Descent(RegressorMixin, BaseEstimator):
    def __init__(self, rate, epochs, batch_size, shuffle, start):
        self.rate, self.epochs, self.batch_size = rate, epochs, batch_size
        self.shuffle, self.start = shuffle, start

    def fit(self, X, y):
        X, y = np.c_[np.asarray(X, float), np.ones(len(y))], np.asarray(y, float)
        self.weights_, order = np.array(self.start, float), np.arange(len(y))
        random = np.random.default_rng(0)
        for _ in range(self.epochs):
            if self.shuffle:
                random.shuffle(order)
            for first in range(0, len(y), self.batch_size):
                rows = order[first : first + self.batch_size]
                errors = X[rows] @ self.weights_ - y[rows]
                self.weights_ -= self.rate * errors @ X[rows] / len(rows)
        return self

    def predict(self, X):
        return np.asarray(X, float) @ self.weights_[:-1] + self.weights_[-1]`;

/** More epochs than this would keep Python busy for minutes. */
const mostEpochs = 100_000;

function descent(p: Params, { seed, trainingRows, steps, start, notices }: Circumstances): Recipe {
  const epochs = Number(steps.findLast(({ args }) => "epoch" in args)?.args.epoch ?? 1);
  const batch = Math.min(Number(p.batchSize) || trainingRows, trainingRows);
  const shuffle = p.shuffle === true && batch < trainingRows;
  const hasDiverged = notices.includes("notice.descent-diverged");
  const differences: Difference[] = hasDiverged ? ["diverged"] : shuffle ? ["random"] : [];
  // Descent that has come to rest stands at a least-squares fit, though of several it may have found another.
  const hasSettled = steps.some(({ code }) => code === "step.settled");
  if (epochs > mostEpochs) return { ...leastSquares, differences: hasSettled ? [] : ["rounding"] };
  if (hasSettled && trainingRows > start.length && !start.some(Boolean)) return leastSquares;
  if (batch === 1 && !start.some(Boolean) && !hasDiverged) {
    const args = { penalty: null, learning_rate: "constant", eta0: p.learningRate, max_iter: epochs, tol: null };
    return call("linear_model.SGDRegressor", { ...args, shuffle, random_state: seed }, differences);
  }
  // scikit-learn has no descent in batches, and none from a given line.
  const { estimator } = call(".Descent", { rate: p.learningRate, epochs, batch_size: batch, shuffle, start });
  return { imports: ["base.BaseEstimator", "base.RegressorMixin"], estimator, definition: descentClass, differences };
}

function line(p: Params, { isScaled, notices }: Circumstances): Recipe {
  const fit = p.l2 ? call("linear_model.Ridge", { alpha: p.l2, solver: "svd" }) : leastSquares;
  const hasMany = notices.some((code) => code === "notice.dependent-column" || code === "notice.too-few-rows");
  const losesDigits = Number(p.degree) > 12 || (Number(p.degree) > 1 && p.l2 !== 0 && !isScaled);
  const differences: Difference[] = hasMany ? ["many-answers"] : losesDigits ? ["rounding"] : [];
  if (p.degree === 1) return { ...fit, differences };
  const powers = call("preprocessing.PolynomialFeatures", { degree: p.degree, include_bias: false });
  const imports = [...fit.imports, ...powers.imports];
  return { ...fit, imports, expansion: powers.estimator, scaling: p.l2 ? undefined : "standard", differences };
}

/** For each model that scikit-learn has, the estimator that does the same. */
export const recipes: Partial<Record<ModelName, (params: Params, circumstances: Circumstances) => Recipe>> = {
  "knn-classifier": neighbours("KNeighborsClassifier"),
  "knn-regressor": neighbours("KNeighborsRegressor"),
  "linear-regression": line,
  "sgd-regressor": descent,
  // Its error y − ŷ is ±1 where ours is ±2.
  perceptron: (p, { seed }) =>
    call(
      "linear_model.Perceptron",
      { eta0: 2 * Number(p.learningRate), max_iter: p.epochs, tol: null, shuffle: p.shuffle, random_state: seed },
      p.shuffle || p.start === "random" ? ["border", "random"] : ["border"],
    ),
  "logistic-regression": (p) =>
    call(
      "linear_model.LogisticRegression",
      { C: 1 / Math.max(Number(p.l2), 1e-12), solver: "newton-cholesky", tol: 1e-8, max_iter: 1000 },
      // With no penalty, a class that a border sets apart has no best weights.
      p.l2 === 0 ? ["many-answers"] : [],
    ),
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

import {
  type Circumstances,
  call,
  type Difference,
  type Params,
  type Recipe,
  type Recipes,
} from "../../python/recipe.ts";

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

/** A weight for each of the script's scaled columns, and then the intercept. */
function startingLine(p: Params, inputs: Circumstances["inputs"]): number[] {
  const weights = [p.startWeights ?? []].flat().map(Number);
  const intercept = inputs.reduce(
    (sum, { place, offset }) => sum + (weights[place] ?? 0) * offset,
    Number(p.startIntercept ?? 0),
  );
  return [...inputs.map(({ place, spread }) => (weights[place] ?? 0) * spread), intercept];
}

function descent(p: Params, { seed, trainingRows, steps, inputs, notices }: Circumstances): Recipe {
  const start = startingLine(p, inputs);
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

/** scikit-learn divides the squared errors by twice the rows, and halves the L2 penalty. */
function lasso(l1: number, l2: number, rows: number): Recipe {
  const [own, squared] = [l1 / (2 * rows), l2 / rows];
  const exactness = { tol: 1e-10, max_iter: 100_000 };
  return l2 === 0
    ? call("linear_model.Lasso", { alpha: own, ...exactness })
    : call("linear_model.ElasticNet", { alpha: own + squared, l1_ratio: own / (own + squared), ...exactness });
}

function line(p: Params, { isScaled, notices, trainingRows }: Circumstances): Recipe {
  const ridge = p.l2 ? call("linear_model.Ridge", { alpha: p.l2, solver: "svd" }) : leastSquares;
  const fit = p.l1 ? lasso(Number(p.l1), Number(p.l2), trainingRows) : ridge;
  const isPenalised = Boolean(p.l1 || p.l2);
  const hasMany = notices.some((code) => code === "notice.dependent-column" || code === "notice.too-few-rows");
  const losesDigits = Number(p.degree) > 12 || (Number(p.degree) > 1 && isPenalised && !isScaled);
  const differences: Difference[] = hasMany ? ["many-answers"] : losesDigits ? ["rounding"] : [];
  if (p.degree === 1) return { ...fit, differences };
  const powers = call("preprocessing.PolynomialFeatures", { degree: p.degree, include_bias: false });
  const imports = [...fit.imports, ...powers.imports];
  return { ...fit, imports, expansion: powers.estimator, scaling: isPenalised ? undefined : "standard", differences };
}

export const recipes: Recipes = {
  "linear-regression": line,
  "sgd-regressor": descent,
};

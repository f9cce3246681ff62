import { type Circumstances, call, type Params, type Recipe, type Recipes } from "../../python/recipe.ts";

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
  const isUnmatched = Number(p.l1) > 0 || [p.derived, p.muted].flat().length > 0;
  return call(`neural_network.${name}`, args, isUnmatched ? ["random", "unmatched"] : ["random"]);
}

export const recipes: Recipes = {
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
};

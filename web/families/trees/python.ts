import { type Circumstances, call, type Params, type Recipes } from "../../python/recipe.ts";

const treeOf = (name: string) => (p: Params) =>
  call(
    `tree.${name}`,
    {
      max_depth: p.maxDepth,
      min_samples_leaf: p.minLeaf,
      ...(p.criterion ? { criterion: p.criterion } : {}),
      random_state: 0,
    },
    p.branches === "each-label" ? ["ties", "two-branches"] : ["ties"],
  );

const forestOf =
  (name: string) =>
  (p: Params, { seed }: Circumstances) =>
    call(
      `ensemble.${name}`,
      {
        n_estimators: p.trees,
        max_features: p.featuresPerSplit,
        bootstrap: p.bootstrap,
        max_depth: p.maxDepth,
        min_samples_leaf: p.minLeaf,
        random_state: seed,
      },
      ["random"],
    );

const boostingOf = (name: string) => (p: Params) =>
  call(
    `ensemble.${name}`,
    {
      n_estimators: p.rounds,
      learning_rate: p.learningRate,
      max_depth: p.maxDepth,
      min_samples_leaf: p.minLeaf,
      random_state: 0,
    },
    ["ties"],
  );

export const recipes: Recipes = {
  "tree-classifier": treeOf("DecisionTreeClassifier"),
  "tree-regressor": treeOf("DecisionTreeRegressor"),
  "forest-classifier": forestOf("RandomForestClassifier"),
  "forest-regressor": forestOf("RandomForestRegressor"),
  adaboost: (p) => call("ensemble.AdaBoostClassifier", { n_estimators: p.rounds, random_state: 0 }, ["ties"]),
  "boosting-classifier": boostingOf("GradientBoostingClassifier"),
  "boosting-regressor": boostingOf("GradientBoostingRegressor"),
};

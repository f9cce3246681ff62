import { call, type Params, type Recipes } from "../../python/recipe.ts";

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

export const recipes: Recipes = {
  "tree-classifier": treeOf("DecisionTreeClassifier"),
  "tree-regressor": treeOf("DecisionTreeRegressor"),
};

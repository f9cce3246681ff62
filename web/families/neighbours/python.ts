import { call, type Params, type Recipes } from "../../python/recipe.ts";

const neighbours = (name: string) => (p: Params) => ({
  ...call(`neighbors.${name}`, { n_neighbors: p.k, weights: p.weights }, ["ties"]),
  isUnweighted: true,
});

export const recipes: Recipes = {
  "knn-classifier": neighbours("KNeighborsClassifier"),
  "knn-regressor": neighbours("KNeighborsRegressor"),
};

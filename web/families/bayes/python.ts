import { call, type Recipes } from "../../python/recipe.ts";

export const recipes: Recipes = {
  "gaussian-naive-bayes": () => call("naive_bayes.GaussianNB"),
  "text-naive-bayes": (p) => call("naive_bayes.MultinomialNB", { alpha: p.alpha }),
};

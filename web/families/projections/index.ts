import { call } from "../../python/recipe.ts";
import type { Family } from "../../views/stage.ts";
import { componentsView } from "./view.ts";

const report = [
  'print("shares:", model[-1].explained_variance_ratio_.tolist())',
  'print("components:", model[-1].components_.tolist())',
];

export const family: Family = {
  views: { components: componentsView },
  recipes: { pca: (p) => ({ ...call("decomposition.PCA", { n_components: p.components }), report }) },
};

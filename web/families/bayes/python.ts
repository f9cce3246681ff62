import { type Circumstances, call, literal, type Params, type Recipe, type Recipes } from "../../python/recipe.ts";
import type { Counts } from "./snapshot.ts";

const numbering = `def numbered(X):
    """Each cell as the place of its label, or of its bin."""
    return np.array([
        [marks.index(str(cell)) if is_label else np.searchsorted(marks, cell) for cell, (is_label, marks) in zip(row, kinds)]
        for row in X
    ])`;

function onLabels(p: Params, { snapshot: { tables }, features }: Circumstances<Counts["snapshot"]>): Recipe {
  const kinds = tables.map(({ feature, cuts }) => {
    const { type, labels = [] } = features[feature] ?? {};
    if (type === "nominal")
      return [
        true,
        labels.map((label) => (labels.every((each) => typeof each === "boolean") ? literal(label) : String(label))),
      ];
    // The script has an ordinal label as its rank.
    return [false, type === "ordinal" ? labels.map((_, rank) => rank) : cuts];
  });
  const recipe = call("naive_bayes.CategoricalNB", {
    alpha: p.alpha,
    min_categories: tables.map(({ names }) => names.length),
  });
  return {
    ...recipe,
    imports: [...recipe.imports, "preprocessing.FunctionTransformer"],
    listings: { kinds },
    definition: numbering,
    preparation: `(FunctionTransformer(numbered), ${literal(tables.map(({ feature }) => feature))})`,
  };
}

export const recipes: Recipes<Counts["snapshot"]> = {
  "gaussian-naive-bayes": () => call("naive_bayes.GaussianNB"),
  "label-naive-bayes": onLabels,
  "text-naive-bayes": (p) => call("naive_bayes.MultinomialNB", { alpha: p.alpha }),
};

import { type Circumstances, call, type Recipes } from "../../python/recipe.ts";
import type { Groups } from "./snapshot.ts";

/** The centres that it started from, scaled. */
function startingCentres({ snapshot, inputs }: Circumstances<Groups["snapshot"]>): number[][] {
  return (snapshot.trail[0] ?? []).map((centre) =>
    inputs.map(({ place, offset, spread }) => ((centre[place] ?? 0) - offset) / spread),
  );
}

export const recipes: Recipes<Groups["snapshot"]> = {
  "k-means": (p, circumstances) => ({
    imports: ["cluster.KMeans"],
    estimator: `KMeans(n_clusters=len(start), init=start, n_init=1, tol=0, max_iter=${p.rounds})`,
    listings: { start: startingCentres(circumstances) },
    differences: ["ties"],
  }),
  hierarchical: (p, { trainingRows }) =>
    call("cluster.AgglomerativeClustering", { n_clusters: Math.min(Number(p.k), trainingRows), linkage: p.linkage }, [
      "ties",
    ]),
  // scikit-learn takes no radius of 0.
  dbscan: (p) => call("cluster.DBSCAN", { eps: p.radius || 1e-12, min_samples: p.minRows }),
};

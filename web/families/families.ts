import type { FamilyName } from "../engine/catalogue.ts";
import type { Family } from "../views/stage.ts";

/** The type checker asks for a line here as soon as the core has a new family. */
const parts: Record<FamilyName, () => Promise<{ family: Family }>> = {
  neighbours: () => import("./neighbours/index.ts"),
  lines: () => import("./lines/index.ts"),
  neurons: () => import("./neurons/index.ts"),
  trees: () => import("./trees/index.ts"),
  margins: () => import("./margins/index.ts"),
  bayes: () => import("./bayes/index.ts"),
  clusters: () => import("./clusters/index.ts"),
  projections: () => import("./projections/index.ts"),
  search: () => import("./search/index.ts"),
  concepts: () => import("./concepts/index.ts"),
  rewards: () => import("./rewards/index.ts"),
  summaries: () => import("./summaries/index.ts"),
  deep: () => import("./deep/index.ts"),
  words: () => import("./words/index.ts"),
};

/** What the views offer through `showsExtra`. */
export const extraNames = [
  "best-line",
  "rates",
  "column",
  "correlations",
  "pairs",
  "cheapest",
  "paths",
  "other-groups",
  "n-gram",
];

export const loadedFamilies = new Map<FamilyName, Family>();

export async function loadFamily(name: FamilyName): Promise<Family> {
  const { family } = await parts[name]();
  loadedFamilies.set(name, family);
  return family;
}

import type { Family } from "../../views/stage.ts";
import { dendrogramView } from "./dendrogram.ts";
import { densityView } from "./density.ts";
import { recipes } from "./python.ts";
import { groupsView } from "./view.ts";

export const family: Family = {
  views: { groups: groupsView, dendrogram: dendrogramView, density: densityView },
  recipes,
};

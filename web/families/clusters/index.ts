import type { Family } from "../../views/stage.ts";
import { recipes } from "./python.ts";
import { groupsView } from "./view.ts";

export const family: Family = { views: { groups: groupsView }, recipes };

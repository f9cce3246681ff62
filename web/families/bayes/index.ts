import type { Family } from "../../views/stage.ts";
import { bellsView } from "./bells.ts";
import { pullsView } from "./pulls.ts";
import { recipes } from "./python.ts";

export const family: Family = { views: { bells: bellsView, pulls: pullsView }, recipes };

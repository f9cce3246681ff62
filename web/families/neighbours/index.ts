import type { Family } from "../../views/stage.ts";
import { recipes } from "./python.ts";
import { neighboursView } from "./view.ts";

export const family: Family = { views: { neighbours: neighboursView }, recipes };

import { scatterView } from "../../views/scatter/scatter.ts";
import type { Family } from "../../views/stage.ts";

export const family: Family = { views: { rows: { picture: scatterView({}).picture } } };

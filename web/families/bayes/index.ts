import type { Family } from "../../views/stage.ts";
import { bellsView } from "./bells.ts";
import { countsView } from "./counts.ts";
import { pullsView } from "./pulls.ts";
import { recipes } from "./python.ts";
import styles from "./styles.css";

export const family: Family = { views: { bells: bellsView, counts: countsView, pulls: pullsView }, recipes, styles };

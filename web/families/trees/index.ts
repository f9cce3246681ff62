import type { Family } from "../../views/stage.ts";
import { adaBoostView, boostingView } from "./boosting.ts";
import { forestView } from "./forest.ts";
import { recipes } from "./python.ts";
import { rulesView } from "./rules.ts";
import styles from "./styles.css";
import { treeView } from "./tree.ts";

export const family: Family = {
  views: { rules: rulesView, tree: treeView, forest: forestView, adaboost: adaBoostView, boosting: boostingView },
  recipes,
  styles,
};

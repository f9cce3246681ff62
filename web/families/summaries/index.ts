import type { Family } from "../../views/stage.ts";
import { summaryScript } from "./python.ts";
import styles from "./styles.css";
import { rowsView } from "./view.ts";

export const family: Family = { views: { rows: rowsView }, script: summaryScript, styles };

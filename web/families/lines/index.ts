import type { Family } from "../../views/stage.ts";
import { descentView } from "./descent.ts";
import { handLineView } from "./hand-line.ts";
import { lineView } from "./line.ts";
import { recipes } from "./python.ts";
import { straightLineView } from "./straight-line.ts";
import styles from "./styles.css";

export const family: Family = {
  views: { line: lineView, "hand-line": handLineView, descent: descentView, "straight-line": straightLineView },
  recipes,
  styles,
};

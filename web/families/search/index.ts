import type { Family } from "../../views/stage.ts";
import { evolvingLineView } from "./evolving-line.ts";
import { populationView } from "./population.ts";
import styles from "./styles.css";

export const family: Family = { views: { population: populationView, "evolving-line": evolvingLineView }, styles };

import type { Family } from "../../views/stage.ts";
import styles from "./styles.css";
import { nextWordView } from "./view.ts";

export const family: Family = { views: { "next-word": nextWordView }, styles };

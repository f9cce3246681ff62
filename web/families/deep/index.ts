import type { Family } from "../../views/stage.ts";
import { convolutionsView } from "./cnn-view.ts";
import styles from "./styles.css";
import { attentionView } from "./transformer-view.ts";

export const family: Family = { views: { convolutions: convolutionsView, attention: attentionView }, styles };

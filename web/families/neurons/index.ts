import type { Family } from "../../views/stage.ts";
import { networkView } from "./network.ts";
import { logisticView, neuronView } from "./neuron.ts";
import { recipes } from "./python.ts";
import styles from "./styles.css";

export const family: Family = {
  views: { neuron: neuronView, logistic: logisticView, network: networkView },
  recipes,
  styles,
};

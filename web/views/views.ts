import type { ViewName } from "../engine/catalogue.ts";
import { descentView } from "./line/descent.ts";
import { handLineView } from "./line/hand-line.ts";
import { lineView } from "./line/line.ts";
import { neighboursView } from "./neighbours.ts";
import { networkView } from "./network/network.ts";
import { logisticView, neuronView } from "./neuron/neuron.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { Stage, View } from "./stage.ts";

/** The type checker asks for an entry as soon as a model names a new view. */
const views: Record<ViewName, View> = {
  neighbours: neighboursView,
  line: lineView,
  "hand-line": handLineView,
  descent: descentView,
  neuron: neuronView,
  logistic: logisticView,
  network: networkView,
};

const pointsOnly = scatterView({});

export function viewOf({ model }: Stage): View {
  return model ? views[model.view] : pointsOnly;
}

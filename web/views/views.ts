import type { ViewName } from "../engine/catalogue.ts";
import { lineView } from "./line.ts";
import { neighboursView } from "./neighbours.ts";
import { neuronView } from "./neuron.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { Stage, View } from "./stage.ts";

/** The type checker asks for an entry as soon as a model names a new view. */
const views: Record<ViewName, View> = { neighbours: neighboursView, line: lineView, neuron: neuronView };

const pointsOnly = scatterView({});

export function viewOf({ model }: Stage): View {
  return model ? views[model.view] : pointsOnly;
}

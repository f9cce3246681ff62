import { equationCaption } from "./equation.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { View } from "./stage.ts";

export const neuronView: View = scatterView({ additions: (stage) => ({ caption: equationCaption(stage) }) });

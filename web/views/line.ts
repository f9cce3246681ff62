import { equationCaption } from "./equation.ts";
import { scatterView } from "./scatter/scatter.ts";
import type { View } from "./stage.ts";

export const lineView: View = scatterView({
  prefersCurve: true,
  margin: 0.15,
  additions: (stage) => ({ caption: equationCaption(stage) }),
});

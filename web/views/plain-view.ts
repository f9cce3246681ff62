import { scatterView } from "./scatter/scatter.ts";
import type { View } from "./stage.ts";

const points = scatterView({});

/** The rows alone: for an unknown model, and until a family's own view has been loaded. */
export const plainView: View = {
  picture: (stage) => ((stage.model?.input ?? "table") === "table" ? points.picture(stage) : {}),
};

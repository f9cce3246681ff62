import { html } from "lit";
import { equationCaption } from "../../views/equation.ts";
import { axisChoosers, heldCaption } from "../../views/scatter/legend.ts";
import { type Additions, scatterView } from "../../views/scatter/scatter.ts";
import { type Layout, layoutOf, mapPlanOf } from "../../views/scatter/viewport.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { twoTabs } from "../../views/two-tabs.ts";
import { extrapolationLayer, residualsLayer } from "./layers.ts";
import { planeAmongPoints } from "./plane.ts";
import type { Line } from "./snapshot.ts";
import { pathStudies, weightPaths } from "./weight-paths.ts";

class Aspect {
  isFlat = false;
}

function layoutOfPlane(stage: Stage): Layout | undefined {
  const layout = layoutOf(stage, { featuresOnly: true });
  return layout?.target && layout.x.name !== layout.y.name && !layout.x.labels && !layout.y.labels ? layout : undefined;
}

/** A fitted line or curve among the points or, with two number features, a plane that can be turned. */
export function fittedView<Own extends Line>(more: (stage: Stage<Own>, layout: Layout) => Additions): View<Own> {
  const flat = scatterView<Own>({
    prefersCurve: true,
    margin: 0.15,
    additions(stage, layout) {
      const { ground = [], ...others } = more(stage, layout);
      return { caption: equationCaption(stage), ...others, ground: [extrapolationLayer(stage, layout), ...ground] };
    },
  });
  return {
    map(stage) {
      const layout = layoutOfPlane(stage);
      return layout && !stage.memory(Aspect).isFlat ? mapPlanOf(stage, layout) : flat.map(stage);
    },
    picture(stage) {
      const layout = layoutOfPlane(stage);
      if (!layout) return flat.picture(stage);
      const aspect = stage.memory(Aspect);
      const tabs = twoTabs(stage, ["plane.turning", "plane.flat"], aspect.isFlat, (isFlat) =>
        Object.assign(aspect, { isFlat }),
      );
      const turning = (): MainPicture => ({
        figure: planeAmongPoints(stage, layout),
        notes: html`${equationCaption(stage)}
        <div class="row spread">${layout.others.length > 0 ? axisChoosers(stage, layout, true) : ""}
          <p class="hint">${heldCaption(stage, layout)} ${stage.words.say("plane.hint")}</p></div>`,
      });
      const { figure, notes } = aspect.isFlat ? flat.picture(stage) : turning();
      return { figure: html`${tabs}${figure}`, notes };
    },
  };
}

const fitted = fittedView<Line>((stage, layout) => ({ ground: [residualsLayer(stage, layout, "lines")] }));

export const lineView: View<Line> = {
  ...fitted,
  picture(stage) {
    const { figure, notes } = fitted.picture(stage);
    return { figure, notes: [weightPaths(stage), notes] };
  },
  studies: pathStudies,
};

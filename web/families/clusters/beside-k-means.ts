import { html, nothing } from "lit";
import { replyOf, type Trial } from "../../engine/study.ts";
import { figure } from "../../plot/chart.ts";
import { plot } from "../../plot/plot.ts";
import { colouringOf } from "../../views/scatter/colouring.ts";
import { rowsLayer } from "../../views/scatter/point-layers.ts";
import { layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import { studyStatus } from "../../views/study-status.ts";

const mostGroups = 20;

/** As many as the model has at its end, but at least two. */
const groupCount = ({ findings }: Stage): number =>
  Math.max(2, [findings?.end.result.learned.sizes ?? []].flat().length);

const isWanted = (stage: Stage): boolean => stage.showsExtra("other-groups") && groupCount(stage) <= mostGroups;

export function kMeansStudy(stage: Stage): Record<string, Trial[] | undefined> {
  const trial: Trial = {
    model: { name: "k-means", params: { k: groupCount(stage) } },
    scaling: stage.experiment.scaling,
    showsModel: true,
  };
  return { means: isWanted(stage) ? [trial] : undefined };
}

/** The same rows in the groups that k-means would make. */
export function kMeansDiagram(stage: Stage): unknown {
  const { words } = stage;
  const layout = layoutOf(stage, {});
  if (!layout || !isWanted(stage)) return nothing;
  const study = stage.study("means");
  const groups = replyOf(study.reports[0])?.assignments;
  // Numbered by their first rows, as the model's own are, so that equal groups get equal colours.
  const order = [...new Set(groups)].filter((group) => group !== null);
  const ofRows = groups?.map((group) => (group === null ? null : order.indexOf(group))) ?? [];
  const title = words.say("groups.by-k-means", { k: groupCount(stage) });
  const picture = plot(
    {
      words,
      xAxis: layout.xAxis,
      yAxis: layout.yAxis,
      description: title,
      ground: [],
      marks: [rowsLayer(stage, layout, { ...colouringOf(stage, layout), ofRows })],
      dependsOn: [groups, layout.x.places, layout.y.places],
      highlights: [],
      grips: [],
    },
    "small",
  );
  return figure(title, html`${picture}${studyStatus(words, study)}`, "wide");
}

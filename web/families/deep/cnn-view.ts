import { range, sort } from "d3-array";
import { html, nothing } from "lit";
import { columnIndex, distinctCount } from "../../document/columns.ts";
import { pixelMap, reachOf } from "../../images/pixel-map.ts";
import { bars } from "../../views/bars.ts";
import { drawingPicture } from "../../views/images/drawing-picture.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import { mistakePictures } from "../../views/images/strips.ts";
import { lossChart } from "../../views/loss-chart.ts";
import type { Stage, View } from "../../views/stage.ts";
import { layersDiagram } from "./layers-diagram.ts";
import type { Convolutions } from "./snapshot.ts";

const classesListed = 3;

function reasons(stage: Stage<Convolutions>): unknown {
  const { words } = stage;
  const { chances = [], classes = [], mattered } = stage.found?.details ?? {};
  if (!mattered || stage.hidesAnswer) return nothing;
  const likeliest = sort(range(chances.length), (each) => -(chances[each] ?? 0)).slice(0, classesListed);
  const title = words.say("cnn.mattered");
  const pixels = pixelMap({
    ...new ImageFeature(stage).size,
    values: mattered,
    reach: reachOf(mattered),
    label: title,
  });
  return html`${bars(
    likeliest.map((each) => ({
      name: words.label(classes[each]),
      share: chances[each] ?? 0,
      colour: "var(--accent)",
      note: words.percent(chances[each]),
    })),
  )}
    <div class="row mattered">${pixels}<small>${title}</small></div>`;
}

const hasTwoClasses = ({ experiment: { table, target } }: Stage): boolean =>
  distinctCount(table, columnIndex(table, target)) > 1;

const onImages: View<Convolutions> = {
  picture(stage) {
    const { figure, notes } = drawingPicture(stage, { beside: reasons(stage) });
    return {
      figure,
      notes: html`${
        stage.findings ? html`<p class="hint">${stage.words.say("cnn.mattered-hint")}</p>` : nothing
      }${notes}`,
    };
  },
  hasTallDiagrams: true,
  diagrams: (stage) => [
    mistakePictures(stage),
    stage.shows("layers") ? layersDiagram(stage) : nothing,
    lossChart(stage, "chart.epoch", stage.words.say("chart.loss")),
  ],
  /** Layers that were refused can still be mended. */
  editor: (stage) => (!stage.findings && hasTwoClasses(stage) && stage.may("layers") ? layersDiagram(stage) : nothing),
};

/** Without pictures there is only the core's message to show. */
export const convolutionsView: View<Convolutions> = { picture: () => ({}), ofImages: onImages };

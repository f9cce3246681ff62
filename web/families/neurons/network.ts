import { html, nothing } from "lit";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { button } from "../../ui/fields.ts";
import { drawingPicture } from "../../views/images/drawing-picture.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import { mistakePictures, weightPictures } from "../../views/images/strips.ts";
import { lossChart } from "../../views/loss-chart.ts";
import { scatterView, withInnerMaps } from "../../views/scatter/scatter.ts";
import type { Stage, View } from "../../views/stage.ts";
import { innerCount, networkDiagram } from "./network-diagram.ts";
import type { Network } from "./snapshot.ts";

function layerEditor(stage: Stage<Network>): unknown {
  const { words, experiment, model } = stage;
  const parameter = model?.parameters.find(({ name }) => name === "layers");
  if (!parameter || !stage.may("layers")) return nothing;
  const layers = [experiment.model.params?.layers ?? parameter.default].flat().map(Number);
  const set = (changed: number[]): void => stage.edit(setParameters({ layers: changed }));
  const steppers = layers.map((units, index) => {
    const fewer = (): void =>
      set(units > 1 ? replaced(layers, index, units - 1) : layers.filter((_, other) => other !== index));
    return html`<span class="stepper">
      ${button({ label: words.say("network.fewer", { layer: index + 1 }), icon: "minus", compact: true, press: fewer })}
      <b>${words.number(units)}</b>
      ${button({
        label: words.say("network.more", { layer: index + 1 }),
        icon: "plus",
        compact: true,
        disabled: units >= parameter.legal[1],
        press: () => set(replaced(layers, index, units + 1)),
      })}
    </span>`;
  });
  return html`<div class="row spread tools"><div class="row" dir="ltr">${steppers}</div><div class="row">
    ${button({
      label: words.say("network.add-layer"),
      disabled: layers.length >= parameter.longestList,
      press: () => set([...layers, layers.at(-1) ?? 4]),
    })}
    ${button({
      label: words.say("network.remove-layer"),
      disabled: layers.length === 0,
      press: () => set(layers.slice(0, -1)),
    })}
  </div></div>`;
}

const regions = scatterView<Network>({});

const lossOf = (stage: Stage<Network>): unknown =>
  lossChart(stage, "chart.epoch", stage.words.say(stage.model?.target === "numbers" ? "score.mse" : "chart.loss"));

/** The first layer's weights, a picture for each unit. */
function unitPictures(stage: Stage<Network>): unknown {
  const images = new ImageFeature(stage);
  const { weights = [], biases = [] } = stage.found?.learned.layers[0] ?? {};
  const units = biases.map((_, unit) =>
    images.pixelsAmong(
      weights.map((input) => input[unit] ?? 0),
      "input",
    ),
  );
  const classes = stage.findings?.overview.target?.labels ?? [];
  const areClasses = stage.found?.learned.layers.length === 1 && classes.length === units.length;
  const names = areClasses ? classes.map((label) => stage.words.label(label)) : undefined;
  return weightPictures(stage, stage.words.say("network.weight-pictures"), units, names);
}

const onImages: View<Network> = {
  picture: drawingPicture,
  drawsModel: true,
  diagrams: (stage) => [
    html`<div class="diagram wide">${layerEditor(stage)}${unitPictures(stage)}</div>`,
    mistakePictures(stage),
    lossOf(stage),
  ],
};

export const networkView: View<Network> = {
  ...withInnerMaps(regions, (stage) => (stage.shows("diagrams") ? innerCount : undefined)),
  drawsModel: true,
  ofImages: onImages,
  diagrams(stage) {
    const { words } = stage;
    return [
      figure(
        words.say("network.title"),
        html`${layerEditor(stage)}${networkDiagram(stage)}<p class="hint">${words.say("network.hint")}</p>`,
        "wide",
      ),
      lossOf(stage),
    ];
  },
};

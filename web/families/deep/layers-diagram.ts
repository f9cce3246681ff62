import { maxIndex, range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { isSameJson } from "../../document/same-json.ts";
import { pixelMap, reachOf } from "../../images/pixel-map.ts";
import { figure } from "../../plot/chart.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import type { Stage } from "../../views/stage.ts";
import { FeatureMaps, filterPicture, filterSide, type Spot } from "./feature-maps.ts";
import { addingButtons, layerHeading, plannedLayers } from "./layer-editor.ts";
import { type Convolution, cellFrame, leadingChannel, patchSum } from "./patch-sum.ts";
import type { Convolutions } from "./snapshot.ts";

const mapStrip = (label: string, items: unknown[]): TemplateResult =>
  html`<div role="img" aria-label=${label}><ul class="strip maps">${items}</ul></div>`;

type Own = Stage<Convolutions>;

/** For each convolution, the cell that the learner has pointed at. */
class Pointing {
  readonly spots = new Map<number, Spot>();
}

const clamped = (place: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(place)));

/** Unless another is pointed at, it is the largest, of which the steps tell. */
function spotIn(stage: Own, index: number, { values, width, height, channels }: FeatureMaps): Spot {
  const largest = Math.max(0, maxIndex(values));
  const cell = Math.floor(largest / channels);
  const isTold = !stage.isAtRest && stage.step?.args.layer === index + 1;
  const pointed = isTold ? undefined : stage.memory(Pointing).spots.get(index);
  const { map, across, down } = pointed ?? { map: largest % channels, across: cell % width, down: cell / width };
  return { map: clamped(map, channels), across: clamped(across, width), down: clamped(down, height) };
}

const keyMoves: Record<string, Partial<Spot>> = {
  ArrowLeft: { across: -1 },
  ArrowRight: { across: 1 },
  ArrowUp: { down: -1 },
  ArrowDown: { down: 1 },
  PageUp: { map: -1 },
  PageDown: { map: 1 },
};

function convolutionMaps(stage: Own, index: number, convolution: Convolution): TemplateResult {
  const { words } = stage;
  const { layer, input, output } = convolution;
  const [reach, weightReach] = [reachOf(output.values), reachOf(layer.weights?.flat() ?? [])];
  const spot = spotIn(stage, index, output);
  const hasPicture = output.values.length > 0;
  const choose = (chosen: Spot): void => {
    if (isSameJson(chosen, spot)) return;
    stage.memory(Pointing).spots.set(index, chosen);
    stage.update();
  };
  const mapAt = (map: number): TemplateResult => {
    const point = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
      const [across, down] = [(output.width * (clientX - left)) / width, (output.height * (clientY - top)) / height];
      choose({ map, across: clamped(across, output.width), down: clamped(down, output.height) });
    };
    return html`<div class="framing pointable" @pointermove=${point} @pointerdown=${point}>
      ${pixelMap({ ...output.map(map), reach })}${map === spot.map ? cellFrame(output, spot) : nothing}</div>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!Object.hasOwn(keyMoves, event.key)) return;
    event.preventDefault();
    const { map = 0, across = 0, down = 0 } = keyMoves[event.key] ?? {};
    choose({ map: spot.map + map, across: spot.across + across, down: spot.down + down });
  };
  const columns = range(output.channels).map(
    (map) => html`<li class=${hasPicture && map === spot.map ? "lit" : ""}>
      <div class="filter">${pixelMap({ ...filterPicture(layer, map), reach: weightReach })}</div>
      ${hasPicture ? mapAt(map) : nothing}</li>`,
  );
  const strip = mapStrip(words.say("cnn.filters-and-maps"), columns);
  if (!hasPicture) return strip;
  const source = pixelMap({ ...input.map(leadingChannel(convolution, spot)), reach: reachOf(input.values) });
  const place = { map: spot.map + 1, across: spot.across + 1, down: spot.down + 1 };
  return html`${strip}<div class="closer" role="application" tabindex="0" aria-label=${words.say("cnn.keys")}
    @keydown=${onKey}>
      <div class="row pair" dir="ltr">
      <div class="framing">${source}${cellFrame(input, spot, filterSide)}</div><b>→</b>${mapAt(spot.map)}</div>
      <p><b>${words.say("cnn.cell", place)}</b></p>${patchSum(words, convolution, spot)}
    </div>`;
}

function plainMaps({ words }: Own, maps: FeatureMaps): unknown {
  const { values, channels } = maps;
  if (values.length === 0) return nothing;
  const reach = reachOf(values);
  const label = words.say("cnn.outputs");
  if (values.length === channels)
    return html`<div class="units">${pixelMap({ width: channels, height: 1, values, reach, label })}</div>`;
  return mapStrip(
    label,
    range(channels).map((map) => html`<li>${pixelMap({ ...maps.map(map), reach })}</li>`),
  );
}

function layerItem(stage: Own, index: number): TemplateResult {
  const { words, found, findings, experiment } = stage;
  // While another network is being trained, the findings are still those of the old one.
  const isCurrent = findings?.experiment.model.params?.layers === experiment.model.params?.layers;
  const layer = isCurrent ? found?.learned.layers[index] : undefined;
  if (!layer) return html`<li>${layerHeading(stage, index, nothing)}</li>`;
  const images = new ImageFeature(stage);
  const maps = (images.open && found?.details.maps) || [];
  const input = new FeatureMaps(found?.learned.layers[index - 1] ?? { ...images.size, channels: 1 }, maps[index]);
  const output = new FeatureMaps(layer, maps[index + 1]);
  const shape =
    layer.width * layer.height > 1 && words.mention({ formula: [layer.channels, "×", layer.width, "×", layer.height] });
  return html`<li class=${
    !stage.isAtRest && stage.step?.args.layer === index + 1 ? "told-layer" : ""
  }>${layerHeading(stage, index, shape || nothing)}
    ${
      layer.type === "convolution" ? convolutionMaps(stage, index, { layer, input, output }) : plainMaps(stage, output)
    }</li>`;
}

/** The network from its first layer to its last, each with what it makes of the open picture. */
export function layersDiagram(stage: Own): TemplateResult {
  const { words, found } = stage;
  const items = plannedLayers(stage).map((_, index) => layerItem(stage, index));
  return figure(
    words.say("parameter.layers"),
    html`<p class="hint">${words.say("cnn.hint")} ${words.say("images.signs")}</p><ol class="stack layers">${items}</ol>
      ${
        found ? html`<p class="hint">${words.say("cnn.last-layer", { count: found.learned.weightCount })}</p>` : nothing
      }${addingButtons(stage)}`,
    "wide",
  );
}

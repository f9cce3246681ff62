import { html, nothing } from "lit";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { button, choice } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";

const types = ["convolution", "relu", "pooling", "dense"] as const;
const planned = v.object({ type: v.picklist(types), filters: v.optional(v.number()), units: v.optional(v.number()) });
export type PlannedLayer = v.InferOutput<typeof planned>;

const usualCounts = { filters: [1, 2, 4, 8, 12, 16, 24, 32], units: [2, 4, 8, 16, 32, 64, 128, 256] };
const firstSettings = { convolution: { filters: 8 }, relu: {}, pooling: {}, dense: { units: 32 } };

export const plannedLayers = ({ experiment }: Stage): PlannedLayer[] =>
  structureOf(experiment, "layers", v.array(planned)) ?? [];

const setLayers = (stage: Stage, layers: PlannedLayer[]): void => stage.edit(setParameters({ layers }));

/** A dense layer leaves no maps for a convolution or a pooling to work on. */
function isInOrder(layers: PlannedLayer[]): boolean {
  const firstDense = layers.findIndex(({ type }) => type === "dense");
  return firstDense < 0 || layers.slice(firstDense).every(({ type }) => type === "dense" || type === "relu");
}

/** A layer's name, with its size and the buttons that move and remove it. */
export function layerHeading(stage: Stage, index: number, shape: unknown): unknown {
  const { words } = stage;
  const layers = plannedLayers(stage);
  const layer = layers[index];
  if (!layer) return nothing;
  const isFree = stage.may("layers");
  const key = layer.type === "convolution" ? "filters" : "units";
  const count = layer[key];
  const counter = choice({
    label: words.say(`cnn.${key}`),
    value: count,
    options: [...new Set([...usualCounts[key], count ?? 1])].sort((a, b) => a - b),
    name: (option) => words.number(option),
    choose: (option) => setLayers(stage, replaced(layers, index, { ...layer, [key]: option })),
    disabled: !isFree,
  });
  const others = layers.filter((_, other) => other !== index);
  const earlier = [...others.slice(0, index - 1), layer, ...others.slice(index - 1)];
  const number = { layer: index + 1 };
  const tools = html`
    ${button({
      label: words.say("cnn.move-up", number),
      icon: "up",
      compact: true,
      disabled: index === 0 || !isInOrder(earlier),
      press: () => setLayers(stage, earlier),
    })}
    ${button({
      label: words.say("cnn.remove", number),
      icon: "close",
      compact: true,
      press: () => setLayers(stage, others),
    })}`;
  return html`<div class="row spread">
    <span><b>${words.number(index + 1)}. ${words.say(`cnn.${layer.type}`)}</b> <small>${shape}</small></span>
    <div class="row inline">${count === undefined ? nothing : counter}${isFree ? tools : nothing}</div>
  </div>`;
}

/** Each adds its layer as late as it can stand. */
export function addingButtons(stage: Stage): unknown {
  if (!stage.may("layers")) return nothing;
  const layers = plannedLayers(stage);
  const add = (type: PlannedLayer["type"]): void => {
    const layer = { type, ...firstSettings[type] };
    const place = isInOrder([...layers, layer]) ? layers.length : layers.findIndex((each) => each.type === "dense");
    setLayers(stage, [...layers.slice(0, place), layer, ...layers.slice(place)]);
  };
  return html`<div class="row tools" role="group" aria-label=${stage.words.say("network.add-layer")}>
    ${types.map((type) =>
      button({ label: stage.words.say(`cnn.${type}`), icon: "plus", press: () => add(type) }),
    )}</div>`;
}

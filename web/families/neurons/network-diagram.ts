import { range } from "d3-array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import * as v from "valibot";
import type { Formula } from "../../document/message.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { showImage } from "../../plot/canvas-element.ts";
import { mixed, type Palette, paletteOf } from "../../plot/palette.ts";
import { scaled } from "../../ui/lengths.ts";
import type { Stage } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";
import type { Network } from "./snapshot.ts";

export const innerCount = 24;
const rowHeight = 38;
/** The edges are stretched from this width. Strokes that do not stretch take the browser ten times as long to lay out. */
const usualWidth = 360;
/** The share of the width that the inputs' names take. */
const nameShare = 24;

/** Paints what a unit answers across the plot: one colour where it is positive and another where negative. */
function paintUnit(
  canvas: HTMLCanvasElement,
  values: Float64Array,
  { paper, classes: [negative = paper, positive = paper] }: Palette,
): void {
  const image = new ImageData(innerCount, values.length / innerCount);
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  image.data.fill(255);
  values.forEach((value, cell) => {
    const flipped = (image.height - 1 - Math.floor(cell / innerCount)) * innerCount + (cell % innerCount);
    const colour = mixed(paper, value < 0 ? negative : positive, Math.abs(value / largest) ** 0.7);
    for (const channel of [0, 1, 2] as const) image.data[flipped * 4 + channel] = colour[channel];
  });
  showImage(canvas, image);
}

/** In a task of its own, since the rest of the widget is drawn in this one. */
function paintUnits(holder: Element | undefined, inner: Float64Array | undefined, cells: number): void {
  if (!holder || !inner) return;
  setTimeout(() => {
    const canvases = [...holder.querySelectorAll("canvas")];
    if (inner.length !== canvases.length * cells) return;
    const palette = paletteOf(holder);
    for (const [unit, canvas] of canvases.entries())
      paintUnit(canvas, inner.subarray(unit * cells, (unit + 1) * cells), palette);
  });
}

/** Columns of units, each with a small map of what it has learned, joined by their weights. */
export function networkDiagram(stage: Stage<Network>): unknown {
  const { words, findings, step, experiment } = stage;
  const { inputs = [], mostShown = 0 } = stage.found?.snapshot ?? {};
  const layers = stage.found?.learned.layers;
  if (!layers) return nothing;
  const sizes = [layers[0]?.weights.length ?? 0, ...layers.map(({ biases }) => biases.length)];
  const shown = sizes.map((size) => Math.min(size, mostShown));
  const height = (Math.max(...shown) + (Math.max(...sizes) > mostShown ? 0.6 : 0)) * rowHeight;
  const across = (layer: number): number => nameShare + 5 + (layer / layers.length) * (90 - nameShare);
  const down = (layer: number, unit: number): number =>
    (unit + 0.5 + (Math.max(...shown) - (shown[layer] ?? 0)) / 2) * rowHeight;
  const isLit = (layer: number, unit: number): boolean =>
    step?.args.layer === layer && (step.args.unit ?? unit + 1) === unit + 1;
  const muted = structureOf(experiment, "muted", v.array(v.number())) ?? [];

  const edge = (layer: number, from: number, to: number): unknown => {
    const weight = layers[layer - 1]?.weights[from]?.[to] ?? 0;
    if (layer === 1 && muted.includes(from)) return nothing;
    const [left, right] = [(across(layer - 1) / 100) * usualWidth, (across(layer) / 100) * usualWidth];
    const [start, end] = [down(layer - 1, from), down(layer, to)];
    const isDimmed =
      step?.args.unit !== undefined &&
      !(step.code === "step.network.blame" ? isLit(layer - 1, from) : isLit(layer, to));
    const middle = (left + right) / 2;
    return svg`<path class="edge ${weight < 0 ? "negative" : "positive"}" opacity=${isDimmed ? 0.12 : 0.75}
      stroke-width=${Math.min(4, 0.9 * Math.abs(weight))}
      d="M${left} ${start}C${middle} ${start} ${middle} ${end} ${right} ${end}"><title>${words.number(weight)}</title></path>`;
  };
  const edges = range(1, shown.length).flatMap((layer) =>
    range(shown[layer - 1] ?? 0).flatMap((from) => range(shown[layer] ?? 0).map((to) => edge(layer, from, to))),
  );

  const { inner, axes = [] } = findings?.map ?? {};
  const paint = (holder?: Element): void => paintUnits(holder, inner, innerCount ** axes.length);
  const units = shown.flatMap((count, layer) =>
    range(count).map(
      (unit) =>
        html`<canvas class="unit ${isLit(layer, unit) ? "lit" : ""}"
          .style=${`left:${across(layer)}%;top:${scaled(down(layer, unit))}`}></canvas>`,
    ),
  );
  const nameOf = (name: Formula, input: number): TemplateResult => {
    const isOn = !muted.includes(input);
    const toggle = (): void =>
      stage.edit(setParameters({ muted: isOn ? [...muted, input] : muted.filter((other) => other !== input) }));
    return html`<button type="button" class="input" aria-pressed=${isOn} ?disabled=${!stage.may("muted")}
      @click=${toggle}
      title=${words.say("network.use-input", { name })}
      .style=${`top:${scaled(down(0, input))}`}>${words.mention(name)}</button>`;
  };
  const rest = sizes.map((size, layer) =>
    size > mostShown
      ? html`<small class="rest" .style=${`left:${across(layer)}%`}>+${words.number(size - mostShown)}</small>`
      : nothing,
  );
  return html`<div class="network" dir="ltr" .style=${`height:${scaled(height)}`}>
    <svg viewBox="0 0 ${usualWidth}  ${height}" preserveAspectRatio="none" role="img"
      aria-label=${words.say("network.summary", { sizes })}>${edges}</svg>
    <div aria-hidden="true" ${ref(paint)}>${units}${rest}</div>${inputs.map(nameOf)}
  </div>`;
}

import { range } from "d3-array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Formula } from "../../document/message.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { innerCount } from "../../engine/trainer.ts";
import { mixed, paletteOf } from "../../plot/palette.ts";
import { type Stage, snapshotOf } from "../stage.ts";

interface Layer {
  /** For each input, its weight into each unit. */
  weights: number[][];
  biases: number[];
}

const rowHeight = 38;
/** The share of the width that the inputs' names take. */
const nameShare = 24;

/** Paints what a unit answers across the plot: one colour where it is positive and another where negative. */
function paintUnit(canvas: HTMLCanvasElement, values: Float64Array | undefined, isFlat: boolean): void {
  if (!values?.length) return;
  const {
    paper,
    classes: [negative = paper, positive = paper],
  } = paletteOf(canvas);
  const image = new ImageData(innerCount, isFlat ? 1 : innerCount);
  const largest = Math.max(1, ...values.map(Math.abs));
  values.forEach((value, cell) => {
    const flipped = (image.height - 1 - Math.floor(cell / innerCount)) * innerCount + (cell % innerCount);
    image.data.set(
      [...mixed(paper, value < 0 ? negative : positive, Math.abs(value / largest) ** 0.7), 255],
      flipped * 4,
    );
  });
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Columns of units, each with a small map of what it has learned, joined by their weights. */
export function networkDiagram(stage: Stage): unknown {
  const { words, findings, step, experiment } = stage;
  const { inputs = [], mostShown = 0 } = snapshotOf<{ inputs: Formula[]; mostShown: number }>(stage) ?? {};
  const layers = findings?.scene.result.learned.layers as Layer[] | undefined;
  if (!layers) return nothing;
  const sizes = [layers[0]?.weights.length ?? 0, ...layers.map(({ biases }) => biases.length)];
  const shown = sizes.map((size) => Math.min(size, mostShown));
  const height = (Math.max(...shown) + (Math.max(...sizes) > mostShown ? 0.6 : 0)) * rowHeight;
  const across = (layer: number): number => nameShare + 5 + (layer / layers.length) * (90 - nameShare);
  const down = (layer: number, unit: number): number =>
    (unit + 0.5 + (Math.max(...shown) - (shown[layer] ?? 0)) / 2) * rowHeight;
  const isLit = (layer: number, unit: number): boolean =>
    step?.args.layer === layer && (step.args.unit ?? unit + 1) === unit + 1;
  const muted = (experiment.model.params?.muted ?? []) as number[];

  const edge = (layer: number, from: number, to: number): unknown => {
    const weight = layers[layer - 1]?.weights[from]?.[to] ?? 0;
    if (layer === 1 && muted.includes(from)) return nothing;
    const [left, right, start, end] = [across(layer - 1), across(layer), down(layer - 1, from), down(layer, to)];
    const isDimmed =
      step?.args.unit !== undefined &&
      !(step.code === "step.network.blame" ? isLit(layer - 1, from) : isLit(layer, to));
    return svg`<path class="edge ${weight < 0 ? "negative" : "positive"}" opacity=${isDimmed ? 0.12 : 0.75} stroke-width=${Math.min(4, 0.9 * Math.abs(weight))}
      d="M${left} ${start}C${(left + right) / 2} ${start} ${(left + right) / 2} ${end} ${right} ${end}"><title>${words.number(weight)}</title></path>`;
  };
  const edges = range(1, shown.length).flatMap((layer) =>
    range(shown[layer - 1] ?? 0).flatMap((from) => range(shown[layer] ?? 0).map((to) => edge(layer, from, to))),
  );

  const { inner, axes = [] } = findings?.map ?? {};
  const cells = innerCount ** axes.length;
  const places = shown.flatMap((count, layer) => range(count).map((unit) => ({ layer, unit })));
  const units = places.map(({ layer, unit }, index) => {
    const values =
      inner?.length === places.length * cells ? inner.subarray(index * cells, (index + 1) * cells) : undefined;
    const paint = (canvas?: Element): void =>
      canvas && queueMicrotask(() => paintUnit(canvas as HTMLCanvasElement, values, axes.length < 2));
    return html`<canvas class="unit ${isLit(layer, unit) ? "lit" : ""}" .style=${`left:${across(layer)}%;top:${down(layer, unit)}px`} ${ref(paint)}></canvas>`;
  });
  const nameOf = (name: Formula, input: number): TemplateResult => {
    const isOn = !muted.includes(input);
    const toggle = (): void =>
      stage.edit(setParameters({ muted: isOn ? [...muted, input] : muted.filter((other) => other !== input) }));
    return html`<button type="button" class="input" aria-pressed=${isOn} ?disabled=${!stage.may("muted")} @click=${toggle}
      title=${words.say("network.use-input", { name })} .style=${`top:${down(0, input)}px`}>${words.mention(name)}</button>`;
  };
  const rest = sizes.map((size, layer) =>
    size > mostShown
      ? html`<small class="rest" .style=${`left:${across(layer)}%`}>+${words.number(size - mostShown)}</small>`
      : nothing,
  );
  return html`<div class="network" dir="ltr" .style=${`height:${height}px`}>
    <svg viewBox="0 0 100 ${height}" preserveAspectRatio="none" role="img" aria-label=${words.say("network.summary", { sizes })}>${edges}</svg>
    <div aria-hidden="true">${units}${rest}</div>${inputs.map(nameOf)}
  </div>`;
}

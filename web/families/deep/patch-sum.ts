import { greatest, range, sum } from "d3-array";
import { html, type TemplateResult } from "lit";
import type { Argument } from "../../document/message.ts";
import type { Size } from "../../document/pixels.ts";
import type { Words } from "../../i18n/words.ts";
import { sentence } from "../../ui/fields.ts";
import { type FeatureMaps, filterOf, filterSide, type Spot, taps } from "./feature-maps.ts";
import type { Layer } from "./snapshot.ts";

export interface Convolution {
  layer: Layer;
  input: FeatureMaps;
  output: FeatureMaps;
}

/** A frame around `side` by `side` cells of a map. */
export function cellFrame({ width, height }: Size, { across, down }: Spot, side = 1): TemplateResult {
  const [before, share] = [(side - 1) / 2, (part: number, whole: number): string => `${(100 * part) / whole}%`];
  const place = `left:${share(across - before, width)};top:${share(down - before, height)}`;
  return html`<i class="cell-frame"
    .style=${`${place};width:${share(side, width)};height:${share(side, height)}`}></i>`;
}

const numberGrid = (words: Words, title: string, numbers: number[]): TemplateResult =>
  html`<table class="patch"><caption>${title}</caption><tbody>${range(filterSide).map(
    (line) =>
      html`<tr>${numbers
        .slice(line * filterSide, (line + 1) * filterSide)
        .map((number) => html`<td>${number === 0 ? words.number(0) : words.fixed(number, 2)}</td>`)}</tr>`,
  )}</tbody></table>`;

/** The map of the input that adds most to a cell, or takes most away. */
export function leadingChannel({ layer, input }: Convolution, spot: Spot): number {
  const partOf = (map: number): number => {
    const [patch, filter] = [input.patchAround({ ...spot, map }), filterOf(layer, spot.map, map)];
    return sum(taps, (tap) => (patch[tap] ?? 0) * (filter[tap] ?? 0));
  };
  return greatest(range(input.channels), (map) => Math.abs(partOf(map))) ?? 0;
}

/** How one cell of a feature map comes about. Of several input maps one is written out, and the others as one term. */
export function patchSum(words: Words, convolution: Convolution, spot: Spot): TemplateResult {
  const { layer, input, output } = convolution;
  const channel = leadingChannel(convolution, spot);
  const [patch, filter] = [input.patchAround({ ...spot, map: channel }), filterOf(layer, spot.map, channel)];
  const [bias, total] = [layer.biases?.[spot.map] ?? 0, output.at(spot)];
  const used = taps.filter((tap) => patch[tap] !== 0);
  const own = sum(used, (tap) => (patch[tap] ?? 0) * (filter[tap] ?? 0));
  const others = input.channels > 1 ? [total - bias - own, "+"] : [];
  const terms = used.flatMap((tap): Argument[] => [patch[tap] ?? 0, "×", filter[tap] ?? 0, "+"]);
  const formula = terms.length + others.length === 0 ? [total] : [...terms, ...others, bias, "=", total];
  const args = { sum: { formula }, map: channel + 1 };
  return html`<div class="row patches"
    dir="ltr">${numberGrid(words, words.say("cnn.patch"), patch)}<b>×</b>${numberGrid(words, words.say("cnn.filter"), filter)}</div>
    <p class="patch-sum">${sentence(words, { code: input.channels > 1 ? "cnn.sum-of-maps" : "cnn.sum", args })}</p>`;
}

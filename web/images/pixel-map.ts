import { max } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Cell } from "../document/experiment.ts";
import { type Raster, rasterIn, type Size } from "../document/pixels.ts";
import { showImage } from "../plot/canvas-element.ts";
import type { Rgb } from "../plot/palette.ts";

export interface PixelMap extends Raster {
  /** Left out, it is decoration. */
  label?: string | undefined;
  /** With this, the values have signs, and this size gets the full colour. Without, they are greys up to 255. */
  reach?: number | undefined;
}

// On black in both themes, as the pictures themselves are.
const white: Rgb = [255, 255, 255];
const above: Rgb = [110, 200, 255];
const below: Rgb = [255, 140, 50];

export const reachOf = (values: Iterable<number>): number => max(values, Math.abs) || 1;

/** A value that is NaN leaves a gap. */
export function imageDataOf({ width, height, values, reach }: PixelMap): ImageData {
  const image = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const value = values[pixel] ?? Number.NaN;
    const [red, green, blue] = reach === undefined ? white : value < 0 ? below : above;
    const share = Math.min(1, Math.abs(value) / (reach ?? 255));
    if (!Number.isNaN(value)) image.data.set([red * share, green * share, blue * share, 255], 4 * pixel);
  }
  return image;
}

class Painted extends Directive {
  #last: PixelMap | undefined;

  render(_map: PixelMap): void {}

  override update({ element }: ElementPart, [map]: [PixelMap]): void {
    const last = this.#last;
    const isSame =
      last?.width === map.width &&
      last.height === map.height &&
      last.reach === map.reach &&
      Array.from(map.values).every((value, pixel) => Object.is(value, last.values[pixel]));
    this.#last = map;
    if (!isSame) showImage(element as HTMLCanvasElement, imageDataOf(map));
  }
}

const painted = directive(Painted);

/** Numbers as a small picture with square pixels. Its place gives it its size. */
export const pixelMap = (map: PixelMap): TemplateResult =>
  html`<canvas class="pixels" role=${map.label ? "img" : nothing} aria-label=${map.label ?? nothing}
    aria-hidden=${map.label ? nothing : "true"} ${painted(map)}></canvas>`;

/** A cell's picture, or a dash. */
export function thumbnail(cell: Cell | undefined, size: Size, label?: string): unknown {
  const raster = rasterIn(cell, size);
  return raster ? pixelMap({ ...raster, label }) : "—";
}

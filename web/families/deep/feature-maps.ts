import { range } from "d3-array";
import type { Raster, Size } from "../../document/pixels.ts";
import type { Layer } from "./snapshot.ts";

export const filterSide = 3;
export const taps = range(filterSide * filterSide);

/** A place in a layer's output, counted from 0. */
export interface Spot {
  map: number;
  across: number;
  down: number;
}

/** A layer's input or output: maps of one size, with all channels of a cell together. */
export class FeatureMaps {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: number[];

  constructor({ width, height, channels }: Size & { channels: number }, values: number[] = []) {
    this.width = width;
    this.height = height;
    this.channels = channels;
    this.values = values;
  }

  /** 0 beyond the edge. */
  at({ map, across, down }: Spot): number {
    const isInside = across >= 0 && down >= 0 && across < this.width && down < this.height;
    return isInside ? (this.values[(down * this.width + across) * this.channels + map] ?? 0) : 0;
  }

  map(map: number): Raster {
    const { width, height, channels } = this;
    return { width, height, values: range(width * height).map((cell) => this.values[cell * channels + map] ?? 0) };
  }

  patchAround({ map, across, down }: Spot): number[] {
    return taps.map((tap) =>
      this.at({ map, across: across + (tap % filterSide) - 1, down: down + Math.floor(tap / filterSide) - 1 }),
    );
  }
}

/** The nine weights that one filter has for one map of its input. */
export function filterOf({ weights = [] }: Layer, filter: number, channel: number): number[] {
  return taps.map((tap) => weights[(tap * weights.length) / taps.length + channel]?.[filter] ?? 0);
}

/** A whole filter: a small square for each map of its input. */
export function filterPicture(layer: Layer, filter: number): Raster {
  const channels = (layer.weights?.length ?? 0) / taps.length;
  const inLine = Math.ceil(Math.sqrt(channels));
  const stride = filterSide + 1;
  const side = Math.max(1, inLine * stride - 1);
  const values = new Float64Array(side * side).fill(Number.NaN);
  for (const channel of range(channels)) {
    const corner = stride * (Math.floor(channel / inLine) * side + (channel % inLine));
    for (const [tap, weight] of filterOf(layer, filter, channel).entries())
      values[corner + Math.floor(tap / filterSide) * side + (tap % filterSide)] = weight;
  }
  return { width: side, height: side, values };
}

import { strFromU8 } from "fflate";
import { fromBase64 } from "./base64.ts";
import type { Cell } from "./experiment.ts";

export interface Size {
  width: number;
  height: number;
}

/** A number for each pixel, row by row. In a cell they are greys, from 0 for black to 255 for white. */
export interface Raster extends Size {
  values: ArrayLike<number>;
}

export const usualSize: Size = { width: 16, height: 16 };

export const sizeOfImages = ({
  width = 0,
  height = 0,
}: {
  width?: number | undefined;
  height?: number | undefined;
}): Size => ({ width, height });

export const imageCell = (greys: ArrayLike<number>): string =>
  btoa(strFromU8(new Uint8Array(new Uint8ClampedArray(greys)), true));

/** None unless the cell is base64. */
export function bytesIn(cell: Cell | undefined): Uint8Array | undefined {
  try {
    return typeof cell === "string" ? fromBase64(cell) : undefined;
  } catch {
    return undefined;
  }
}

/** None unless the cell is a picture of this size. */
export function rasterIn(cell: Cell | undefined, { width, height }: Size): Raster | undefined {
  const values = bytesIn(cell);
  return values?.length && values.length === width * height ? { width, height, values } : undefined;
}

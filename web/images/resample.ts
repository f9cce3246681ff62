import { extent, quantile, range } from "d3-array";
import type { Raster, Size } from "../document/pixels.ts";
import { inkIn } from "./ink.ts";
import { marginOf } from "./strokes.ts";

interface Box extends Size {
  left: number;
  top: number;
}

/** The pixels that a stretch covers, each with its share of the stretch. */
function overlaps(from: number, length: number, end: number): [pixel: number, share: number][] {
  return range(Math.max(0, Math.floor(from)), Math.min(end, from + length)).map((pixel) => [
    pixel,
    (Math.min(pixel + 1, from + length) - Math.max(pixel, from)) / length,
  ]);
}

/** A box of a picture in another size: each pixel is the mean of what it covers. Outside the picture all is black. */
export function resampled(picture: Raster, size: Size, box: Box = { ...picture, left: 0, top: 0 }): number[] {
  const [across, down] = [box.width / size.width, box.height / size.height];
  const columns = range(size.width).map((x) => overlaps(box.left + x * across, across, picture.width));
  return range(size.height).flatMap((y) => {
    const lines = overlaps(box.top + y * down, down, picture.height);
    return columns.map((covered) => {
      let grey = 0;
      for (const [line, high] of lines)
        for (const [column, wide] of covered)
          grey += high * wide * (picture.values[line * picture.width + column] ?? 0);
      return grey;
    });
  });
}

/** A box of the size's shape around a middle, with `scale` pixels of the picture to each of the size's. */
const boxAround = (x: number, y: number, { width, height }: Size, scale: number): Box => ({
  left: x - (scale * width) / 2,
  top: y - (scale * height) / 2,
  width: scale * width,
  height: scale * height,
});

/** Writing on a plain ground becomes white on black, centred and scaled as a drawing is. Of any other picture, the middle is taken. */
export function fitted(picture: Raster, size: Size): number[] {
  const { width, height } = picture;
  const ink = inkIn(picture);
  if (!ink)
    return resampled(
      picture,
      size,
      boxAround(width / 2, height / 2, size, Math.min(width / size.width, height / size.height)),
    );
  const inked = range(ink.length).filter((pixel) => ink[pixel]);
  const [left = 0, right = 0] = extent(inked, (pixel) => pixel % width);
  const [top = 0, bottom = 0] = extent(inked, (pixel) => Math.floor(pixel / width));
  const room = (side: number): number => side - 2 * marginOf(size);
  const scale = Math.max((right + 1 - left) / room(size.width), (bottom + 1 - top) / room(size.height));
  const greys = resampled(
    { width, height, values: ink },
    size,
    boxAround((left + right + 1) / 2, (top + bottom + 1) / 2, size, scale),
  );
  // A thin pen would otherwise leave only dim lines.
  const white = quantile(greys.filter(Boolean), 0.7) ?? 1;
  return greys.map((grey) => Math.min(255, (255 * grey) / white));
}

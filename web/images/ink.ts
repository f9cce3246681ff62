import { extent, max, median, quantile, range } from "d3-array";
import type { Raster } from "../document/pixels.ts";

/** What is fainter than this share of the strongest ink is the paper's grain. */
const faint = 0.3;

/** A line of greys without its dark spots that are narrower than twice the reach: a morphological closing. */
function closing(line: number[], reach: number): number[] {
  const padded = [...Array(2 * reach).fill(line[0]), ...line, ...Array(2 * reach).fill(line.at(-1))];
  const sliding = (greys: number[], pick: (...window: number[]) => number): number[] =>
    range(greys.length - 2 * reach).map((from) => pick(...greys.slice(from, from + 2 * reach + 1)));
  return sliding(sliding(padded, Math.max), Math.min);
}

/** The picture as it would be with nothing written on it. Shadows stay, and so does a desk at its edge. */
function paperOf({ width, height }: Raster, greys: number[]): number[] {
  const reach = Math.ceil(Math.min(width, height) / 12);
  const rows = range(height).map((y) => closing(greys.slice(y * width, (y + 1) * width), reach));
  const columns = range(width).map((x) =>
    closing(
      rows.map((row) => row[x] ?? 0),
      reach,
    ),
  );
  return range(height).flatMap((y) => columns.map((column) => column[y] ?? 0));
}

/** Dark strokes on light paper that is unevenly lit, unless the picture has detail all over. */
function inkOnPaper(picture: Raster, greys: number[]): number[] | undefined {
  const depths = paperOf(picture, greys).map((paper, pixel) => paper - (greys[pixel] ?? 0));
  const deepest = max(depths) ?? 0;
  const isWriting = (median(greys) ?? 0) > 110 && deepest > 30 && (quantile(depths, 0.75) ?? 0) < (faint / 2) * deepest;
  return isWriting ? depths.map((depth) => Math.max(0, depth / deepest - faint)) : undefined;
}

/** How far each pixel stands out from the ground, if the picture is writing. */
export function inkIn(picture: Raster): number[] | undefined {
  const { width, height } = picture;
  const greys = Array.from(picture.values);
  const edge = greys.filter(
    (_, pixel) => [0, width - 1].includes(pixel % width) || pixel < width || pixel >= width * (height - 1),
  );
  const ground = median(edge) ?? 0;
  const [darkest = 0, lightest = 0] = extent(greys);
  const contrast = ground - darkest > lightest - ground ? darkest - ground : lightest - ground;
  const unevenness = (quantile(edge, 0.9) ?? 0) - (quantile(edge, 0.1) ?? 0);
  const onPlainGround = greys.map((grey) => Math.max(0, (grey - ground) / contrast - faint));
  if (unevenness < (faint / 2) * Math.abs(contrast)) return onPlainGround;
  return inkOnPaper(picture, greys) ?? (2 * unevenness < Math.abs(contrast) ? onPlainGround : undefined);
}

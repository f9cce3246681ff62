import type { PredictionMap } from "../../engine/prediction-map.ts";
import type { MapAxis } from "../../engine/protocol.ts";
import { showImage } from "../../plot/canvas-element.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { classColourCount } from "../../plot/palette.ts";

import type { Layer } from "../../plot/picture.ts";
import type { Colouring } from "./colouring.ts";

let scratch: HTMLCanvasElement | undefined;

/** Stretches an image, whose first row is its lowest, over the ranges of two axes. */
export function stretchImage(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  image: ImageData,
  across: Pick<MapAxis, "from" | "to">,
  up?: Pick<MapAxis, "from" | "to">,
): void {
  scratch ??= document.createElement("canvas");

  showImage(scratch, image);
  const [left, right] = [frame.x(across.from), frame.x(across.to)];
  const [bottom, top] = up ? [frame.y(up.from), frame.y(up.to)] : [frame.bottom, frame.top];
  pen.transform(right - left, 0, 0, top - bottom, left, bottom);
  pen.drawImage(scratch, 0, 0, 1, 1);
}

const rampSteps = 128;

/** Each pixel takes its cell's tint, more strongly where the model is surer. */
function tint(
  pixels: Uint32Array,
  { base, offsets, confidence }: PredictionMap,
  { kind, ends: [min, max] }: Colouring,
  tints: Uint32Array,
): void {
  const isRamp = kind === "ramp";
  const scale = rampSteps / (max - min || 1);
  for (let cell = 0; cell < offsets.length; cell++) {
    const value = base + (offsets[cell] as number);
    if (Number.isNaN(value)) continue;
    const shade = isRamp
      ? Math.max(0, Math.min(rampSteps, (value - min) * scale + 0.5)) | 0
      : (value | 0) % classColourCount;
    const opacity = isRamp ? 105 : 8 + ((confidence[cell] as number) * (confidence[cell] as number)) / 903;
    pixels[cell] = (tints[shade] as number) | (opacity << 24);
  }
}

function markBorders({ data, width }: ImageData, { offsets }: PredictionMap): void {
  for (let cell = 0; cell < offsets.length; cell++) {
    const own = offsets[cell];
    const isBorder =
      (cell % width > 0 && own !== offsets[cell - 1]) || (cell >= width && own !== offsets[cell - width]);
    if (isBorder && !Number.isNaN(own)) data[cell * 4 + 3] = 130;
  }
}

/** Colours each place by what would be predicted there. */
export function regionsLayer(map: PredictionMap, colouring: Colouring): Layer {
  return (pen, frame) => {
    const [across, up] = map.axes;
    if (!across) return;
    const isRamp = colouring.kind === "ramp";
    const [min, max] = colouring.ends;
    const tints = new Uint8Array(4 * (isRamp ? rampSteps + 1 : classColourCount));
    for (let shade = 0; shade < tints.length / 4; shade++) {
      tints.set(colouring.colour(isRamp ? min + ((max - min) * shade) / rampSteps : shade, frame.palette), 4 * shade);
    }
    const image = new ImageData(across.count, up?.count ?? 1);
    tint(new Uint32Array(image.data.buffer), map, colouring, new Uint32Array(tints.buffer));
    if (!isRamp && up && across.count > 150) markBorders(image, map);
    stretchImage(pen, frame, image, across, up);
  };
}

export function curvePoints({ axes: [across], base, offsets }: PredictionMap): Point[] {
  if (!across) return [];
  return Array.from(offsets, (offset, cell) => [
    across.from + ((across.to - across.from) * (cell + 0.5)) / across.count,
    base + offset,
  ]);
}

export function curveLayer(map: PredictionMap): Layer {
  return (pen, frame) =>
    frame.line(pen, curvePoints(map), { colour: frame.palette.classes[1] ?? frame.palette.ink, width: 2.5 });
}

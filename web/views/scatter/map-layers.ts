import type { MapAxis } from "../../engine/protocol.ts";
import type { PredictionMap } from "../../engine/trainer.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import type { Rgb } from "../../plot/palette.ts";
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
  Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const [left, right] = [frame.x(across.from), frame.x(across.to)];
  const [bottom, top] = up ? [frame.y(up.from), frame.y(up.to)] : [frame.bottom, frame.top];
  pen.transform(right - left, 0, 0, top - bottom, left, bottom);
  pen.drawImage(scratch, 0, 0, 1, 1);
}

const rampSteps = 128;

/** Tints each place with what would be predicted there, more strongly where the model is surer. */
export function regionsLayer({ axes: [across, up], values, confidence }: PredictionMap, colouring: Colouring): Layer {
  return (pen, frame) => {
    if (!across) return;
    const image = new ImageData(across.count, up?.count ?? 1);
    const pixels = image.data;
    const isRamp = colouring.kind === "ramp";
    const [min, max] = colouring.ends;
    const colours: Rgb[] = [];
    for (let cell = 0; cell < values.length; cell++) {
      const value = values[cell] as number;
      if (Number.isNaN(value)) continue;
      const shade = isRamp ? Math.round(Math.max(0, Math.min(1, (value - min) / (max - min || 1))) * rampSteps) : value;
      colours[shade] ??= colouring.colour(isRamp ? min + ((max - min) * shade) / rampSteps : value, frame.palette);
      const colour = colours[shade];
      const isBorder =
        !isRamp &&
        up &&
        ((cell % across.count > 0 && value !== values[cell - 1]) || value !== (values[cell - across.count] ?? value));
      pixels[cell * 4] = colour[0];
      pixels[cell * 4 + 1] = colour[1];
      pixels[cell * 4 + 2] = colour[2];
      pixels[cell * 4 + 3] = isRamp
        ? 105
        : isBorder && across.count > 150
          ? 130
          : 8 + 72 * (confidence[cell] as number) ** 2;
    }
    stretchImage(pen, frame, image, across, up);
  };
}

export function curvePoints({ axes: [across], values }: PredictionMap): Point[] {
  if (!across) return [];
  return Array.from(values, (value, cell) => [
    across.from + ((across.to - across.from) * (cell + 0.5)) / across.count,
    value,
  ]);
}

export function curveLayer(map: PredictionMap): Layer {
  return (pen, frame) =>
    frame.line(pen, curvePoints(map), { colour: frame.palette.classes[1] ?? frame.palette.ink, width: 2.5 });
}

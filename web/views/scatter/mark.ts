import type { Role } from "../../document/experiment.ts";
import type { Frame } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import { shapeOf } from "../../plot/shapes.ts";
import type { Colouring } from "./colouring.ts";

/** Training rows are solid, test rows hollow, and validation rows hollow with a dot. */
export function paintMark(
  pen: CanvasRenderingContext2D,
  { palette }: Frame,
  colouring: Colouring,
  value: number,
  role: Role,
  isOutlined: boolean,
): void {
  const colour = role === "left-out" ? css(palette.faint, 0.4) : css(colouring.colour(value, palette));
  const isHollow = role === "test" || role === "validation";
  const shape = shapeOf(colouring.shape(value));
  pen.fillStyle = isHollow ? css(palette.paper) : colour;
  pen.fill(shape);
  pen.strokeStyle = isHollow ? colour : css(colouring.kind === "ramp" ? palette.ink : palette.paper, 0.85);
  pen.lineWidth = isHollow ? 2.2 : 1;
  if (isHollow || isOutlined) pen.stroke(shape);
  pen.fillStyle = colour;
  if (role === "validation") pen.fillRect(-1.4, -1.4, 2.8, 2.8);
}

import { max } from "d3-array";
import { html, nothing } from "lit";
import { figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import { type Camera, type Spot, space } from "../../plot/space.ts";
import { colouringOf } from "../../views/scatter/colouring.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import type { Street } from "./snapshot.ts";

/** The rows raised by their margins. Of the kernel's many dimensions, that is the one in which a flat plane parts them. */
export function liftDiagram(stage: Stage<Street>): unknown {
  const { words } = stage;
  const layout = layoutOf(stage, { margin: 0.12 });
  const margins = stage.found?.snapshot.margins ?? [];
  if (!layout || layout.y.feature < 0 || margins.length === 0) return nothing;
  const colouring = colouringOf(stage, layout);
  const reach = Math.ceil(max(margins, ([, margin]) => Math.abs(margin)) || 1);
  const [[left, right], [near, far]] = [layout.xAxis.domain, layout.yAxis.domain];

  const drawRows = (pen: CanvasRenderingContext2D, camera: Camera, rows: Point[]): void => {
    for (const [row, margin] of rows) {
      const ground = pointOfRow(layout, row);
      const colour = colouring.colour(colouring.ofRows[row] ?? 0, camera.palette);
      camera.trace(pen, [
        [...ground, 0],
        [...ground, margin],
      ]);
      pen.strokeStyle = css(colour, 0.3);
      pen.stroke();
      pen.beginPath();
      pen.arc(...camera.pixelOf([...ground, margin]), stage.lit.rows.has(row) ? 5 : 3, 0, 2 * Math.PI);
      pen.fillStyle = css(colour);
      pen.fill();
    }
  };
  const plane: Spot[] = [
    [left, near, 0],
    [right, near, 0],
    [right, far, 0],
    [left, far, 0],
  ];
  const scene = space({
    words,
    axes: [layout.xAxis, layout.yAxis, { title: words.say("street.margin"), domain: [-reach, reach] }],
    description: words.say("street.lift-hint"),
    draw(pen, camera) {
      drawRows(
        pen,
        camera,
        margins.filter(([, margin]) => margin < 0),
      );
      camera.trace(pen, plane);
      pen.fillStyle = css(camera.palette.faint, 0.3);
      pen.fill();
      drawRows(
        pen,
        camera,
        margins.filter(([, margin]) => margin >= 0),
      );
    },
  });
  return figure(words.say("street.lift"), html`${scene}<p class="hint">${words.say("street.lift-hint")}</p>`, "wide");
}

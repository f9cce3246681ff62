import { contours } from "d3-contour";
import { html, nothing } from "lit";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { equationCaption } from "../../views/equation.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { type Additions, scatterView, withInnerMaps } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { liftDiagram } from "./lift.ts";
import type { Street } from "./snapshot.ts";

const side = 64;
const mostRinged = 1000;

/** The lines where the margin is −1, 0 and 1, with the street between them. */
function streetLayer({ findings }: Stage, { x, y }: Layout): Layer {
  return (pen, frame) => {
    const { inner, axes: [across, up] = [] } = findings?.map ?? {};
    if (inner?.length !== side * side || across?.feature !== x.feature || up?.feature !== y.feature) return;
    const { ink } = frame.palette;
    const placeOf = ([column = 0, line = 0]: number[]): Point => [
      across.from + ((across.to - across.from) * column) / side,
      up.from + ((up.to - up.from) * line) / side,
    ];
    // A contour is closed along the map's edge, which is no kerb.
    const isAtEdge = (corner: number[]): boolean => corner.some((cells) => cells < 0.25 || cells > side - 0.25);
    const street = new Path2D();
    for (const { value, coordinates } of contours().size([side, side]).thresholds([-1, 0, 1])([...inner])) {
      for (const ring of coordinates.flat()) {
        const corners = ring.map((corner): Point => (isAtEdge(corner) ? [Number.NaN, Number.NaN] : placeOf(corner)));
        frame.line(pen, corners, value === 0 ? { colour: ink, width: 2 } : { colour: ink, width: 1, dashes: [6, 4] });
        if (value !== 0)
          street.addPath(
            new Path2D(
              `M${ring
                .map(placeOf)
                .map(([right, high]) => [frame.x(right), frame.y(high)])
                .join("L")}z`,
            ),
          );
      }
    }
    pen.fillStyle = css(ink, 0.07);
    pen.fill(street, "evenodd");
  };
}

function additions(stage: Stage<Street>, layout: Layout): Additions {
  const { supportRows = [], width } = stage.found?.learned ?? {};
  const rings: Layer = (pen, frame) => {
    for (const row of supportRows.length > mostRinged ? [] : supportRows)
      frame.disc(pen, pointOfRow(layout, row), supportRows.length > 60 ? 7 : 12, undefined, {
        colour: frame.palette.ink,
        width: 1.5,
      });
  };
  const hint = stage.words.say(width === undefined ? "street.of-pairs" : "street.hint", { count: supportRows.length });
  return {
    ground: [streetLayer(stage, layout), rings],
    caption: html`${equationCaption(stage)}${stage.found ? html`<p class="hint">${hint}</p>` : nothing}`,
  };
}

export const streetView: View<Street> = {
  ...withInnerMaps(scatterView<Street>({ additions, margin: 0.12 }), () => side),
  diagrams: (stage) => [liftDiagram(stage)],
};

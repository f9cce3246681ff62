import { extent } from "d3-array";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { rowPredictions } from "../../views/row-predictions.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";

const mostResiduals = 300;

/** Whether the plot shows the whole model: the target against its only feature. */
export const isWholeModel = ({ y, others }: Layout): boolean => y.feature < 0 && others.length === 0;

export const lineAcross = ({ xAxis }: Layout, [slope, intercept]: Point): Point[] =>
  xAxis.domain.map((x) => [x, slope * x + intercept]);

/** From each training row to the model: as lines, whose mean length is the MAE, or as squares, for the MSE. */
export function residualsLayer(stage: Stage, layout: Layout, look: "lines" | "squares"): Layer {
  return (pen, frame) => {
    const predictions = rowPredictions(stage);
    if (!predictions || predictions.length > mostResiduals || !isWholeModel(layout)) return;
    const { fault } = frame.palette;
    predictions.forEach((prediction, row) => {
      if (stage.roleOf(row) !== "train") return;
      const [x, y] = pointOfRow(layout, row);
      frame.line(
        pen,
        [
          [x, y],
          [x, prediction],
        ],
        { colour: fault, opacity: 0.6, width: 1.2 },
      );
      if (look === "lines") return;
      const side = Math.abs(frame.y(y) - frame.y(prediction));
      const left = frame.x(x) + side > frame.right ? frame.x(x) - side : frame.x(x);
      pen.fillStyle = css(fault, 0.1);
      pen.rect(left, frame.y(Math.max(y, prediction)), side, side);
      pen.fill();
      pen.stroke();
    });
  };
}

/** Hatches the ground beyond the training rows, where a prediction has nothing to go by. */
export function extrapolationLayer(stage: Stage, { x, y }: Layout): Layer {
  return (pen, frame) => {
    const [min, max] = extent(x.ofRows.filter((_, row) => stage.roleOf(row) === "train"));
    if (min === undefined || x.labels || y.feature >= 0) return;
    const { left, right, top, bottom, palette } = frame;
    const label = stage.words.say("plot.extrapolation");
    for (const [from, to] of [
      [left, frame.x(min)],
      [frame.x(max), right],
    ] as const) {
      pen.save();
      pen.beginPath();
      pen.rect(from, top, to - from, bottom - top);
      pen.clip();
      pen.beginPath();
      for (let start = from - bottom; start < to; start += 9) {
        pen.moveTo(start, bottom);
        pen.lineTo(start + bottom, 0);
      }
      pen.strokeStyle = css(palette.ink, 0.1);
      pen.stroke();
      pen.font = frame.font(11);
      pen.fillStyle = css(palette.faint);
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.rotate(-Math.PI / 2);
      if (to - from > 16) pen.fillText(label, -(from === left ? top + 60 : bottom - 60), (from + to) / 2, 110);
      pen.restore();
    }
  };
}

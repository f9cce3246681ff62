import { html, nothing } from "lit";
import type { Formula } from "../../document/message.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { snapped } from "../../plot/axis.ts";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Grips, Layer } from "../../plot/picture.ts";
import { checkbox } from "../../ui/fields.ts";
import { equationCaption } from "../../views/equation.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { bowlCharts } from "./bowl.ts";
import { lineAcross, residualsLayer } from "./layers.ts";
import { fittedView } from "./line.ts";
import type { HandLine } from "./snapshot.ts";

class Comparison {
  showsBest = false;
}

const mayMove = (stage: Stage<HandLine>): boolean => stage.may("slope") && stage.may("intercept");

/** Two handles on the line. Moving one turns the line about the other. */
function handles(stage: Stage<HandLine>, { xAxis, yAxis }: Layout, [slope, intercept]: Point): Grips {
  const [min, max] = xAxis.domain;
  const xs = [0.2, 0.8].map((share) => snapped(xAxis, min + (max - min) * share));
  const heights = xs.map((x) => slope * x + intercept);
  const move = (handle: number, [, y]: Point, gesture: unknown): void => {
    const [x = 0, pivotX = 0, pivotY = 0] = [xs[handle], xs[1 - handle], heights[1 - handle]];
    const turned = Number(((y - pivotY) / (x - pivotX)).toPrecision(4));
    stage.edit(setParameters({ slope: turned, intercept: Number((pivotY - turned * pivotX).toPrecision(7)) }), gesture);
  };
  return {
    kind: "handle",
    xs,
    // A line that has left the plot leaves its handles at the edge.
    ys: heights.map((y) => Math.max(yAxis.domain[0], Math.min(yAxis.domain[1], y))),
    name: (handle) => stage.words.say("hand-line.handle", { number: handle + 1 }),
    move,
  };
}

function handlesLayer({ xs, ys }: Grips): Layer {
  return (pen, frame) => {
    for (const handle of [0, 1]) {
      const colour = frame.palette.classes[1] ?? frame.palette.ink;
      frame.disc(pen, [xs[handle] ?? 0, ys[handle] ?? 0], 8, css(frame.palette.paper), { colour, width: 3.5 });
    }
  };
}

function comparison(stage: Stage<HandLine>, best: Formula, floor: number): unknown {
  const { words } = stage;
  const memory = stage.memory(Comparison);
  const { mae, mse } = stage.findings?.scene.result.metrics.train ?? {};
  const toggle = (isOn: boolean): void => {
    memory.showsBest = isOn;
    stage.update();
  };
  return html`<div class="row spread"><span>${words.say("hand-line.errors", { mae, mse })}</span>
    ${
      stage.showsExtra("best-line") ? checkbox(words.say("hand-line.show-best"), memory.showsBest, toggle) : nothing
    }</div>
    ${
      memory.showsBest
        ? html`<p class="hint">${words.say("hand-line.best", { equation: best, mse: floor })}</p>`
        : nothing
    }`;
}

export const handLineView: View<HandLine> = {
  ...fittedView<HandLine>((stage, layout) => {
    const { bowl, best, path: [line] = [] } = stage.found?.snapshot ?? {};
    if (!bowl || !best || !line) return {};
    const look = stage.experiment.model.params?.residuals ?? "lines";
    const { showsBest } = stage.memory(Comparison);
    const bestLayer: Layer = (pen, frame) =>
      frame.line(pen, lineAcross(layout, [bowl.slope, bowl.intercept]), { colour: frame.palette.ink, dashes: [7, 5] });
    const grips = mayMove(stage) && stage.may("plot") ? [handles(stage, layout, line)] : [];
    return {
      ground: [
        ...(look === "lines" || look === "squares" ? [residualsLayer(stage, layout, look)] : []),
        ...(showsBest ? [bestLayer] : []),
      ],
      dependsOn: [showsBest],
      highlights: grips.map(handlesLayer),
      grips,
      caption: html`${equationCaption(stage)}${comparison(stage, best, bowl.floor)}`,
    };
  }),
  diagrams(stage) {
    if (!stage.memory(Comparison).showsBest) return [];
    const choose = ([slope, intercept]: Point): void => stage.edit(setParameters({ slope, intercept }));
    return bowlCharts(stage, mayMove(stage) ? choose : undefined, stage.words.say("bowl.click-line"));
  },
};

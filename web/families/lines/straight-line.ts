import { html } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import type { Axis } from "../../plot/axis.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Grips, Layer } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { equationCaption } from "../../views/equation.ts";
import { authoredRange } from "../../views/figure-settings.ts";
import { fixedLineKeys, fixedLinesLayer } from "../../views/fixed-lines.ts";
import type { Stage, View } from "../../views/stage.ts";
import type { StraightLine } from "./snapshot.ts";

const originLayer: Layer = (pen, frame) => {
  for (const axis of ["x", "y"] as const) frame.rule(pen, axis, 0, { colour: frame.palette.faint, width: 1 });
};

/** The line, and the step of 1 to the right that is being told, with its rise. */
function lineLayer({ words, step }: Stage<StraightLine>, [slope, intercept]: Point): Layer {
  return (pen, frame) => {
    const { ink, glow, paper } = frame.palette;
    const colour = classColour(frame.palette, 1);
    const at = (x: number): Point => [x, slope * x + intercept];
    const told = step?.args.x;
    const [from, to] = [at(Math.max(1, Number(told ?? 1)) - 1), at(Math.max(1, Number(told ?? 1)))];
    frame.line(pen, frame.parts.xAxis.domain.map(at), { colour, width: 3 });
    frame.line(pen, [from, [to[0], from[1]], to], { colour: ink, dashes: [4, 3] });
    for (const x of [0, 1]) frame.disc(pen, at(x), 6, css(paper), { colour, width: 3 });
    if (typeof told === "number") frame.disc(pen, at(told), 11, undefined, { colour: glow, width: 3.5 });
    const named = (name: string, value: number): string => words.mention({ formula: [name, "=", value] });
    const font = frame.font(13, 600);
    frame.caption(pen, named("m", slope), [frame.x(to[0]) + 36, frame.y((from[1] + to[1]) / 2)], ink, font);
    frame.caption(pen, named("b", intercept), [frame.x(0) - 38, frame.y(intercept) - Math.sign(slope) * 10], ink, font);
  };
}

/** The point at x = 0 sets the intercept, and the one at x = 1 the slope. */
function handles(stage: Stage<StraightLine>, [slope, intercept]: Point): Grips {
  const nameOf = (handle: number) => (handle === 0 ? "intercept" : "slope");
  return {
    kind: "handle",
    xs: [0, 1],
    ys: [intercept, intercept + slope],
    name: (handle) => stage.words.say(`parameter.${nameOf(handle)}`),
    move(handle, [, y], gesture) {
      const value = handle === 0 ? y : Number((y - intercept).toFixed(10));
      if (stage.may(nameOf(handle))) stage.edit(setParameters({ [nameOf(handle)]: value }), gesture);
    },
  };
}

export const straightLineView: View<StraightLine> = {
  picture(stage) {
    const { words, found } = stage;
    const line: Point | undefined = found && [found.params.slope, found.params.intercept];
    const axis = (name: "x" | "y"): Axis => ({ title: name, domain: authoredRange(stage, name) ?? [-6, 6] });
    const picture = plot({
      words,
      xAxis: axis("x"),
      yAxis: axis("y"),
      description: words.say("step.straight-line.equation", { equation: found?.snapshot.equation ?? "" }),
      ground: [],
      marks: [originLayer, fixedLinesLayer(stage)],
      dependsOn: [stage.attribute("lines")],
      highlights: line ? [lineLayer(stage, line)] : [],
      grips: line && stage.may("plot") ? [handles(stage, line)] : [],
    });
    return {
      figure: html`<div class="legend">${fixedLineKeys(stage)}</div>${picture}`,
      notes: equationCaption(stage),
    };
  },
};

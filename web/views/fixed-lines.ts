import { html } from "lit";
import { dashesOf, strokeKey } from "../plot/chart.ts";
import { classColour } from "../plot/palette.ts";
import type { Layer } from "../plot/picture.ts";
import { authoredLines } from "./figure-settings.ts";
import type { Stage } from "./stage.ts";

// The lines that the author has drawn into a plot.

/** The first two colours are those of the points and of the model's own line. */
const firstColour = 2;

export const fixedLinesLayer =
  (stage: Stage): Layer =>
  (pen, frame) => {
    authoredLines(stage).forEach(([slope, intercept], place) => {
      const stroke = { colour: classColour(frame.palette, firstColour + place), width: 2, dashes: dashesOf(place + 1) };
      frame.line(
        pen,
        frame.parts.xAxis.domain.map((x) => [x, slope * x + intercept]),
        stroke,
      );
    });
  };

export const fixedLineKeys = (stage: Stage): unknown[] =>
  authoredLines(stage).map(([slope, intercept], place) => {
    const equation = stage.words.mention({
      formula: ["y", "=", { label: slope }, "×", "x", "+", { label: intercept }],
    });
    return html`<span class="key">${strokeKey(firstColour + place, dashesOf(place + 1))}<span dir="ltr">${equation}</span></span>`;
  });

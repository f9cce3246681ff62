import { extent, max } from "d3-array";
import { html, nothing } from "lit";
import { roomyDomain } from "../../plot/axis.ts";
import { classColour } from "../../plot/palette.ts";
import type { Picture } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { plottableFeatures } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { choice } from "../../ui/fields.ts";
import { rowPredictions, truthOf } from "../../views/row-predictions.ts";
import type { Colouring } from "../../views/scatter/colouring.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { litRowsLayer, rowsLayer } from "../../views/scatter/point-layers.ts";
import { rowsInBox } from "../../views/scatter/selection.ts";
import type { Stage } from "../../views/stage.ts";

class ResidualAxis {
  /** A feature, or else the prediction. */
  feature: string | undefined;
}

const residuals = new WeakMap<object, Float64Array>();

function residualsOf(stage: Stage, scene: object, predictions: Float64Array): Float64Array {
  const truth = truthOf(stage) ?? [];
  const known = residuals.get(scene) ?? predictions.map((prediction, row) => (truth[row] ?? Number.NaN) - prediction);
  residuals.set(scene, known);
  return known;
}

/** What the model leaves unexplained. A good fit leaves a level band with no shape. */
export function residualPlot(state: WidgetState): unknown {
  const { words, experiment, findings } = state;
  const predictions = rowPredictions(state);
  if (!findings || !predictions) return nothing;
  const memory = state.memory(ResidualAxis);
  const features = plottableFeatures(experiment);
  const feature = features.find((name) => name === memory.feature);
  const dimension = feature === undefined ? undefined : new Dimension(state, feature);
  const layout = {
    x: dimension ?? { places: predictions },
    y: { places: residualsOf(state, findings.scene, predictions) },
  };
  const nameOf = (name: string | undefined): string =>
    name === undefined ? words.say("table.prediction") : words.label(name);
  const largest = max(layout.y.places, Math.abs) ?? 0;
  // What arithmetic leaves of an exact fit is no pattern.
  const reach = largest > 1e-9 * (max(predictions, Math.abs) ?? 0) ? largest : 1;
  const colouring: Colouring = {
    kind: "plain",
    ends: [0, 1],
    ofRows: new Uint8Array(predictions.length),
    colour: (_, palette) => classColour(palette, 0),
    shape: () => 0,
  };
  const labels = dimension?.labels?.map((label) => words.label(label));
  const picture: Picture = {
    words,
    xAxis: {
      title: nameOf(feature),
      labels,
      domain: labels ? [-0.5, labels.length - 0.5] : roomyDomain(...extent(layout.x.places)),
    },
    yAxis: { title: words.say("residuals.axis"), domain: roomyDomain(-reach, reach) },
    description: words.say("plot.shows", {
      count: predictions.length,
      x: nameOf(feature),
      y: words.say("residuals.axis"),
    }),
    ground: [],
    marks: [
      (pen, frame) => frame.rule(pen, "y", 0, { colour: frame.palette.ink }),
      rowsLayer(state, layout, colouring),
    ],
    dependsOn: [findings.scene, feature],
    highlights: [litRowsLayer(state, layout, colouring)],
    grips: [
      {
        kind: "row",
        xs: layout.x.places,
        ys: layout.y.places,
        name: (row) => words.say("plot.row", { row: { row } }),
        point: state.point,
        pick: (row) => state.open({ row }),
      },
    ],
    sweep: { shape: "box", over: (from, to) => state.light(from === to ? undefined : rowsInBox(layout, from, to)) },
  };
  const chooser = choice({
    label: words.say("plot.x-axis"),
    value: feature,
    options: [undefined, ...features],
    name: nameOf,
    choose(name) {
      memory.feature = name;
      state.update();
    },
  });
  return html`<div class="inline">${chooser}</div>${plot(picture, "small")}
    <p class="hint">${words.say("residuals.about")}</p>`;
}

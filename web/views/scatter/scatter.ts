import { count } from "d3-array";
import { html } from "lit";
import type { Grips, Layer, Picture } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { fixedLinesLayer } from "../fixed-lines.ts";
import type { Stage, View } from "../stage.ts";
import { colouringOf } from "./colouring.ts";
import { addPoint, queryGrips, rowGrips } from "./editing.ts";
import { axisChoosers, heldCaption, legend, mayAddPoints } from "./legend.ts";
import { curveLayer, regionsLayer } from "./map-layers.ts";
import { litRowsLayer, queriesLayer, rowsLayer } from "./point-layers.ts";
import { rowsInBox } from "./selection.ts";
import { type Layout, type LayoutStyle, layoutOf, mapPlanOf, Viewport } from "./viewport.ts";

/** What a family of models adds to the plot of the table. */
export interface Additions {
  /** Under the points; repainted when the findings or `dependsOn` change. */
  ground?: Layer[];
  dependsOn?: unknown[];
  highlights?: Layer[];
  grips?: Grips[];
  unitRatio?: number | undefined;
  /** With this, the pointer selects rows and changes none. */
  select?: ((rows: number[] | undefined) => void) | undefined;
  /** Shown under the plot. */
  caption?: unknown;
}

export interface ScatterStyle<Own> extends LayoutStyle {
  additions?(stage: Stage<Own>, layout: Layout): Additions;
}

function describe(stage: Stage, layout: Layout): string {
  const { words, experiment, findings } = stage;
  const { x, y } = layout;
  const { accuracy, mae } = findings?.scene.result.metrics.train ?? {};
  const sentences = [
    words.say("plot.shows", {
      count: experiment.filter ? count(x.places) : experiment.table.rows.length,
      x: { column: x.name },
      y: { column: y.name },
    }),
    accuracy === undefined ? "" : words.say("plot.shows-regions", { accuracy: words.percent(accuracy) }),
    typeof mae === "number"
      ? words.say("plot.shows-fit", { error: { amount: mae, unit: experiment.target ?? "" } })
      : "",
    heldCaption(stage, layout),
    stage.step ? words.tell(stage.step) : "",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A point cannot be put at a derived value. */
const addsPoints = (stage: Stage, { x, y }: Layout, { select }: Additions): boolean =>
  mayAddPoints(stage) && !select && ![x, y].some(({ column }) => stage.experiment.table.columns[column]?.derive);

function selecting(stage: Stage, layout: Layout, select: NonNullable<Additions["select"]>): Partial<Picture> {
  return {
    grips: [{ ...rowGrips(stage, layout), move: undefined, remove: undefined, pick: (row) => select([row]) }],
    hold: undefined,
    sweep: { shape: "box", over: (from, to) => select(from === to ? undefined : rowsInBox(layout, from, to)) },
  };
}

/** The rows over the model's regions, with nothing to work. */
export function regionsPicture(stage: Stage): Picture | undefined {
  const layout = layoutOf(stage, {});
  return layout && stage.findings?.map && { ...pictureOf(stage, layout, {}), grips: [], place: undefined };
}

function pictureOf(stage: Stage, layout: Layout, additions: Additions): Picture {
  const { findings, experiment } = stage;
  const colouring = colouringOf(stage, layout);
  const wanted = mapPlanOf(stage, layout).axes.map((axis) => axis.feature);
  const map = findings?.map?.axes.map((axis) => axis.feature).join() === wanted.join() ? findings.map : undefined;
  const isCurve = colouring.kind === "plain";
  const isAsked = findings?.overview.predicts ?? stage.model?.target !== "any";
  return {
    words: stage.words,
    xAxis: layout.xAxis,
    yAxis: layout.yAxis,
    unitRatio: additions.unitRatio,
    description: describe(stage, layout),
    ground: map && !isCurve ? [regionsLayer(map, colouring)] : [],
    marks: [
      ...(additions.ground ?? []),
      ...(map && isCurve ? [curveLayer(map)] : []),
      ...(layout.hasFirstAxes ? [fixedLinesLayer(stage)] : []),
      rowsLayer(stage, layout, colouring),
    ],
    dependsOn: [
      stage.attribute("lines"),
      experiment.table,
      layout.x.places,
      experiment.target,
      map,
      findings?.scene,
      ...(additions.dependsOn ?? []),
    ],
    highlights: [
      ...(additions.highlights ?? []),
      litRowsLayer(stage, layout, colouring),
      ...(isAsked ? [queriesLayer(stage, layout, colouring)] : []),
    ],
    grips: [...(additions.grips ?? []), ...(isAsked ? [queryGrips(stage, layout)] : []), rowGrips(stage, layout)],
    place: addsPoints(stage, layout, additions) ? (at) => addPoint(stage, layout, at) : undefined,
    hold: (isHeld) => {
      stage.memory(Viewport).isHeld = isHeld;
      stage.update();
    },
    ...(additions.select && selecting(stage, layout, additions.select)),
  };
}

/** The same view, with a small map for each part of the model. */
export function withInnerMaps<Own>(
  view: Pick<View<Own>, "picture" | "map">,
  cellCount: (stage: Stage<Own>) => number | undefined,
): Pick<View<Own>, "picture" | "map"> {
  return {
    picture: view.picture,
    map(stage) {
      const plan = view.map?.(stage);
      return plan && { ...plan, inner: cellCount(stage) };
    },
  };
}

/** The table's rows as points, over the model's regions or under its curve. */
export function scatterView<Own>(style: ScatterStyle<Own>): Required<Pick<View<Own>, "picture" | "map">> {
  return {
    map(stage) {
      const layout = layoutOf(stage, style);
      return layout && mapPlanOf(stage, layout);
    },
    picture(stage) {
      const layout = layoutOf(stage, style);
      if (!layout) return { figure: html`<p class="hint">${stage.words.say("plot.nothing")}</p>` };
      const additions = style.additions?.(stage, layout) ?? {};
      const keys = legend(stage, layout, colouringOf(stage, layout), addsPoints(stage, layout, additions));
      const figure = html`${keys}${plot(pictureOf(stage, layout, additions))}`;
      const notes = html`${additions.caption}
        <div class="row spread">${axisChoosers(stage, layout)}
          <p class="hint">${heldCaption(stage, layout)}
          <span class="on-screen">${
            addsPoints(stage, layout, additions)
              ? stage.words.say(matchMedia("(pointer: coarse)").matches ? "plot.hint-touch" : "plot.hint")
              : ""
          }</span></p>
        </div>`;
      return { figure, notes };
    },
  };
}

import { range } from "d3-array";
import { html, nothing } from "lit";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { replyOf, variedTrial } from "../../engine/study.ts";
import { chart, figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Grips, Layer } from "../../plot/picture.ts";
import { swatch } from "../../plot/shapes.ts";
import { button } from "../../ui/fields.ts";
import { drawingPicture } from "../../views/images/drawing-picture.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import { mapStrip } from "../../views/images/strips.ts";
import { predictionText } from "../../views/row-predictions.ts";
import type { Dimension } from "../../views/scatter/dimension.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { type Additions, scatterView } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { structureOf } from "../../views/structure.ts";
import { studyStatus } from "../../views/study-status.ts";
import type { Groups } from "./snapshot.ts";

/** Where a feature stands in a centre, which has a number for each label of a nominal feature. */
function placeOf({ findings }: Stage<Groups>, { feature }: Dimension): number {
  const widths = (findings?.overview.features ?? []).map(({ type, labels }) =>
    type === "nominal" ? labels.length : Number(type !== "text"),
  );
  return findings?.overview.features[feature]?.type === "nominal"
    ? -1
    : widths.slice(0, feature).reduce((sum, width) => sum + width, 0);
}

function additions(stage: Stage<Groups>, layout: Layout): Additions {
  const { centres = [], assignments = [] } = stage.found?.learned ?? {};
  const trail = stage.found?.snapshot?.trail ?? [];
  const [across, up] = [placeOf(stage, layout.x), placeOf(stage, layout.y)];
  const pointOf = (centre: number[] = []): Point => [centre[across] ?? Number.NaN, centre[up] ?? Number.NaN];
  const start = trail[0] ?? centres;

  const spokes: Layer = (pen, frame) => {
    for (const [row, group] of assignments.length <= 400 ? assignments.entries() : []) {
      if (group === null) continue;
      frame.line(pen, [pointOfRow(layout, row), pointOf(centres[group])], {
        colour: classColour(frame.palette, group),
        width: 1,
        opacity: 0.3,
      });
    }
  };
  const marks: Layer = (pen, frame) => {
    const { ink } = frame.palette;
    centres.forEach((centre, group) => {
      const colour = classColour(frame.palette, group);
      const [x, y] = pointOf(centre);
      frame.line(pen, [...trail.map((earlier) => pointOf(earlier[group])), [x, y]], { colour: ink, dashes: [3, 3] });
      frame.disc(pen, pointOf(start[group]), 8, undefined, { colour: ink, width: 2 });
      frame.disc(pen, [x, y], 11, css(colour), { colour: ink, width: 2 });
      frame.caption(pen, "+", [frame.x(x), frame.y(y)], ink, frame.font(16, 700));
      frame.caption(pen, predictionText(stage, group), [frame.x(x), frame.y(y) - 21], ink, frame.font(13, 700));
    });
  };
  const grips: Grips = {
    kind: "centre",
    xs: start.map((centre) => pointOf(centre)[0]),
    ys: start.map((centre) => pointOf(centre)[1]),
    name: (group) => stage.words.say("groups.start", { group: predictionText(stage, group) }),
    move(group, [x, y], gesture) {
      const moved = replaced(replaced(start[group] ?? [], up, y), across, x);
      stage.edit(setParameters({ k: start.length, centres: replaced(start, group, moved) }), gesture);
    },
  };
  const isFree = stage.may("plot") && stage.may("centres");
  const isGiven = [stage.experiment.model.params?.centres ?? []].flat().length > 0;
  const drawAgain = button({
    label: stage.words.say("groups.draw"),
    icon: "dice",
    press: () => stage.edit(setParameters({ centres: [] })),
  });
  return {
    ground: [spokes],
    highlights: [marks],
    grips: isFree ? [grips] : [],
    caption: isFree
      ? html`<div class="row spread tools"><p class="hint">${stage.words.say("groups.hint")}</p>
        ${isGiven ? drawAgain : nothing}</div>`
      : nothing,
  };
}

const groupNames = ({ experiment }: Stage<Groups>): string[] =>
  structureOf(experiment, "names", v.array(v.string())) ?? [];

function namesForm(stage: Stage<Groups>): unknown {
  const { words } = stage;
  const { sizes = [] } = stage.found?.learned ?? {};
  const names = sizes.map((_, group) => groupNames(stage)[group] ?? "");
  const lines = sizes.slice(0, 20).map((count, group) => {
    const label = words.say("groups.name", { number: group + 1 });
    const rename = (event: Event): void =>
      stage.edit(setParameters({ names: replaced(names, group, (event.target as HTMLInputElement).value.trim()) }));
    return html`<li class="row">${swatch(group)}<input type="text" dir="auto" size="14" aria-label=${label}
      placeholder=${label}
      .value=${names[group] ?? ""} ?disabled=${!stage.may("names")}
      @change=${rename} /><small>${words.say("groups.size", { count })}</small></li>`;
  });
  return stage.shows("names") ? figure(words.say("parameter.names"), html`<ul class="stack">${lines}</ul>`) : nothing;
}

const countsTried = ({ experiment }: Stage<Groups>): number[] =>
  range(1, Math.min(10, experiment.table.rows.length) + 1);

function elbowChart(stage: Stage<Groups>): unknown {
  const { words, findings } = stage;
  const ks = countsTried(stage);
  const study = stage.study("elbow");
  const choose = ([k]: Point): void => stage.edit(setParameters({ k: Math.max(1, Math.round(k)) }));
  return chart({
    words,
    title: words.say("groups.elbow"),
    x: { title: words.say("parameter.k"), isWhole: true },
    y: { title: words.say("groups.inertia") },
    series: [
      {
        look: "dotted-line",
        points: ks.map((k, index) => [k, replyOf(study.reports[index])?.losses?.at(-1)?.[1] ?? Number.NaN]),
      },
    ],
    rule: Number(findings?.overview.params.k),
    place: stage.may("k") ? choose : undefined,
    footer: studyStatus(words, study),
  });
}

function centrePictures(stage: Stage<Groups>): unknown {
  const images = new ImageFeature(stage);
  const maps = (stage.found?.learned.centres ?? []).map((centre, group) => ({
    ...images.size,
    values: images.pixelsAmong(centre, "place").map((grey) => 255 * grey),
    caption: predictionText(stage, group),
  }));
  return figure(stage.words.say("groups.centres"), mapStrip(maps));
}

const besidePicture: Omit<View<Groups>, "picture"> = {
  diagrams: (stage) => [elbowChart(stage), namesForm(stage)],
  studies: (stage) => ({
    elbow: countsTried(stage).map((k) => variedTrial(stage.experiment, { k, centres: [], names: [] })),
  }),
  groupNames,
  follow(_stage, edited) {
    const { k, centres } = edited.model.params ?? {};
    return Array.isArray(centres) && centres.length > 0 && typeof k === "number" && k !== centres.length
      ? setParameters({ centres: [] })(edited)
      : edited;
  },
};

export const groupsView: View<Groups> = {
  ...besidePicture,
  ...scatterView<Groups>({ additions }),
  ofImages: {
    ...besidePicture,
    picture: (stage) => drawingPicture(stage, { beside: centrePictures(stage), showsAlways: true }),
  },
};

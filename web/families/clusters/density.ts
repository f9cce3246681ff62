import { html, nothing } from "lit";
import type { Frame } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { type Additions, scatterView } from "../../views/scatter/scatter.ts";
import { type Layout, unitRatioOf } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { kMeansDiagram, kMeansStudy } from "./beside-k-means.ts";
import type { Density } from "./snapshot.ts";

const mostDiscs = 1500;

function additions(stage: Stage<Density>, layout: Layout): Additions {
  const { words, found, findings, step, pointed } = stage;
  if (!found) return {};
  const { coreRows, assignments, groups, noise } = found.learned;
  const unitRatio = unitRatioOf(stage, layout);
  // With more inputs than the plot has axes, a row inside a circle may still be out of reach.
  const isFlat = unitRatio !== undefined && findings?.overview.inputs.length === 2;
  const spread = findings?.overview.inputs.find(({ feature }) => feature === layout.x.feature)?.spread ?? 1;
  const radiusIn = (frame: Frame): number => frame.x(found.params.radius * spread) - frame.x(0);

  const neighbourhoods: Layer = (pen, frame) => {
    const radius = radiusIn(frame);
    // One path for each group, so that its discs do not darken each other.
    const paths = new Map<number, Path2D>();
    for (const row of coreRows.length > mostDiscs ? [] : coreRows) {
      const [group, [x, y]] = [assignments[row] ?? 0, pointOfRow(layout, row)];
      const path = paths.get(group) ?? new Path2D();
      path.moveTo(frame.x(x) + radius, frame.y(y));
      path.arc(frame.x(x), frame.y(y), radius, 0, 2 * Math.PI);
      paths.set(group, path);
    }
    for (const [group, path] of paths) {
      pen.fillStyle = css(classColour(frame.palette, group), 0.17);
      pen.fill(path);
    }
  };
  const reach: Layer = (pen, frame) => {
    const row = pointed ?? Object(step?.args.row).row;
    if (typeof row === "number")
      frame.disc(pen, pointOfRow(layout, row), radiusIn(frame), undefined, { colour: frame.palette.ink, width: 2 });
  };
  return {
    unitRatio,
    ground: isFlat ? [neighbourhoods] : [],
    highlights: isFlat ? [reach] : [],
    caption: html`<p class="hint">${stage.isAtRest ? words.say("density.tally", { groups, noise }) : nothing}
      ${isFlat ? words.say("density.hint") : nothing}</p>`,
  };
}

export const densityView: View<Density> = {
  ...scatterView<Density>({ additions }),
  diagrams: (stage) => [kMeansDiagram(stage)],
  studies: kMeansStudy,
};

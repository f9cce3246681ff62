import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import type { Overview } from "../../engine/protocol.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Grips, Layer } from "../../plot/picture.ts";
import { button, sentence } from "../../ui/fields.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import type { Additions } from "../../views/scatter/scatter.ts";
import { type Layout, unitRatioOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import type { Components } from "./snapshot.ts";

const mostFeet = 400;
const degree = Math.PI / 180;

/** The plot's two features, as scaled inputs whose origin is their mean. */
class Plane {
  readonly places: number[];
  readonly inputs: Overview["inputs"];
  readonly #centre: number[];

  constructor({ findings, found }: Stage<Components>, { x, y }: Layout) {
    const all = findings?.overview.inputs ?? [];
    this.places = [x, y].map(({ feature, labels }) =>
      labels ? -1 : all.findIndex((input) => input.feature === feature),
    );
    this.inputs = this.places.flatMap((place) => all[place] ?? []);
    this.#centre = this.inputs.map(
      ({ offset, spread }, axis) => offset + spread * (found?.learned.means[this.places[axis] ?? 0] ?? 0),
    );
  }

  pointAt(scaled: readonly number[], length = 1): Point {
    const along = (axis: number): number =>
      (this.#centre[axis] ?? 0) + (this.inputs[axis]?.spread ?? 1) * (scaled[axis] ?? 0) * length;
    return [along(0), along(1)];
  }

  scaled(point: Point): Point {
    const along = (axis: 0 | 1): number => (point[axis] - (this.#centre[axis] ?? 0)) / (this.inputs[axis]?.spread ?? 1);
    return [along(0), along(1)];
  }
}

function drawFoot(pen: CanvasRenderingContext2D, frame: Frame, from: Point, to: Point): void {
  frame.line(pen, [from, to], { colour: frame.palette.fault, width: 1, opacity: 0.45 });
  frame.disc(pen, to, 2.5, css(frame.palette.ink, 0.8));
}

function byHand(stage: Stage<Components>, layout: Layout, plane: Plane, angle: number): Additions {
  const { words, found } = stage;
  const direction: Point = [Math.cos(angle * degree), Math.sin(angle * degree)];
  const rows = found?.snapshot.rows ?? [];
  const reach = Math.max(...rows.map(({ row }) => Math.hypot(...plane.scaled(pointOfRow(layout, row))) || 0)) || 1;
  const ends = [-0.6, 0.6].map((share) => plane.pointAt(direction, share * reach));
  const line: Layer = (pen, frame) => {
    frame.line(
      pen,
      [-9, 9].map((times) => plane.pointAt(direction, times * reach)),
      { colour: frame.palette.ink, width: 2 },
    );
    for (const { row } of rows.length > mostFeet ? [] : rows) {
      const [across, up] = plane.scaled(pointOfRow(layout, row));
      drawFoot(
        pen,
        frame,
        pointOfRow(layout, row),
        plane.pointAt(direction, across * direction[0] + up * direction[1]),
      );
    }
  };
  const handles: Layer = (pen, frame) => {
    for (const end of ends) frame.disc(pen, end, 10, css(frame.palette.glow), { colour: frame.palette.ink, width: 2 });
  };
  const grips: Grips = {
    kind: "handle",
    xs: ends.map(([across]) => across),
    ys: ends.map(([, up]) => up),
    name: () => words.say("parameter.angle"),
    move(_, to, gesture) {
      const [across, up] = plane.scaled(to);
      stage.edit(setParameters({ angle: (Math.round(Math.atan2(up, across) / degree + 450) % 180) - 90 }), gesture);
    },
  };
  const isFree = stage.may("plot") && stage.may("angle");
  const sum = found?.snapshot.handSum;
  const show = button({ label: words.say("pca.show"), press: () => stage.edit(setParameters({ angle: null })) });
  return {
    ground: [line],
    dependsOn: [angle],
    highlights: isFree ? [handles] : [],
    grips: isFree ? [grips] : [],
    caption: html`<div class="row spread tools">
      <p role="status">${sum ? sentence(words, { code: "pca.kept", args: { sum } }) : nothing}</p>
      ${isFree && stage.showsExtra("best-line") ? show : nothing}</div>`,
  };
}

/** Each component as an arrow of two deviations, and where the kept ones put each row back. */
function componentsLayer({ words, found, findings }: Stage<Components>, layout: Layout, plane: Plane): Layer {
  return (pen, frame) => {
    const { components = [], variances = [] } = found?.learned ?? {};
    const rows = found?.snapshot.rows ?? [];
    const isExact = components.length === findings?.overview.inputs.length;
    for (const { row, rebuilt } of isExact || rows.length > mostFeet ? [] : rows) {
      const [across = Number.NaN, up = Number.NaN] = plane.places.map((place) => rebuilt[place]);
      drawFoot(pen, frame, pointOfRow(layout, row), [across, up]);
    }
    components.slice(0, 3).forEach((component, number) => {
      const tip = plane.pointAt(
        plane.inputs.map(({ place }) => component[place] ?? 0),
        2 * Math.sqrt(variances[number] ?? 0),
      );
      frame.line(pen, [plane.pointAt([0, 0]), tip], { colour: classColour(frame.palette, 1), width: 3.5 });
      frame.disc(pen, tip, 9, css(frame.palette.paper), { colour: classColour(frame.palette, 1), width: 2 });
      frame.caption(
        pen,
        words.number(number + 1),
        [frame.x(tip[0]), frame.y(tip[1])],
        frame.palette.ink,
        frame.font(12, 700),
      );
    });
  };
}

export const handAngle = ({ experiment }: Stage): number | undefined => {
  const { angle } = experiment.model.params ?? {};
  return typeof angle === "number" ? angle : undefined;
};

/** The components, or the learner's own line, in the plot of two features. */
export function amongFeatures(stage: Stage<Components>, layout: Layout): Additions {
  const { words } = stage;
  const plane = new Plane(stage, layout);
  if (plane.inputs.length < 2) return {};
  const unitRatio = unitRatioOf(stage, layout);
  const angle = handAngle(stage);
  // The line lies among the first two inputs.
  const canTurn = plane.places.join() === "0,1";
  if (angle !== undefined && canTurn) return { ...byHand(stage, layout, plane, angle), unitRatio };
  const turn = button({ label: words.say("pca.by-hand"), press: () => stage.edit(setParameters({ angle: 0 })) });
  return {
    unitRatio,
    highlights: [componentsLayer(stage, layout, plane)],
    caption: html`<div class="row spread tools"><p class="hint">${words.say("pca.hint")}</p>
      ${canTurn && stage.may("angle") ? turn : nothing}</div>`,
  };
}

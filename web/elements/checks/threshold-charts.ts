import { least, max } from "d3-array";
import { html, nothing } from "lit";
import type { Curves, Scores } from "../../engine/protocol.ts";
import type { Domain } from "../../plot/axis.ts";
import { chart, figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Layer, Picture, Sweep } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { swatch } from "../../plot/shapes.ts";
import type { Stage } from "../../views/stage.ts";
import { classesOf, setThreshold, thresholdOf } from "../panes/decision-controls.ts";

const unit: Domain = [-0.03, 1.03];

type CurvePoint = NonNullable<Curves["points"]>[number];

/** What all classes but yes are called together. */
export function otherName(stage: Stage, yes: number): string {
  const classes = classesOf(stage);
  return classes.length === 2 ? stage.words.label(classes[1 - yes]) : stage.words.say("threshold.others");
}

/** A drag along an axis of chances sets the threshold. */
const thresholdSweep = (stage: Stage): Sweep | undefined =>
  stage.may("threshold")
    ? {
        over: (_, [chance], gesture) =>
          setThreshold(stage, Math.round(100 * Math.max(0, Math.min(1, chance))) / 100, gesture),
      }
    : undefined;

const dotAt =
  (point: Point): Layer =>
  (pen, frame) =>
    frame.disc(pen, point, 6, css(frame.palette.glow), { colour: frame.palette.ink, width: 1.5 });

/** The yes rows stand on the axis and the others hang from it. Each side has its own scale, or a rare class would vanish. */
export function chancesChart(stage: Stage, { bins }: Curves, yes: number): unknown {
  const { words } = stage;
  if (!bins) return nothing;
  const classes = classesOf(stage);
  const threshold = thresholdOf(stage) ?? Number.NaN;
  const barsOf =
    (counts: number[], side: 1 | -1, colour: number | undefined): Layer =>
    (pen, frame) => {
      const tallest = max(counts) || 1;
      const fill = colour === undefined ? frame.palette.faint : classColour(frame.palette, colour);
      counts.forEach((count, bin) => {
        if (count === 0) return;
        const [left, right] = [frame.x(bin / counts.length), frame.x((bin + 1) / counts.length)];
        const height = side * Math.max(2, ((frame.y(0) - frame.y(0.8)) * count) / tallest);
        pen.fillStyle = css(fill);
        pen.fillRect(left + 0.5, frame.y(0), right - left - 1, -height);
        if (count === tallest && counts.indexOf(count) === bin)
          frame.caption(
            pen,
            words.number(count),
            [(left + right) / 2, frame.y(side * 0.9)],
            frame.palette.faint,
            frame.font(11),
          );
      });
    };
  const handle: Layer = (pen, frame) => {
    pen.fillStyle = css(frame.palette.glow, 0.14);
    pen.fillRect(frame.x(threshold), frame.top, frame.right - frame.x(threshold), frame.bottom - frame.top);
    frame.rule(pen, "x", threshold, { colour: frame.palette.ink, width: 2 });
    dotAt([threshold, 0])(pen, frame);
  };
  const positive = { label: classes[yes] };
  const otherColour = classes.length === 2 ? 1 - yes : undefined;
  const picture: Picture = {
    words,
    xAxis: { title: words.say("threshold.chance-of", { class: positive }), domain: unit },
    yAxis: { title: words.say("threshold.rows"), domain: [-1, 1], labels: [] },
    description: words.say("threshold.chances-summary", { class: positive, threshold: { label: thresholdOf(stage) } }),
    ground: [],
    marks: [barsOf(bins.yes, 1, yes), barsOf(bins.no, -1, otherColour)],
    dependsOn: [String([bins.yes, bins.no, yes])],
    highlights: [handle],
    grips: [],
    sweep: thresholdSweep(stage),
  };
  const keys = html`<div class="legend"><span class="key">${swatch(yes)}${words.label(classes[yes])} ↑</span>
    <span class="key">${swatch(otherColour ?? 0, "solid", otherColour === undefined ? "var(--faint)" : undefined)}${otherName(stage, yes)}
    ↓</span></div>`;
  return figure(
    words.say(stage.may("threshold") ? "threshold.drag" : "threshold.chances"),
    html`${keys}${plot(picture, "small")}`,
  );
}

/** The ROC curve and the precision–recall curve. A click on either takes the nearest threshold. */
export function tradeOffCharts(stage: Stage, { points }: Curves, scores: Scores, yes: number): unknown {
  const { words } = stage;
  if (!points) return nothing;
  const now = {
    recall: scores.recall?.[yes],
    precision: scores.precision?.[yes],
    falsePositiveRate: scores.falsePositiveRate,
  };
  const share = ((scores.truePositives ?? 0) + (scores.falseNegatives ?? 0)) / scores.count;
  const curveOf = (title: string, across: keyof typeof now, up: keyof typeof now, blind: Point[]): unknown => {
    const placeOf = (point: Partial<Record<keyof typeof now, number | null>>): Point => [
      point[across] ?? Number.NaN,
      point[up] ?? Number.NaN,
    ];
    const pick = ([x, y]: Point, gesture: unknown): void => {
      const nearest = least(points, (point: CurvePoint) => Math.hypot(placeOf(point)[0] - x, placeOf(point)[1] - y));
      // Rounded down, so that the row at this very chance still reaches it.
      if (nearest) setThreshold(stage, Number((Math.floor(nearest.threshold * 1e4) / 1e4).toFixed(4)), gesture);
    };
    const [x, y] = [across, up].map((measure) => words.say(`score.${measure}`));
    return chart({
      words,
      title,
      x: { title: x ?? "", domain: unit },
      y: { title: y ?? "", domain: unit },
      series: [{ points: points.map(placeOf), look: "curve" }],
      summary: words.say("plot.position", {
        name: words.say("setting.threshold"),
        x: `${x} ${words.percent(now[across])}`,
        y: `${y} ${words.percent(now[up])}`,
      }),
      ground: (pen, frame) => frame.line(pen, blind, { colour: frame.palette.faint, width: 1, dashes: [4, 4] }),
      facts: blind,
      highlight: dotAt(placeOf(now)),
      sweep: stage.may("threshold") ? { over: (_, to, gesture) => pick(to, gesture) } : undefined,
    });
  };
  return [
    curveOf(words.say("threshold.roc"), "falsePositiveRate", "recall", [
      [0, 0],
      [1, 1],
    ]),
    curveOf(words.say("threshold.precision-recall"), "recall", "precision", [
      [0, share],
      [1, share],
    ]),
  ];
}

export function costChart(stage: Stage, { points }: Curves, { cost = 0 }: Scores): unknown {
  const { words } = stage;
  if (!points) return nothing;
  // A cost holds from its own threshold down to the next.
  const stairs = points
    .flatMap(({ threshold, cost: own }, place): Point[] => [
      [threshold, own],
      [points[place + 1]?.threshold ?? 0, own],
    ])
    .reverse();
  // Saying yes to all can cost so much that the valley would be flat beside it.
  const tallest = Math.min(max(points, (point) => point.cost) ?? 0, Math.max(cost, 2 * (points[0]?.cost ?? 0)));
  return chart({
    words,
    title: words.say("threshold.cost-curve"),
    x: { title: words.say("setting.threshold"), domain: unit },
    y: { title: words.say("score.cost"), domain: [0, 1.08 * tallest || 1] },
    series: [{ points: stairs, look: "curve" }],
    summary: words.say("plot.position", {
      name: words.say("setting.threshold"),
      x: words.number(thresholdOf(stage)),
      y: `${words.say("score.cost")} ${words.number(cost)}`,
    }),
    highlight: dotAt([thresholdOf(stage) ?? Number.NaN, cost]),
    sweep: thresholdSweep(stage),
  });
}

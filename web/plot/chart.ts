import { extent } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../i18n/words.ts";
import { type Axis, type Domain, roomyDomain } from "./axis.ts";
import type { Frame, Point } from "./frame.ts";
import { classColour, css } from "./palette.ts";
import type { Layer, Sweep } from "./picture.ts";
import { plot } from "./plot.ts";
import { classColourVariable } from "./shapes.ts";

export interface Series {
  name?: string | undefined;
  /** The class whose colour it has, if not that of its own place. */
  colour?: number;
  points: readonly Point[];
  look?: "line" | "curve" | "dotted-line" | "bars";
}

export interface ChartAxis extends Omit<Axis, "domain"> {
  /** Left out, it fits the series. */
  domain?: Domain | undefined;
}

export interface Chart {
  words: Words;
  title: string;
  x: ChartAxis;
  y: ChartAxis;
  series: Series[];
  /** Where along x the learner is now. */
  rule?: number | undefined;
  /** Drawn under the series, from what `facts` holds. */
  ground?: Layer;
  facts?: unknown;
  /** In words, for a chart whose series do not say it all. */
  summary?: string;
  place?: ((at: Point) => void) | undefined;
  sweep?: Sweep | undefined;
  /** Drawn over the series at every change. */
  highlight?: Layer;
  /** Shown over the chart, and under it. */
  header?: unknown;
  footer?: unknown;
}

/** Series differ by dashes as well as by colour. */
const dashes = [[], [7, 4], [2, 3], [10, 3, 2, 3], [4, 4]];

export const dashesOf = (series: number): number[] => dashes[series % dashes.length] ?? [];

export const strokeKey = (colour: number, pattern: number[]): TemplateResult =>
  html`<svg class="stroke" viewBox="0 0 24 4" aria-hidden="true" .style=${`color:${classColourVariable(colour)}`}>
    <path d="M0 2h24" stroke-dasharray=${pattern.join(" ")}></path></svg>`;

const along = ({ isLogarithmic }: ChartAxis, value: number): number => (isLogarithmic ? Math.log10(value) : value);

function fitted(axis: ChartAxis, values: number[], startsAtZero: boolean): Axis {
  const [min = 0, max = 1] = extent(values.filter(Number.isFinite));
  if (axis.isLogarithmic)
    return { ...axis, domain: axis.domain ?? [Math.floor(min) - 0.05, Math.max(Math.ceil(max), min + 1) + 0.05] };
  const room = axis.isWhole ? Math.max(0.6, (max - min) * 0.02) : 0;
  const domain: Domain =
    startsAtZero && min >= 0
      ? [0, roomyDomain(0, max)[1]]
      : room
        ? [min - room, max + room]
        : roomyDomain(min, max, 0.03);
  return { ...axis, domain: axis.domain ?? domain };
}

function drawSeries(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  { points, look, colour: own }: Series,
  index: number,
): void {
  const colour = classColour(frame.palette, own ?? index);
  if (look === "bars") {
    const width = Math.max(1, 0.7 * (frame.x(1) - frame.x(0)));
    pen.fillStyle = css(colour);
    for (const [x, y] of points) pen.fillRect(frame.x(x) - width / 2, frame.y(y), width, frame.y(0) - frame.y(y));
    return;
  }
  frame.line(pen, points, { colour, width: 2, dashes: dashesOf(index) });
  if (look === "curve") return;
  for (const point of look === "dotted-line" ? points : points.slice(-1)) frame.disc(pen, point, 3.5, css(colour));
}

function describe({ words, title, x, y, series, summary }: Chart): string {
  const courses = series.flatMap(({ name, points }) => {
    const known = points.filter(([, value]) => Number.isFinite(value));
    const [first, last] = [known[0], known.at(-1)];
    if (!first || !last) return [];
    const lowest = known.reduce((low, point) => (point[1] < low[1] ? point : low));
    return words.say("chart.course", {
      name: name ?? y.title,
      first: first[1],
      last: last[1],
      lowest: lowest[1],
      axis: x.title,
      at: lowest[0],
    });
  });
  return [`${title}.`, ...(summary ? [summary] : courses)].join(" ");
}

/** Whether some values span so many powers of ten that only a logarithmic axis shows them all. */
export function spansPowers(series: Series[]): boolean {
  const [min = 0, max = 0] = extent(series.flatMap(({ points }) => points.map(([, value]) => value)));
  return min > 0 && max > 200 * min;
}

export function figure(title: string, content: unknown, width: "narrow" | "wide" = "narrow"): TemplateResult {
  return html`<figure class="diagram ${width}"><figcaption class="title">${title}</figcaption>${content}</figure>`;
}

export function chart(spec: Chart): TemplateResult {
  const { words, title, x, y, rule, ground, facts, place, sweep, highlight, header, footer } = spec;
  const series = spec.series.map((each) => ({
    ...each,
    points: each.points.map(([across, up]): Point => [along(x, across), along(y, up ?? Number.NaN)]),
  }));
  const all = series.flatMap(({ points }) => points);
  const yAxis = fitted(
    y,
    all.map(([, up]) => up),
    true,
  );
  const ruleLayer: Layer = (pen, frame) =>
    frame.rule(pen, "x", along(x, rule ?? Number.NaN), { colour: frame.palette.glow, width: 3 });
  const keys = series.map(({ name, colour }, index) =>
    name === undefined ? nothing : html`<span class="key">${strokeKey(colour ?? index, dashesOf(index))}${name}</span>`,
  );
  const picture = plot(
    {
      words,
      xAxis: fitted(
        x,
        all.map(([across]) => across),
        false,
      ),
      yAxis,
      description: describe(spec),
      ground: ground ? [ground] : [],
      marks: [
        ruleLayer,
        ...series.map(
          (each, index): Layer =>
            (pen, frame) =>
              drawSeries(pen, frame, each, index),
        ),
      ],
      dependsOn: [JSON.stringify([series, rule, facts])],
      highlights: highlight ? [highlight] : [],
      sweep,
      grips: [],
      place: place && (([across, up]) => place([x.isLogarithmic ? 10 ** across : across, up])),
    },
    "small",
  );
  return figure(title, html`${header}<div class="legend">${keys}</div>${picture}${footer}`);
}

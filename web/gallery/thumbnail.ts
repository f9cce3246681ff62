import { extent, group, range } from "d3-array";
import { columnIndex, featureNames, labelPositionsOf, numbersOf } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf } from "../engine/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import { Session } from "../engine/session.ts";
import { type Domain, roomyDomain } from "../plot/axis.ts";
import { openExperiment } from "../table/open-experiment.ts";

// A small picture of an experiment, made when a site is built. It has no ground, so it suits light and dark pages.

const [width, height] = [120, 80];
const mostPoints = 200;
const colours = ["#2f8fd0", "#e07020", "#12a47c", "#cc79a7", "#e69f00", "#56b4e9", "#9a8a20", "#8a909c"];

const styles = `${colours.map((colour, index) => `.c${index}{color:${colour}}`).join("")}
svg{color:#8a909c}*{fill:currentColor}.line{fill:none;stroke:currentColor;stroke-linejoin:round}
text{font-family:monospace;text-anchor:middle}`;

const svgOf = (shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><style>${styles}</style>${shapes}</svg>`;

const classOf = (value: number): string => `c${value % colours.length}`;
const along = ([min, max]: Domain, value: number, length: number): number =>
  Math.round((10 * length * (value - min)) / (max - min)) / 10;

/** A rectangle for each run of cells with one class. */
function regions(cells: Float64Array): string {
  const runs: { value: number; path: string }[] = [];
  for (let line = 0; line < height; line++) {
    for (let [from, to] = [0, 1]; to <= width; to++) {
      const value = cells[line * width + from] as number;
      if (to < width && cells[line * width + to] === value) continue;
      if (Number.isFinite(value)) runs.push({ value, path: `M${from} ${height - line}h${to - from}v-1H${from}` });
      from = to;
    }
  }
  return [...group(runs, ({ value }) => value)]
    .map(
      ([value, own]) => `<path class="${classOf(value)}" opacity=".25" d="${own.map(({ path }) => path).join("")}"/>`,
    )
    .join("");
}

function curve(cells: Float64Array, domain: Domain): string {
  const points = range(width).map((cell) => [cell, height - along(domain, cells[cell] as number, height)]);
  return `<polyline class="line c1" stroke-width="1.6" points="${points.filter(([, y]) => Number.isFinite(y)).join(" ")}"/>`;
}

function dots(xs: Float64Array, ys: Float64Array, domains: Domain[], classes: ArrayLike<number | null>): string {
  const [across = [0, 1], up = [0, 1]] = domains;
  const rows = range(0, xs.length, Math.ceil(xs.length / mostPoints)).filter((row) =>
    Number.isFinite((xs[row] as number) + (ys[row] as number)),
  );
  const dot = (row: number): string =>
    `M${along(across, xs[row] as number, width)} ${height - along(up, ys[row] as number, height)}h0`;
  return [...group(rows, (row) => classes[row] || 0)]
    .map(
      ([value, own]) =>
        `<path class="line ${classOf(value)}" stroke-linecap="round" stroke-width="${rows.length > 40 ? 2.4 : 4}" d="${own.map(dot).join("")}"/>`,
    )
    .join("");
}

async function plotOf(session: Session, experiment: Experiment): Promise<string> {
  const { table, target } = experiment;
  const { overview, result } = await session.run(experiment);
  const isCurve = overview.target?.type === "number";
  const features = featureNames(experiment);
  const plotted = features
    .filter((name) => table.columns[columnIndex(table, name)]?.type === "number")
    .slice(0, isCurve ? 1 : 2);
  const [xs, ys] = [...plotted, ...(isCurve ? [target] : [])].map((name) => numbersOf(table, columnIndex(table, name)));
  if (!xs || !ys) return "";
  const domains = [xs, ys].map((values) => roomyDomain(...extent(values)));
  const axes = plotted.map((name, place) => {
    const [from = 0, to = 1] = domains[place] ?? [];
    return { feature: features.indexOf(name), from, to, count: place === 0 ? width : height };
  });
  const { bulk } = await session.ask("map", { axes, held: features.map(() => null) });
  const classes = isCurve
    ? []
    : overview.target
      ? labelPositionsOf(table, columnIndex(table, target))
      : result.learned.assignments;
  const model = bulk.length === 0 ? "" : isCurve ? curve(bulk, domains[1] as Domain) : regions(bulk);
  return model + dots(xs, ys, domains, classes ?? []);
}

/** As SVG: the sketch for its name or its view, or else its rows with the model's regions or curve. None where there is nothing to plot. */
export async function thumbnailOf(
  engine: Engine,
  document: unknown,
  sketches: Record<string, string>,
  name = "",
): Promise<string | undefined> {
  const { tidied } = openExperiment(document);
  const session = new Session(engine);
  const shapes =
    sketches[name] ??
    sketches[modelOf(tidied)?.view ?? ""] ??
    (await plotOf(session, tidied).finally(() => session.close()));
  return shapes ? svgOf(shapes) : undefined;
}

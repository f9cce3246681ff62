import { extent } from "d3-array";
import { columnNamed, featureNames, isOpenEnded } from "../../document/columns.ts";
import type { MapPlan } from "../../engine/prediction-map.ts";
import { type Axis, type Domain, roomyDomain } from "../../plot/axis.ts";
import { isImported } from "../../table/columns/follow.ts";
import { authoredRange } from "../figure-settings.ts";
import { hasClasses } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";
import { Dimension } from "./dimension.ts";

export interface Layout {
  x: Dimension;
  y: Dimension;
  xAxis: Axis;
  yAxis: Axis;
  /** The features that are on neither axis. */
  others: Dimension[];
  target: Dimension | undefined;
  /** Whether these are the axes that the author's lines and ranges were meant for. */
  hasFirstAxes: boolean;
}

/** All that is needed to draw the rows. */
export interface Placement {
  x: { places: Float64Array };
  y: { places: Float64Array };
  target?: Dimension | undefined;
}

export interface LayoutStyle {
  /** A number target goes on the upright axis even where there are several features. */
  prefersCurve?: boolean;
  featuresOnly?: boolean;
  /** A target colours the rows, although the model does not see it. */
  showsTarget?: boolean;
  /** Room around the data, as a share of its range. */
  margin?: number;
}

/** Along the target, these are the predictions. */
export const placesOfQueries = (stage: Stage, dimension: Dimension): number[] =>
  (stage.experiment.queries ?? []).map((_, query) => dimension.ofQuery(stage, query));

/** The learner's choice of axes, and their ranges, which keep still for as long as the data fits them. */
export class Viewport {
  chosen: { x?: string; y?: string } = {};
  isHeld = false;
  readonly #domains = new Map<string, Domain>();

  domainOf(stage: Stage, dimension: Dimension, margin: number | undefined): Domain {
    if (dimension.labels) return [-0.5, Math.max(1, dimension.labels.length) - 0.5];
    const old = this.#domains.get(dimension.name);
    if (old && this.isHeld) return old;
    const queries = placesOfQueries(stage, dimension);
    const [min, max] = extent([...extent(dimension.places), ...queries].filter((end) => end !== undefined));
    const wanted = roomyDomain(min, max, margin);
    const stillFits =
      old && old[0] < (min ?? 0) && (max ?? 0) < old[1] && old[1] - old[0] < 3 * (wanted[1] - wanted[0]);
    // A table that is being clicked together keeps its empty ground.
    const domain =
      old &&
      (stillFits ||
        min === undefined ||
        (stage.experiment.table.rows.length < 6 && old[0] <= min && (max ?? 0) <= old[1]))
        ? old
        : wanted;
    this.#domains.set(dimension.name, domain);
    return domain;
  }
}

export function axisOptions(stage: Stage, featuresOnly = false): { x: string[]; y: string[] } {
  const { table, target } = stage.experiment;
  const features = featureNames(stage.experiment).filter(
    (name) => name !== target && !isOpenEnded(columnNamed(table, name)?.type ?? "text"),
  );
  const offersTarget =
    !featuresOnly &&
    columnNamed(table, target) &&
    stage.model?.target !== "none" &&
    (!hasClasses(stage) || features.length < 2 || stage.model?.target === "any");
  return { x: features, y: offersTarget && target !== undefined ? [...features, target] : features };
}

export function layoutOf(
  stage: Stage,
  { prefersCurve, featuresOnly, showsTarget, margin }: LayoutStyle,
): Layout | undefined {
  const { experiment, words } = stage;
  const viewport = stage.memory(Viewport);
  const options = axisOptions(stage, featuresOnly);
  const numbersFirst = [
    ...options.x.filter((name) => columnNamed(experiment.table, name)?.type === "number"),
    ...options.x,
  ];
  const firstOf = (names: (string | null | undefined)[], legal: string[]) =>
    names.find((name): name is string => legal.includes(name as string));
  const namesWith = (chosen: Viewport["chosen"]): (string | undefined)[] => {
    const across = firstOf([chosen.x, stage.attribute("x-axis"), ...numbersFirst], options.x);
    const wanted = [
      chosen.y,
      stage.attribute("y-axis"),
      prefersCurve ? experiment.target : null,
      ...numbersFirst,
      experiment.target,
    ];
    return [
      across,
      firstOf(
        wanted,
        options.y.filter((name) => name !== across),
      ),
    ];
  };
  const [xName, yName] = namesWith(viewport.chosen);
  if (xName === undefined) return undefined;

  const x = new Dimension(stage, xName);
  // One feature and no target: the points lie along the diagonal.
  const y = new Dimension(stage, yName ?? xName);
  // A learner's own table is not the one that the author set the figure up for.
  const [firstX, firstY] = isImported(experiment) ? [] : namesWith({});
  const first = { x: firstX, y: firstY };
  const axisOf = (dimension: Dimension, axis: "x" | "y"): Axis => ({
    title: words.label(dimension.name),
    domain:
      (dimension.name === first[axis] && authoredRange(stage, axis)) || viewport.domainOf(stage, dimension, margin),
    labels: dimension.labels?.map((label) => words.label(label)),
  });
  const hasTarget = (showsTarget || stage.model?.target !== "none") && columnNamed(experiment.table, experiment.target);
  return {
    x,
    y,
    xAxis: axisOf(x, "x"),
    yAxis: axisOf(y, "y"),
    hasFirstAxes: x.name === first.x && y.name === first.y,
    others: options.x.filter((name) => name !== x.name && name !== y.name).map((name) => new Dimension(stage, name)),
    target: hasTarget ? new Dimension(stage, hasTarget.name) : undefined,
  };
}

/** Other features are held where the open prediction has them, so that the ground under its mark is its answer. */
export function mapPlanOf(stage: Stage, { x, y, xAxis, yAxis, others }: Layout): MapPlan {
  const held: MapPlan["held"] = featureNames(stage.experiment).map(() => null);
  for (const other of others) {
    const position = other.ofProbe(stage);
    held[other.feature] = Number.isNaN(position) ? null : position;
  }
  const axes = [{ feature: x.feature, from: xAxis.domain[0], to: xAxis.domain[1] }];
  if (y.feature >= 0 && y.feature !== x.feature)
    axes.push({ feature: y.feature, from: yAxis.domain[0], to: yAxis.domain[1] });
  return { axes, held };
}

/** For a picture in which the model's own distances look true. */
export function unitRatioOf({ findings }: Stage, { x, y }: Layout): number | undefined {
  const spreadOf = ({ feature }: Dimension): number | undefined =>
    findings?.overview.inputs.find((input) => input.feature === feature)?.spread;
  const [across, up] = [spreadOf(x), spreadOf(y)];
  return across && up && !x.labels && !y.labels ? up / across : undefined;
}

export function heldPosition(stage: Stage, dimension: Dimension): number {
  const position = dimension.ofProbe(stage);
  return Number.isNaN(position) ? (stage.findings?.overview.typical[dimension.feature] ?? Number.NaN) : position;
}

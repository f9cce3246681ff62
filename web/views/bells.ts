import { group, range } from "d3-array";
import { chart, type Series } from "../plot/chart.ts";
import { Dimension } from "./scatter/dimension.ts";
import { scatterView } from "./scatter/scatter.ts";
import { type Stage, snapshotOf, type View } from "./stage.ts";

interface Curve {
  /** The class, as a cell of the target. */
  cell: number;
  feature: number;
  mean: number;
  deviation: number;
}

const mostCharts = 6;

function bellsOf(stage: Stage, feature: number, curves: Curve[]): unknown {
  const { words, findings } = stage;
  const dimension = new Dimension(stage, findings?.overview.features[feature]?.name ?? "");
  const series = (findings?.overview.target?.labels ?? []).map((label, cell): Series => {
    const { mean = 0, deviation } = curves.find((curve) => curve.cell === cell) ?? {};
    if (!deviation) return { points: [] };
    const points = range(-35, 36).map((tenths): [number, number] => [
      mean + (deviation * tenths) / 10,
      Math.exp(-((tenths / 10) ** 2) / 2) / (deviation * Math.sqrt(2 * Math.PI)),
    ]);
    return { name: words.label(label), points, look: "curve" };
  });
  const name = words.label(dimension.name);
  const summary = curves.map(({ cell, mean, deviation }) =>
    words.say("bells.curve", { class: series[cell]?.name, mean, deviation }),
  );
  return chart({
    words,
    title: name,
    x: { title: name },
    y: { title: words.say("bells.height") },
    series,
    rule: dimension.ofProbe(stage),
    summary: summary.join(" "),
  });
}

export const bellsView: View = {
  ...scatterView({}),
  diagrams: (stage) =>
    [...group(snapshotOf<{ curves: Curve[] }>(stage)?.curves ?? [], ({ feature }) => feature)]
      .slice(0, mostCharts)
      .map(([feature, curves]) => bellsOf(stage, feature, curves)),
};

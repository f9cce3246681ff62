import { group, range } from "d3-array";
import { chart, type Series } from "../../plot/chart.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { Stage, View } from "../../views/stage.ts";
import type { Bells, Curve } from "./snapshot.ts";

const mostCharts = 6;

function bellsOf(stage: Stage<Bells>, feature: number, curves: Curve[]): unknown {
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

export const bellsView: View<Bells> = {
  ...scatterView<Bells>({}),
  diagrams: (stage) =>
    [...group(stage.found?.snapshot?.curves ?? [], ({ feature }) => feature)]
      .slice(0, mostCharts)
      .map(([feature, curves]) => bellsOf(stage, feature, curves)),
};

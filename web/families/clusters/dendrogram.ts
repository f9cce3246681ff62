import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import { unitRatioOf } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { kMeansDiagram, kMeansStudy } from "./beside-k-means.ts";
import type { Dendrogram } from "./snapshot.ts";

const mostNamed = 25;

/** The rows from left to right, so that no two merges cross. */
function leafOrder(merges: Point[]): number[] {
  const members = new Map<number, number[]>();
  for (const [kept, gone] of merges) {
    members.set(kept, [...(members.get(kept) ?? [kept]), ...(members.get(gone) ?? [gone])]);
    members.delete(gone);
  }
  return [...members.values()].flat();
}

const orders = new WeakMap<object, number[]>();

function mergesLayer({ heights, merges, assignments }: Dendrogram["learned"], order: number[], cut: number): Layer {
  return (pen, frame) => {
    const tops = new Map(order.map((row, place): [number, Point] => [row, [place, 0]]));
    merges.forEach(([kept, gone], merge) => {
      const [[left, low], [right, lower]] = [tops.get(kept) ?? [0, 0], tops.get(gone) ?? [0, 0]];
      const height = heights[merge] ?? 0;
      const colour = height <= cut ? classColour(frame.palette, assignments[kept] ?? 0) : frame.palette.faint;
      frame.line(
        pen,
        [
          [left, low],
          [left, height],
          [right, height],
          [right, lower],
        ],
        { colour, width: order.length > 100 ? 1 : 2 },
      );
      tops.set(kept, [(left + right) / 2, height]);
    });
  };
}

function dendrogram(stage: Stage<Dendrogram>): unknown {
  const { words, found, findings } = stage;
  // The whole story gives the places, so that they keep still while it is told.
  const { heights = [], merges = [] } = (findings?.end.result.learned ?? {}) as Partial<Dendrogram["learned"]>;
  if (!found || merges.length === 0) return nothing;
  const order = orders.get(merges) ?? leafOrder(merges);
  orders.set(merges, order);
  const top = 1.12 * (heights.at(-1) ?? 0) || 1;
  const done = Math.max(0, order.length - found.params.k);
  const cut = ((heights[done - 1] ?? 0) + (heights[done] ?? top)) / 2;
  const cutAt = (height: number, gesture?: unknown): void => {
    const k = 1 + heights.filter((each) => each > height).length;
    if (k !== found.params.k) stage.edit(setParameters({ k }), gesture);
  };
  const isFree = stage.may("k");
  const handle: Point = [0.93 * (order.length - 0.5), cut];
  const cutLayer: Layer = (pen, frame) => {
    frame.rule(pen, "y", cut, { colour: frame.palette.ink, dashes: [6, 4] });
    if (isFree) frame.disc(pen, handle, 9, css(frame.palette.glow), { colour: frame.palette.ink, width: 2 });
  };
  const picture = plot(
    {
      words,
      xAxis: {
        title: words.say("dendrogram.rows"),
        domain: [-0.7, order.length - 0.3],
        labels: order.length > mostNamed ? [] : order.map((row) => words.number(row + 1)),
        namesAll: true,
      },
      yAxis: { title: words.say("dendrogram.height"), domain: [0, top] },
      description: words.say("dendrogram.summary", { count: order.length, height: cut, k: found.params.k }),
      ground: [],
      marks: [mergesLayer(found.learned, order, cut)],
      dependsOn: [found.learned.merges, order, cut],
      highlights: [cutLayer],
      grips: isFree
        ? [
            {
              kind: "cut",
              xs: [handle[0]],
              ys: [cut],
              name: () => words.say("dendrogram.cut"),
              move: (_, [, height], gesture) => cutAt(height, gesture),
            },
          ]
        : [],
      sweep: isFree ? { over: (_, [, height], gesture) => cutAt(height, gesture) } : undefined,
    },
    "small",
  );
  return figure(
    words.say("dendrogram.title"),
    html`${picture}${isFree ? html`<p class="hint on-screen">${words.say("dendrogram.hint")}</p>` : nothing}`,
    "wide",
  );
}

export const dendrogramView: View<Dendrogram> = {
  ...scatterView<Dendrogram>({ additions: (stage, layout) => ({ unitRatio: unitRatioOf(stage, layout) }) }),
  drawsModel: true,
  diagrams: (stage) => [dendrogram(stage), kMeansDiagram(stage)],
  studies: kMeansStudy,
};

import { hierarchy, tree } from "d3-hierarchy";
import { html, nothing, svg } from "lit";
import { figure } from "../../plot/chart.ts";
import type { Layer } from "../../plot/picture.ts";
import { classColourVariable } from "../../plot/shapes.ts";
import { scaled } from "../../ui/lengths.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import type { Tree, TreeNode } from "./snapshot.ts";

const levelHeight = 74;

/** The threshold that the present step is trying. */
function candidateLayer({ step }: Stage<Tree>, { x, y }: Layout): Layer {
  return (pen, frame) => {
    const { feature, threshold } = step?.args ?? {};
    if (typeof threshold !== "number") return;
    const stroke = { colour: frame.palette.ink, width: 2, dashes: [6, 4] };
    if (feature === x.feature) frame.rule(pen, "x", threshold, stroke);
    if (feature === y.feature) frame.rule(pen, "y", threshold, stroke);
  };
}

function treeDiagram(stage: Stage<Tree>): unknown {
  const { words, step } = stage;
  const nodes = stage.found?.snapshot?.nodes;
  if (!nodes) return nothing;
  const texts = nodes.map(({ question, answer }) => words.mention(question ?? answer));
  const widthOf = (index: number): number =>
    16 + 7 * Math.max(10, Math.min(26, texts[index]?.replace(/\p{Cf}/gu, "").length ?? 0));
  const childrenOf = (index: number): number[] => {
    const first = nodes[index]?.firstChild ?? 0;
    return first > 0 && first < nodes.length ? [first, first + 1] : [];
  };
  const placed = tree<number>()
    .nodeSize([1, levelHeight])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + 8)(hierarchy(0, childrenOf))
    .descendants();
  const left = Math.min(...placed.map(({ x, data }) => x - widthOf(data) / 2)) - 3;
  const width = Math.max(...placed.map(({ x, data }) => x + widthOf(data) / 2)) + 3 - left;
  const height = Math.max(...placed.map(({ y }) => y)) + 52;
  const path = (stage.found?.details.path ?? []).filter((node) => !stage.hidesAnswer || node < Number(step?.args.node));

  const edges = placed.map(({ parent, x, y, data }) =>
    parent
      ? svg`<path class="edge ${path.includes(data) ? "taken" : ""}" d="M${parent.x} ${parent.y + 44}L${x} ${y}"></path>
        <text class="halo small" x=${(x + parent.x) / 2} y=${y - 15}>${words.say(data % 2 === 1 ? "tree.yes" : "tree.no")}</text>`
      : nothing,
  );
  const boxes = placed.map(({ x, y, data }) => {
    const { question, cell, rows, impurity } = nodes[data] as TreeNode;
    const tint = !question && hasClasses(stage) ? `stroke:${classColourVariable(cell)};stroke-width:3` : "";
    return svg`<g transform="translate(${x} ${y})">
      <rect class="node ${step?.args.node === data + 1 ? "lit" : ""}" .style=${tint} x=${-widthOf(data) / 2} width=${widthOf(data)} height="44" rx=${question ? 4 : 16}></rect>
      <text class="strong" y="14">${texts[data]}</text><text class="small" y="32">${words.number(rows)} · ${words.number(impurity, -1)}</text></g>`;
  });
  const { leaves, depth = 0 } = stage.found?.learned ?? {};
  const summary = words.say("step.tree.done", { count: leaves, depth });
  return figure(
    words.say("tree.title"),
    html`<div class="overflow" dir="ltr" tabindex="0" role="img" aria-label=${summary}>
      <svg class="drawing" viewBox="${left} -3 ${width} ${height}" .style=${`--least-width:${scaled(width * 0.72)};max-width:${scaled(width)}`}>${edges}${boxes}</svg></div>
      <p class="hint">${words.say("tree.hint")} ${depth > 5 ? words.say("tree.deeper", { depth }) : nothing}</p>`,
    "wide",
  );
}

export const treeView: View<Tree> = {
  ...scatterView<Tree>({ additions: (stage, layout) => ({ highlights: [candidateLayer(stage, layout)] }) }),
  drawsModel: true,
  diagrams: (stage) => [treeDiagram(stage)],
};

import { range } from "d3-array";
import { html, nothing } from "lit";
import { figure } from "../../plot/chart.ts";
import type { Layer } from "../../plot/picture.ts";
import { classColourVariable } from "../../plot/shapes.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { type DrawnNode, treeDrawing } from "../../views/tree-drawing.ts";
import type { Tree } from "./snapshot.ts";

/** The threshold that the present step is trying. */
export function candidateLayer({ step }: Stage, { x, y }: Layout): Layer {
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
  const path = (stage.found?.details.path ?? []).filter((node) => !stage.hidesAnswer || node < Number(step?.args.node));
  const ways = new Map<number, string>();
  // A parent comes before its children, so their ways are known in time.
  const drawn = nodes.map(({ question, answer, cell, rows, impurity, firstChild, labels }, place): DrawnNode => {
    const names =
      labels.length > 0 ? labels.map((label) => words.label(label)) : [words.say("tree.yes"), words.say("tree.no")];
    const children = question ? range(firstChild, firstChild + names.length) : [];
    for (const [branch, child] of children.entries()) ways.set(child, names[branch] ?? "");
    return {
      title: words.mention(question ?? answer),
      note: `${words.number(rows)} · ${words.number(impurity, -1)}`,
      children,
      way: ways.get(place) ?? "",
      isLeaf: !question,
      isLit: step?.args.node === place + 1,
      isTaken: path.includes(place),
      colour: !question && hasClasses(stage) ? classColourVariable(cell) : undefined,
    };
  });
  const { leaves, depth = 0 } = stage.found?.learned ?? {};
  const isCut = drawn.some(({ children }) => children.some((child) => child >= nodes.length));
  return figure(
    words.say("tree.title"),
    html`${treeDrawing(drawn, words.say("step.tree.done", { count: leaves, depth }))}
      <p class="hint">${words.say("tree.hint")} ${isCut ? words.say("tree.deeper", { depth }) : nothing}</p>`,
    "wide",
  );
}

export const treeView: View<Tree> = {
  ...scatterView<Tree>({ additions: (stage, layout) => ({ highlights: [candidateLayer(stage, layout)] }) }),
  drawsModel: true,
  diagrams: (stage) => [treeDiagram(stage)],
};

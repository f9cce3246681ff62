import { groups } from "d3-array";
import { html, nothing, svg } from "lit";
import type { Formula } from "../../document/message.ts";
import { scaled } from "../../ui/lengths.ts";
import type { Stage } from "../../views/stage.ts";
import type { Lattice } from "./snapshot.ts";

const [levelHeight, lineHeight, gap] = [34, 16, 8];

/** The hypotheses that are left, from G at the top down to S, each joined to those just above it. */
export function lattice(stage: Stage<Lattice>): unknown {
  const { words } = stage;
  const { nodes = [], isWhole } = stage.found?.snapshot ?? {};
  if (nodes.length === 0) return html`<p class="empty-set" aria-hidden="true">∅</p>`;
  const depths: number[] = [];
  const depthOf = (index: number): number => {
    depths[index] ??= Math.max(-1, ...(nodes[index]?.above ?? []).map(depthOf)) + 1;
    return depths[index];
  };
  const boxes = nodes.map((node, index) => {
    const lines = words.mention(node.hypothesis).split(/(?=\u2228)/);
    const longest = Math.max(...lines.map((line) => line.replace(/\p{Cf}/gu, "").length));
    return {
      ...node,
      lines,
      depth: depthOf(index),
      width: 16 + 6.9 * longest + (node.inS || node.inG ? 22 : 0),
      x: 0,
      y: 0,
    };
  });
  const boxHeight = 12 + lineHeight * Math.max(...boxes.map(({ lines }) => lines.length));
  const levels = groups(boxes, ({ depth }) => depth);
  const widthOf = (level: typeof boxes): number => level.reduce((sum, { width }) => sum + width + gap, 0);
  const width = Math.max(...levels.map(([, level]) => widthOf(level)));
  for (const [depth, level] of levels) {
    let left = (width - widthOf(level) + gap) / 2;
    for (const box of level) {
      Object.assign(box, { x: left + box.width / 2, y: 2 + depth * (boxHeight + levelHeight) });
      left += box.width + gap;
    }
  }
  const edges = boxes.flatMap(({ above, x, y }) =>
    above
      .filter((upper) => !above.some((other) => nodes[other]?.above.includes(upper)))
      .map(
        (upper) =>
          svg`<path class="edge" stroke-dasharray=${isWhole ? "" : "4 4"}
            d="M${x} ${y}L${boxes[upper]?.x} ${(boxes[upper]?.y ?? 0) + boxHeight}"></path>`,
      ),
  );
  const told = JSON.stringify(stage.step?.args.hypothesis);
  const drawn = boxes.map(({ lines, inS, inG, x, y, width: own, hypothesis }) => {
    const tag = `${inS ? "S" : ""}${inG ? "G" : ""}`;
    return svg`<g transform="translate(${x} ${y})">
      <rect class="node ${inS ? "specific" : inG ? "general" : ""} ${JSON.stringify(hypothesis) === told ? "lit" : ""}"
        x=${-own / 2} width=${own} height=${boxHeight} rx="6"></rect>
      <text class="strong" x=${14 - own / 2} y=${boxHeight / 2}>${tag}</text>
      ${lines.map(
        (line, place) =>
          svg`<text x=${tag ? 11 : 0}
            y=${boxHeight / 2 + (place - (lines.length - 1) / 2) * lineHeight}>${line}</text>`,
      )}</g>`;
  });
  const side = (name: "inS" | "inG"): Formula[] =>
    nodes.filter((node) => node[name]).map(({ hypothesis }) => hypothesis);
  return html`<div class="overflow" dir="ltr" tabindex="0" role="img"
    aria-label=${words.say("lattice.summary", { general: side("inG"), specific: side("inS") })}>
    <svg class="drawing" viewBox="0 0 ${width} ${levels.length * (boxHeight + levelHeight) - levelHeight + 4}"
      .style=${`--least-width:${scaled(width * 0.7)};max-width:${scaled(width * 1.1)}`}>${edges}${drawn}</svg>
  </div>${isWhole ? nothing : html`<p class="hint">${words.say("lattice.partial")}</p>`}`;
}

import { hierarchy, tree } from "d3-hierarchy";
import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { scaled } from "../ui/lengths.ts";

export interface DrawnNode {
  title: string;
  note: string;
  /** Their places in the list, whose first node is the root. */
  children: number[];
  /** What stands on the edge that leads to it. */
  way?: string;
  isLeaf: boolean;
  isLit: boolean;
  isTaken?: boolean;
  /** Its outline, in CSS. */
  colour?: string | undefined;
}

const levelHeight = 74;
const lengthOf = (text = ""): number => Math.min(26, text.replace(/\p{Cf}/gu, "").length);

const scrolledFor = new WeakMap<Element, number>();

/** `share` is how far across the drawing the root stands. The learner's own scrolling holds until the tree changes. */
function showRoot(holder: Element | undefined, share: number): void {
  if (!holder || scrolledFor.get(holder) === share) return;
  scrolledFor.set(holder, share);
  requestAnimationFrame(() => holder.scrollTo({ left: share * holder.scrollWidth - holder.clientWidth / 2 }));
}

/** Boxes from a root downwards. One that is too wide scrolls sideways. */
export function treeDrawing(nodes: DrawnNode[], summary: string): TemplateResult {
  const nodeAt = (place: number): DrawnNode => nodes[place] as DrawnNode;
  const widthOf = ({ title, note, way }: DrawnNode): number =>
    16 + 7 * Math.max(2, lengthOf(title), 0.85 * lengthOf(note), way ? 2 + lengthOf(way) : 0);
  const placed = tree<DrawnNode>()
    .nodeSize([1, levelHeight])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + 8)(
      hierarchy(nodeAt(0), ({ children }) => children.filter((place) => place < nodes.length).map(nodeAt)),
    )
    .descendants();
  const left = Math.min(...placed.map(({ x, data }) => x - widthOf(data) / 2)) - 3;
  const width = Math.max(...placed.map(({ x, data }) => x + widthOf(data) / 2)) + 3 - left;
  const height = Math.max(...placed.map(({ y }) => y)) + 52;

  const edges = placed.map(({ parent, x, y, data }) =>
    parent
      ? svg`<path class="edge ${data.isTaken ? "taken" : ""}" d="M${parent.x} ${parent.y + 44}L${x} ${y}"></path>`
      : nothing,
  );
  const ways = placed.map(({ parent, x, y, data }) =>
    parent ? svg`<text class="halo small" x=${x + (parent.x - x) / 4} y=${y - 12}>${data.way}</text>` : nothing,
  );
  const boxes = placed.map(
    ({ x, y, data }) => svg`<g transform="translate(${x} ${y})">
      <rect class="node ${data.isLit ? "lit" : ""}" .style=${data.colour ? `stroke:${data.colour};stroke-width:3` : ""}
        x=${-widthOf(data) / 2} width=${widthOf(data)} height="44" rx=${data.isLeaf ? 16 : 4}></rect>
      <text class="strong" y=${data.note ? 14 : 22}>${data.title}</text>
      <text class="small" y="32">${data.note}</text></g>`,
  );
  return html`<div class="overflow" ${ref((holder) => showRoot(holder, -left / width))} dir="ltr" tabindex="0"
    role="img" aria-label=${summary}>
    <svg class="drawing" viewBox="${left} -3 ${width} ${height}"
      .style=${`--least-width:${scaled(width * 0.72)};max-width:${scaled(width)}`}>${edges}${ways}${boxes}</svg></div>`;
}

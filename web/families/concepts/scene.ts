import { range } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import * as v from "valibot";
import { replaced } from "../../document/row-edits.ts";
import type { Words } from "../../i18n/words.ts";

export const shapes = ["brick", "wedge", "cylinder"] as const;
const blockSchema = v.object({
  shape: v.picklist(shapes),
  ...v.entriesFromList(["x", "y", "width", "height"], v.number()),
});
export const structuresSchema = v.array(v.object({ blocks: v.array(blockSchema), label: v.nullish(v.boolean()) }));
export type Block = v.InferOutput<typeof blockSchema>;
export type Structure = v.InferOutput<typeof structuresSchema>[number];

const [sceneWidth, sceneHeight] = [12, 7];
export const letterOf = (block: number): string => String.fromCharCode(65 + block);

/** Lets the blocks fall, the lowest first, until each rests on the ground or on another. */
export function settled(blocks: Block[]): Block[] {
  const resting = [...blocks];
  const landed: Block[] = [];
  for (const index of range(blocks.length).sort((a, b) => (blocks[a]?.y ?? 0) - (blocks[b]?.y ?? 0))) {
    const block = blocks[index] as Block;
    const x = Math.max(0, Math.min(sceneWidth - block.width, block.x));
    const under = landed.filter((other) => other.x < x + block.width && x < other.x + other.width);
    resting[index] = { ...block, x, y: Math.max(0, ...under.map((other) => other.y + other.height)) };
    landed.push(resting[index]);
  }
  return resting;
}

/** A block that is moved is picked up first, so that it lands on whatever is in its way. */
export const withBlock = (blocks: Block[], index: number, changes: Partial<Block>): Block[] =>
  settled(replaced(blocks, index, { ...(blocks[index] as Block), y: 99, ...changes }));

export interface SceneEditor {
  selected: number | undefined;
  select(block: number): void;
  change(blocks: Block[], gesture?: unknown): void;
}

function outlineOf({ shape, width, height }: Block): TemplateResult {
  if (shape === "wedge") return svg`<path d="M0 ${height}H${width}L${width / 2} 0z"></path>`;
  return svg`<rect width=${width} height=${height} rx=${shape === "cylinder" ? 0.5 : 0.04}></rect>`;
}

function drag(event: PointerEvent, blocks: Block[], index: number, editor: SceneEditor): void {
  const target = event.currentTarget as SVGGElement;
  const unit = (target.ownerSVGElement?.getBoundingClientRect().width ?? 1) / sceneWidth;
  target.setPointerCapture(event.pointerId);
  let shift = 0;
  target.onpointermove = ({ clientX }) => {
    const moved = Math.round((clientX - event.clientX) / unit);
    if (moved !== shift) editor.change(withBlock(blocks, index, { x: (blocks[index]?.x ?? 0) + moved }), event);
    shift = moved;
  };
  target.onlostpointercapture = () => {
    target.onpointermove = null;
  };
}

export function scene(words: Words, blocks: Block[], editor?: SceneEditor): TemplateResult {
  const top = Math.max(sceneHeight - 2, ...blocks.map(({ y, height }) => y + height)) + 0.3;
  const drawn = blocks.map((block, index) => {
    const { shape, x, y, width, height } = block;
    const content = svg`${outlineOf(block)}<text x=${width / 2}
      y=${height * (shape === "wedge" ? 0.62 : 0.5)}>${letterOf(index)}</text>`;
    const place = `translate(${x} ${top - y - height})`;
    if (!editor) return svg`<g class=${shape} transform=${place}>${content}</g>`;
    const onKey = (event: KeyboardEvent): void => {
      const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (shift === undefined) return;
      event.preventDefault();
      editor.change(withBlock(blocks, index, { x: x + shift }));
    };
    return svg`<g class="${shape} movable ${editor.selected === index ? "selected" : ""}" transform=${place}
      tabindex="0" role="slider"
      aria-valuemin="0" aria-valuemax=${sceneWidth - width} aria-valuenow=${x}
      aria-label=${words.say("link.shape", { block: letterOf(index), other: shape })}
      @focus=${() => editor.select(index)} @keydown=${onKey}
      @pointerdown=${(event: PointerEvent) => drag(event, blocks, index, editor)}>${content}</g>`;
  });
  return html`<svg class="scene ${editor ? "editable" : ""}" viewBox="0 0 ${sceneWidth} ${top + 0.1}"
    aria-hidden=${editor ? "false" : "true"}>
    <path class="ground" d="M0 ${top}H${sceneWidth}"></path>${drawn}</svg>`;
}

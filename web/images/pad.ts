import { html, nothing, type TemplateResult } from "lit";
import type { Cell } from "../document/experiment.ts";
import { imageCell, type Size } from "../document/pixels.ts";
import type { Words } from "../i18n/words.ts";
import type { Point } from "../plot/frame.ts";
import { define, InnerElement } from "../ui/inner-element.ts";
import { thumbnail } from "./pixel-map.ts";
import { centred, greysOf, type Stroke } from "./strokes.ts";

export interface Pad {
  words: Words;
  size: Size;
  /** It is shown until a new drawing begins. */
  cell: Cell | undefined;
  /** Called as the drawing grows, with the same `stroke` until the pen is lifted. Without it nothing can be drawn. */
  draw?: ((cell: string, stroke: unknown, isLifted: boolean) => void) | undefined;
}

const keyStep = 0.05;
const moves: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const within = (share: number): number => Math.max(0, Math.min(1, share));

/** A square to draw in with a finger, a mouse or the arrow keys. */
class DrawingPad extends InnerElement {
  static override properties = { pad: { attribute: false } };
  declare pad: Pad;

  #strokes: Stroke[] = [];
  /** The one that is being drawn, and by which pointer. */
  #stroke: Stroke | undefined;
  #pointer: number | undefined;
  #cursor: Point = [0.5, 0.5];
  /** For the cells that were drawn here, so that drawing can go on after Undo. */
  readonly #drawn = new Map<Cell | undefined, Stroke[]>();

  protected override willUpdate(): void {
    if (!this.#stroke) this.#strokes = this.#drawn.get(this.pad.cell) ?? [];
  }

  #tell(isLifted: boolean): void {
    const { size, draw } = this.pad;
    const cell = imageCell(greysOf(centred(this.#strokes, size), size));
    const stroke = this.#stroke;
    if (isLifted) {
      this.#drawn.set(cell, this.#strokes);
      this.pad = { ...this.pad, cell };
      [this.#stroke, this.#pointer] = [undefined, undefined];
    }
    draw?.(cell, stroke, isLifted);
    this.requestUpdate();
  }

  #begin(point: Point): void {
    this.#stroke = [point];
    this.#strokes = [...this.#strokes, this.#stroke];
    this.#tell(false);
  }

  #lift = (): void => {
    if (this.#stroke) this.#tell(true);
  };

  #pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return [within((clientX - left) / width), within((clientY - top) / height)];
  }

  #onDown = (event: PointerEvent): void => {
    if (!this.pad.draw || event.button !== 0 || this.#stroke) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointer = event.pointerId;
    this.#begin(this.#pointOf(event));
  };

  #onMove = (event: PointerEvent): void => {
    if (event.pointerId !== this.#pointer) return;
    this.#stroke?.push(this.#pointOf(event));
    this.#tell(false);
  };

  #onKey = (event: KeyboardEvent): void => {
    const move = moves[event.key];
    if (!this.pad.draw || (!move && event.key !== " ")) return;
    event.preventDefault();
    if (move) {
      this.#cursor = [within(this.#cursor[0] + keyStep * move[0]), within(this.#cursor[1] + keyStep * move[1])];
      if (this.#stroke?.push(this.#cursor)) this.#tell(false);
      this.requestUpdate();
    } else if (this.#stroke) {
      this.#lift();
    } else {
      this.#begin(this.#cursor);
    }
  };

  protected override render(): TemplateResult {
    const { words, size, cell, draw } = this.pad;
    const path = this.#strokes.map((stroke) => `M${stroke.join("L")}h0`).join("");
    const empty = html`<span>${draw ? words.say("pad.draw-here") : nothing}</span>`;
    return html`<div class="pad ${draw ? "drawable" : ""}" role=${draw ? "application" : "img"}
      tabindex=${draw ? 0 : nothing}
      aria-label=${draw ? words.say("pad.keys") : words.say("term.image", { ...size })}
      @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @lostpointercapture=${this.#lift}
      @keydown=${this.#onKey} @blur=${this.#lift}>
      ${path ? nothing : cell ? thumbnail(cell, size) : empty}
      <svg viewBox="0 0 1 1" aria-hidden="true"><path d=${path} />
      <circle cx=${this.#cursor[0]} cy=${this.#cursor[1]} r="0.03" /></svg>
    </div>`;
  }
}

define("plainfit-pad", DrawingPad);

export const drawingPad = (pad: Pad): TemplateResult => html`<plainfit-pad .pad=${pad}></plainfit-pad>`;

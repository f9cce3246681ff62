import { html, type TemplateResult } from "lit";
import type { Words } from "../i18n/words.ts";
import { define } from "../ui/inner-element.ts";
import { type Axis, ticksOf } from "./axis.ts";
import { CanvasElement, freshPen, sizeOf } from "./canvas-element.ts";
import { css, type Palette, paletteOf } from "./palette.ts";

export type Spot = readonly [x: number, y: number, z: number];

export interface Scene {
  words: Words;
  axes: readonly [Axis, Axis, Axis];
  description: string;
  draw(pen: CanvasRenderingContext2D, camera: Camera): void;
}

export interface Camera {
  palette: Palette;
  pixelOf(spot: Spot): [number, number];
  /** Begins a path through some spots. */
  trace(pen: CanvasRenderingContext2D, spots: Spot[]): void;
}

const turns: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -15],
  ArrowDown: [0, 15],
};

/** A box with three axes, which a drag or the arrow keys turn. */
export class Space extends CanvasElement {
  static override properties = { scene: { attribute: false } };
  declare scene: Scene;
  #size = [0, 0] as readonly [number, number];
  #yaw = 0.75;
  #pitch = 0.35;
  #last: PointerEvent | undefined;

  #turn(right: number, down: number): void {
    this.#yaw += right / 100;
    this.#pitch = Math.max(0, Math.min(1.3, this.#pitch + down / 100));
    this.requestUpdate();
  }

  #onPointer = (event: PointerEvent): void => {
    if (event.type === "pointerdown") (event.currentTarget as Element).setPointerCapture(event.pointerId);
    else if (this.#last && event.buttons > 0)
      this.#turn(event.clientX - this.#last.clientX, event.clientY - this.#last.clientY);
    this.#last = event;
  };

  #onKey = (event: KeyboardEvent): void => {
    const turn = turns[event.key];
    if (!turn) return;
    event.preventDefault();
    this.#turn(...turn);
  };

  /** The box runs from −1 to 1 along each axis. */
  #project([x, y, z]: Spot): [number, number] {
    const [width, height] = this.#size;
    const scale = Math.min(width / 4.1, height / 3.5);
    const depth = x * Math.sin(this.#yaw) + y * Math.cos(this.#yaw);
    return [
      width / 2 + scale * (x * Math.cos(this.#yaw) - y * Math.sin(this.#yaw)),
      height * 0.46 - scale * (z * Math.cos(this.#pitch) + depth * Math.sin(this.#pitch)),
    ];
  }

  #inBox(axis: number, value: number): number {
    const [min, max] = this.scene.axes[axis]?.domain ?? [0, 1];
    return Math.max(-9, Math.min(9, (2 * (value - min)) / (max - min) - 1));
  }

  #drawAxes(pen: CanvasRenderingContext2D, palette: Palette): void {
    const [nearX, nearY] = [Math.sin(this.#yaw) > 0 ? -1 : 1, Math.cos(this.#yaw) > 0 ? -1 : 1];
    const [leftX, leftY] = [Math.cos(this.#yaw) > 0 ? -1 : 1, Math.sin(this.#yaw) > 0 ? 1 : -1];
    // For each axis: the spot at a position along it, pushed outward by a factor; −1 reaches the box's far side.
    const edges: ((at: number, out: number) => Spot)[] = [
      (at, out) => [at, nearY * out, -1],
      (at, out) => [nearX * out, at, -1],
      (at, out) => [leftX * out, leftY * out, at],
    ];
    const line = (from: Spot, to: Spot, opacity: number): void => {
      pen.beginPath();
      pen.moveTo(...this.#project(from));
      pen.lineTo(...this.#project(to));
      pen.strokeStyle = css(palette.ink, opacity);
      pen.stroke();
    };
    pen.textBaseline = "middle";
    edges.forEach((edge, index) => {
      const axis = this.scene.axes[index] as Axis;
      const isUpright = index === 2;
      line(edge(-1, 1), edge(1, 1), 0.6);
      pen.font = `12px ${palette.font}`;
      pen.fillStyle = css(palette.faint);
      pen.textAlign = isUpright ? "right" : "center";
      for (const { value, text } of ticksOf(axis, 4, this.scene.words)) {
        const at = this.#inBox(index, value);
        line(edge(at, 1.03), edge(at, isUpright ? 1 : -1), isUpright ? 0.6 : 0.12);
        pen.fillText(text, ...this.#project(edge(at, isUpright ? 1.05 : 1.22)));
      }
      pen.font = `600 13px ${palette.font}`;
      pen.fillStyle = css(palette.ink);
      pen.textAlign = "center";
      pen.fillText(axis.title, ...this.#project(isUpright ? edge(1.14, 1) : edge(0, 1.65)));
    });
  }

  protected override updated(): void {
    const canvas = this.querySelector("canvas");
    if (!canvas?.clientWidth) return;
    this.#size = sizeOf(canvas);
    const pen = freshPen(canvas);
    const palette = paletteOf(this);
    const pixelOf = ([x, y, z]: Spot): [number, number] =>
      this.#project([this.#inBox(0, x), this.#inBox(1, y), this.#inBox(2, z)]);
    this.#drawAxes(pen, palette);
    this.scene.draw(pen, {
      palette,
      pixelOf,
      trace(path, spots) {
        path.beginPath();
        for (const spot of spots) path.lineTo(...pixelOf(spot));
      },
    });
  }

  protected override render(): TemplateResult {
    return html`<div class="surface turning" dir="ltr" role="application" tabindex="0"
      aria-label=${this.scene.description}
      @pointerdown=${this.#onPointer} @pointermove=${this.#onPointer}
      @keydown=${this.#onKey}><canvas aria-hidden="true"></canvas></div>`;
  }
}

define("plainfit-space", Space);

export const space = (scene: Scene): TemplateResult => html`<plainfit-space .scene=${scene}></plainfit-space>`;

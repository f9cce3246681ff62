import { html, nothing, type TemplateResult } from "lit";
import { packChanges } from "../i18n/packs.ts";
import { define } from "../ui/inner-element.ts";
import { printing } from "../ui/printing.ts";
import type { Axis } from "./axis.ts";
import { CanvasElement, freshPen, sizeOf } from "./canvas-element.ts";
import { Frame, type FrameParts } from "./frame.ts";
import { Gestures } from "./gestures.ts";
import { css, paletteOf } from "./palette.ts";
import type { Layer, Picture } from "./picture.ts";

function frameFor(pen: CanvasRenderingContext2D, parts: FrameParts, unitRatio: number | undefined): Frame {
  const frame = new Frame(pen, parts);
  if (!unitRatio) return frame;
  const widened = (axis: Axis, factor: number): Axis => {
    const [min, max] = axis.domain;
    const room = ((max - min) * Math.max(0, factor - 1)) / 2;
    return { ...axis, domain: [min - room, max + room] };
  };
  const spanOf = ({ domain: [min, max] }: Axis): number => max - min;
  const stretch =
    spanOf(parts.yAxis) / unitRatio / (frame.bottom - frame.top) / (spanOf(parts.xAxis) / (frame.right - frame.left));
  return new Frame(pen, { ...parts, xAxis: widened(parts.xAxis, stretch), yAxis: widened(parts.yAxis, 1 / stretch) });
}

/** Draws a picture on two canvases, and lets it be worked by mouse, touch and keys. */
export class Plot extends CanvasElement {
  static override properties = { picture: { attribute: false } };
  declare picture: Picture;
  frame: Frame | undefined;
  readonly #gestures = new Gestures(this);
  #paintedFor: unknown[] = [];

  /** Far from sight, a plot gives its canvases' memory back. */
  #isFar = false;
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.#isFar = entries.at(-1)?.isIntersecting === false;
      this.requestUpdate();
    },
    { rootMargin: "100% 0px" },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sight.disconnect();
  }

  protected override updated(): void {
    const [below, above] = this.querySelectorAll("canvas");
    if (!below || !above) return;
    if (this.#isFar && !printing.isOn) {
      below.width = above.width = 0;
      this.#paintedFor = [];
      return;
    }
    if (below.clientWidth === 0) return;
    const { xAxis, yAxis, unitRatio, words, ground, marks, highlights, dependsOn } = this.picture;
    const palette = paletteOf(this);
    const [width, height] = sizeOf(below);
    const look = JSON.stringify([
      xAxis,
      yAxis,
      unitRatio,
      palette,
      width,
      height,
      below.clientWidth,
      words.code,
      packChanges.count,
      words.number(1),
      this.repaints,
    ]);
    // The canvas is another once the picture gains or loses its grips.
    const key = [look, below, ...dependsOn];
    if (key.length !== this.#paintedFor.length || key.some((part, index) => part !== this.#paintedFor[index])) {
      const pen = freshPen(below);
      if (!this.frame || look !== this.#paintedFor[0])
        this.frame = frameFor(pen, { xAxis, yAxis, width, height, palette, words }, unitRatio);
      this.#paint(pen, ground);
      this.frame.drawAxes(pen);
      this.#paint(pen, marks);
      this.#paintedFor = key;
    }
    this.#paint(freshPen(above), [
      ...highlights,
      this.#sweepOutline,
      ...(this.#gestures.usesKeys ? [this.#keyboardCursor] : []),
    ]);
  }

  #paint(pen: CanvasRenderingContext2D, layers: Layer[]): void {
    if (!this.frame) return;
    for (const layer of layers) {
      pen.save();
      this.frame.clip(pen);
      layer(pen, this.frame);
      pen.restore();
    }
  }

  #sweepOutline: Layer = (pen, frame) => {
    const [{ swept }, shape] = [this.#gestures, this.picture.sweep?.shape];
    if (!swept || !shape) return;
    const [[left, from], [right, to]] = swept;
    const [bottom, top] = shape === "box" ? [from, to] : this.picture.yAxis.domain;
    pen.strokeStyle = css(frame.palette.ink);
    pen.setLineDash([4, 3]);
    pen.strokeRect(frame.x(left), frame.y(bottom), frame.x(right) - frame.x(left), frame.y(top) - frame.y(bottom));
  };

  #keyboardCursor: Layer = (pen, frame) => {
    const [x, y] = this.#gestures.focus.at;
    const stroke = { colour: frame.palette.accent, width: 1, dashes: [4, 4] };
    frame.rule(pen, "x", x, stroke);
    frame.rule(pen, "y", y, stroke);
    frame.disc(pen, [x, y], 12, undefined, { colour: frame.palette.accent, width: 2 });
  };

  #whereabouts(): string {
    const { words, xAxis, yAxis } = this.picture;
    const { at, name } = this.#gestures.focus;
    const along = (axis: Axis, value: number): string =>
      `${axis.title} = ${axis.labels?.[Math.round(value)] ?? words.number(value)}`;
    return words.say("plot.position", {
      name: name ?? words.say("plot.cursor"),
      x: along(xAxis, at[0]),
      y: along(yAxis, at[1]),
    });
  }

  protected override render(): TemplateResult {
    const { words, description, place, grips, sweep } = this.picture;
    const keys = words.say(sweep ? "plot.keys-pick" : "plot.keys");
    const gestures = this.#gestures;
    const cursor = gestures.isOverMovable ? "grab" : place || sweep ? "crosshair" : "default";
    const canvases = html`<canvas role="img" aria-label=${description}></canvas><canvas aria-hidden="true"></canvas>`;
    if (!place && !sweep && grips.length === 0) return html`<div class="surface" dir="ltr">${canvases}</div>`;
    return html`<div class="surface ${sweep ? "sweepable" : ""}" dir="ltr" role="application" tabindex="0"
      aria-label="${description} ${keys}"
        .style=${`cursor:${cursor}`} @pointerdown=${gestures.onDown} @pointermove=${gestures.onMove}
        @pointerup=${gestures.onUp}
        @pointercancel=${gestures.onUp} @pointerleave=${gestures.onLeave} @blur=${gestures.onLeave}
        @touchmove=${gestures.onTouchMove} @contextmenu=${gestures.onMenu} @keydown=${gestures.onKey}>${canvases}</div>
      <p class="keys" aria-hidden="true">${keys}</p>
      <p class="unseen" aria-live="polite">${gestures.usesKeys ? this.#whereabouts() : nothing}</p>`;
  }
}

define("plainfit-plot", Plot);

export function plot(picture: Picture, size: "large" | "small" = "large"): TemplateResult {
  return html`<plainfit-plot class=${size} .picture=${picture}></plainfit-plot>`;
}

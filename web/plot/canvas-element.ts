import { InnerElement } from "../ui/inner-element.ts";

/** An element that paints canvases, and so must draw again when its size, the zoom or the fonts change. */
export class CanvasElement extends InnerElement {
  /** Goes up whenever all that was painted is out of date. */
  protected repaints = 0;
  readonly #sizes = new ResizeObserver(() => this.#repaint());

  #repaint = (): void => {
    this.repaints++;
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
    window.addEventListener("resize", this.#repaint);
    document.fonts.addEventListener("loadingdone", this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
    window.removeEventListener("resize", this.#repaint);
    document.fonts.removeEventListener("loadingdone", this.#repaint);
  }
}

/** Clears a canvas and gives a pen that draws in CSS pixels at the screen's full sharpness. */
export function freshPen(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(across / width, 0, 0, down / height, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

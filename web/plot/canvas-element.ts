import { InnerElement } from "../ui/inner-element.ts";
import { typeScaleOf } from "../ui/lengths.ts";
import { printing } from "../ui/printing.ts";

/** An element that paints canvases, and so must draw again when its size, the zoom or the fonts change. */
export class CanvasElement extends InnerElement {
  /** Goes up whenever all that was painted is out of date. */
  protected repaints = 0;
  readonly #sizes = new ResizeObserver(() => this.requestUpdate());

  #repaint = (): void => {
    this.repaints++;
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
    window.addEventListener("resize", this.#repaint);
    printing.addEventListener("change", this.#repaint);
    document.fonts.addEventListener("loadingdone", this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
    window.removeEventListener("resize", this.#repaint);
    printing.removeEventListener("change", this.#repaint);
    document.fonts.removeEventListener("loadingdone", this.#repaint);
  }
}

function penFor(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  // Setting a size, even the same one, makes the browser start the canvas anew.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export function showImage(canvas: HTMLCanvasElement, image: ImageData): void {
  penFor(canvas, image.width, image.height).putImageData(image, 0, 0);
}

/** In the pen's units. */
export function sizeOf(canvas: Element): [width: number, height: number] {
  const scale = typeScaleOf(canvas);
  return [canvas.clientWidth / scale, canvas.clientHeight / scale];
}

/** Clears a canvas and gives a pen that draws at the screen's full sharpness. */
export function freshPen(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = sizeOf(canvas);
  const [across, down] = [
    Math.round(canvas.clientWidth * devicePixelRatio),
    Math.round(canvas.clientHeight * devicePixelRatio),
  ];
  // On paper Chromium replays the clearing, which then wipes the canvas below too. A new size clears this one alone.
  if (printing.isOn) canvas.width = 0;
  const pen = penFor(canvas, across, down);
  pen.setTransform(across / width, 0, 0, down / height, 0, 0);
  if (!printing.isOn) pen.clearRect(0, 0, width, height);
  return pen;
}

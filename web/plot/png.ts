import { css, paletteOf } from "./palette.ts";

const [margin, legendLine] = [12, 22];

/** A picture's canvases on their paper, with the marks and names of its legend above them. */
export function pngOf(picture: HTMLElement, keys: Element[]): Promise<Blob | null> {
  const layers = [...picture.querySelectorAll("canvas")];
  const { clientWidth: width = 0, clientHeight: height = 0 } = layers[0] ?? {};
  const palette = paletteOf(picture);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const font = `13px ${palette.font}`;
  pen.font = font;
  let [left, top] = [margin, margin];
  const placed = keys.map((key) => {
    const text = key.textContent?.trim() ?? "";
    const room = pen.measureText(text).width + 34;
    if (left + room > width && left > margin) [left, top] = [margin, top + legendLine];
    left += room;
    return { mark: key.querySelector("svg"), text, x: left - room, y: top + 6 };
  });
  const below = keys.length > 0 ? top + legendLine : margin;

  const scale = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: (width + 2 * margin) * scale, height: (height + below + margin) * scale });
  pen.scale(scale, scale);
  Object.assign(pen, { font, textBaseline: "middle", textAlign: "left", fillStyle: css(palette.paper) });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const layer of layers) pen.drawImage(layer, margin, below, width, height);
  for (const { mark, text, x, y } of placed) {
    pen.save();
    pen.translate(x + 8, y);
    pen.fillStyle = pen.strokeStyle = mark ? getComputedStyle(mark).color : css(palette.ink);
    pen[mark?.classList.contains("solid") ? "fill" : "stroke"](
      new Path2D(mark?.querySelector("path")?.getAttribute("d") ?? ""),
    );
    if (mark?.classList.contains("dotted")) pen.fillRect(-1.4, -1.4, 2.8, 2.8);
    pen.fillStyle = css(palette.ink);
    pen.fillText(text, 12, 0);
    pen.restore();
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

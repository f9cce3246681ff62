import { groups } from "d3-array";

// Repaints the few kinds of thing that our pictures are made of. The libraries for this draw through an SVG image,
// which a strict content security policy refuses and which cannot use the page's fonts.

/** Something to paint, in the viewport's pixels. */
export interface Mark {
  box: DOMRect;
  paint(pen: CanvasRenderingContext2D): void;
}

const pixels = Number.parseFloat;
const fontOf = (style: CSSStyleDeclaration, zoom = 1): string =>
  `${style.fontStyle} ${style.fontWeight} ${pixels(style.fontSize) * zoom}px ${style.fontFamily}`;

/** A mark for each line of a text. */
function textMarks(node: Text, style: CSSStyleDeclaration, zoom: number): Mark[] {
  const range = new Range();
  const boxOf = (from: number, to: number): DOMRect => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return range.getBoundingClientRect();
  };
  const words = [...node.data.matchAll(/[^ \n\t]+/g)].map(
    ({ index, 0: word }) => [index, index + word.length] as const,
  );
  return groups(words, (word) => Math.round(boxOf(...word).top)).map(([, line]) => {
    const [from = 0, to = 0] = [line[0]?.[0], line.at(-1)?.[1]];
    const box = boxOf(from, to);
    const text = node.data.slice(from, to).replace(/[ \n\t]+/g, " ");
    const look = { font: fontOf(style, zoom), fillStyle: style.color, direction: style.direction };
    const paint = (pen: CanvasRenderingContext2D): void => {
      Object.assign(pen, look, { textAlign: "left" });
      pen.fillText(text, box.left, box.top + pen.measureText(text).fontBoundingBoxAscent, box.width + 1);
    };
    return { box, paint };
  });
}

function boxMarks(element: Element, style: CSSStyleDeclaration, zoom: number): Mark[] {
  const box = element.getBoundingClientRect();
  const stops = style.backgroundImage.match(/rgba?\([^)]*\)/g) ?? [];
  const border = Math.min(pixels(style.borderTopWidth), pixels(style.borderLeftWidth)) * zoom;
  const isCanvas = element instanceof HTMLCanvasElement && element.width > 0;
  if (style.backgroundColor === "rgba(0, 0, 0, 0)" && stops.length === 0 && border === 0 && !isCanvas) return [];
  const paint = (pen: CanvasRenderingContext2D): void => {
    const gradient = pen.createLinearGradient(box.left, 0, box.right, 0);
    for (const [place, colour] of stops.entries()) gradient.addColorStop(place / Math.max(1, stops.length - 1), colour);
    const radius = Math.min(pixels(style.borderTopLeftRadius) * zoom, box.height / 2);
    const outline = new Path2D(
      `M${box.left + radius} ${box.top}H${box.right - radius}q${radius} 0 ${radius} ${radius}V${box.bottom - radius}q0 ${radius} ${-radius} ${radius}H${box.left + radius}q${-radius} 0 ${-radius} ${-radius}V${box.top + radius}q0 ${-radius} ${radius} ${-radius}z`,
    );
    Object.assign(pen, {
      fillStyle: stops.length > 0 ? gradient : style.backgroundColor,
      strokeStyle: style.borderTopColor,
    });
    pen.fill(outline);
    pen.lineWidth = border;
    if (border > 0) pen.stroke(outline);
    pen.imageSmoothingEnabled = style.imageRendering !== "pixelated";
    if (isCanvas) pen.drawImage(element, box.left, box.top, box.width, box.height);
  };
  return [{ box, paint }];
}

function outlineOf(shape: SVGGraphicsElement): Path2D {
  const outline = new Path2D(shape.getAttribute("d") ?? "");
  const { x, y, width, height } = shape.getBBox();
  if (shape.matches("rect")) outline.rect(x, y, width, height);
  if (shape.matches("circle")) outline.arc(x + width / 2, y + height / 2, width / 2, 0, 2 * Math.PI);
  return outline;
}

function shapeMark(shape: SVGGraphicsElement, style: CSSStyleDeclaration): Mark {
  const paint = (pen: CanvasRenderingContext2D): void => {
    const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
    pen.transform(a, b, c, d, e, f);
    const { x, y, width, height } = shape.getBBox();
    const outline = outlineOf(shape);
    Object.assign(pen, { fillStyle: style.fill, strokeStyle: style.stroke, lineWidth: pixels(style.strokeWidth) });
    Object.assign(pen, { lineCap: style.strokeLinecap, lineJoin: style.strokeLinejoin, font: fontOf(style) });
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", direction: style.direction });
    pen.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    pen.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
    if (shape.matches("text")) {
      pen.fillText(shape.textContent ?? "", x + width / 2, y + height / 2);
      return;
    }
    if (style.fill !== "none") pen.fill(outline);
    pen.globalAlpha = Number(style.opacity) * Number(style.strokeOpacity);
    if (style.stroke !== "none") pen.stroke(outline);
  };
  return { box: shape.getBoundingClientRect(), paint };
}

/** All that is drawn in an element, from the bottom layer up, but for what matches `skipped`. */
export function marksIn(element: Element, skipped: string, zoom: number): Mark[] {
  const style = getComputedStyle(element);
  if (element.matches(skipped) || style.display === "none") return [];
  if (element.matches("path, rect, circle, text")) return [shapeMark(element as SVGGraphicsElement, style)];
  const inner = [...element.childNodes].flatMap((node) =>
    node instanceof Element ? marksIn(node, skipped, zoom) : node instanceof Text ? textMarks(node, style, zoom) : [],
  );
  return [...boxMarks(element, style, zoom), ...inner];
}

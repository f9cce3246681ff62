import { max, min, sort } from "d3-array";
import { type Mark, marksIn } from "./page-marks.ts";
import { css, paletteOf } from "./palette.ts";

const margin = 12;
/** Controls, and help with using them, are no part of a picture. */
const notDrawn = ".steps-pane, .tools, .tabs, .hint, .keys, .unseen, .field, .check, select, input";

/** For each mark, how far it moves up once the bands that hold no mark are closed. */
function liftsOf(marks: Mark[]): Map<Mark, number> {
  const lifts = new Map<Mark, number>();
  let [lift, bottom] = [0, Number.NaN];
  for (const mark of sort(marks, ({ box }) => box.top)) {
    if (mark.box.top > bottom + margin) lift += mark.box.top - bottom - margin;
    bottom = Math.max(bottom || mark.box.bottom, mark.box.bottom);
    lifts.set(mark, lift);
  }
  return lifts;
}

/** A pane's picture as it is on screen, with its key and its equation. */
export function pngOf(pane: HTMLElement): Promise<Blob | null> {
  // A slide show scales the page, and so its boxes, but not its lengths.
  const zoom = pane.getBoundingClientRect().width / pane.offsetWidth;
  // What scrolls in its frame is painted whole.
  const cramped = [...pane.querySelectorAll(".framed")].filter((frame) => frame.scrollHeight > frame.clientHeight + 1);
  for (const frame of cramped) frame.classList.remove("framed");
  const marks = marksIn(pane, notDrawn, zoom);
  for (const frame of cramped) frame.classList.add("framed");
  const lifts = liftsOf(marks);
  const [left = 0, right = 0] = [min(marks, ({ box }) => box.left), max(marks, ({ box }) => box.right)];
  const top = min(marks, ({ box }) => box.top) ?? 0;
  const bottom = max(marks, (mark) => mark.box.bottom - (lifts.get(mark) ?? 0)) ?? 0;
  const scale = Math.max(2, devicePixelRatio) / zoom;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: (right - left + 2 * margin) * scale,
    height: (bottom - top + 2 * margin) * scale,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = css(paletteOf(pane).paper);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const mark of marks) {
    pen.save();
    pen.scale(scale, scale);
    pen.translate(margin - left, margin - top - (lifts.get(mark) ?? 0));
    mark.paint(pen);
    pen.restore();
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}

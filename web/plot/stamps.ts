const stamps = new Map<string, HTMLCanvasElement>();
const mostStamps = 600;

/**
 * A mark painted once, about the centre of a square of `side` device pixels. Copying it is many times cheaper than
 * painting it again. `key` must name all that the painting depends on.
 */
export function stampOf(key: string, side: number, paint: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const known = stamps.get(key);
  if (known) return known;
  if (stamps.size >= mostStamps) stamps.clear();
  const stamp = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = stamp.getContext("2d") as CanvasRenderingContext2D;
  pen.translate(side / 2, side / 2);
  paint(pen);
  stamps.set(key, stamp);
  return stamp;
}

import { typeScaleOf } from "../ui/lengths.ts";
import { type Axis, grainOf, snapped } from "./axis.ts";
import type { Frame, Point } from "./frame.ts";
import type { Grips, Picture } from "./picture.ts";

interface Grip {
  kind: string;
  index: number;
}

interface Press {
  pointer: number;
  start: Point;
  grip: Grip | undefined;
  hasMoved: boolean;
  /** Before this time a move is a swipe, which scrolls the page. */
  dragsFrom: number;
}

export interface Surface {
  readonly picture: Picture;
  readonly frame: Frame | undefined;
  requestUpdate(): void;
}

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** Among more points than this, a swipe would mostly start on one. */
const mostUncrowded = 15;
const holdMilliseconds = 250;
const reachOf = (isFinger: boolean): number => (isFinger ? 22 : 11);

export function pixelOf(event: Event, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const element = event.currentTarget as HTMLElement;
  const box = element.getBoundingClientRect();
  // The host page may scale the widget, as slide shows do.
  const scale = element.offsetWidth / box.width / typeScaleOf(element);
  return [(clientX - box.left) * scale, (clientY - box.top) * scale];
}

/** Turns mouse, touch and keys into a picture's own actions. */
export class Gestures {
  /** What the keys move: a grip, or else a free cursor. */
  #selected: Grip | undefined;
  #cursor: Point | undefined;
  #press: Press | undefined;
  #hovered: Grip | undefined;
  #keyGesture = {};
  usesKeys = false;
  /** The ends of the sweep that is going on. */
  swept: [Point, Point] | undefined;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get isOverMovable(): boolean {
    return this.#gripsOf(this.#hovered)?.move !== undefined;
  }

  /** Where the keyboard is, and what is there. */
  get focus(): { at: Point; name: string | undefined } {
    const { xAxis, yAxis } = this.#surface.picture;
    const grips = this.#gripsOf(this.#selected);
    const index = this.#selected?.index ?? -1;
    const [x, y] = [grips?.xs[index] ?? Number.NaN, grips?.ys[index] ?? Number.NaN];
    if (Number.isFinite(x + y)) return { at: [x, y], name: grips?.name(index) };
    const middle = ({ domain: [min, max] }: Axis): number => (min + max) / 2;
    return { at: this.#snapped(this.#cursor ?? [middle(xAxis), middle(yAxis)]), name: undefined };
  }

  #gripsOf(grip: Grip | undefined): Grips | undefined {
    return grip && this.#surface.picture.grips.find(({ kind }) => kind === grip.kind);
  }

  #snapped([x, y]: Point): Point {
    return [snapped(this.#surface.picture.xAxis, x), snapped(this.#surface.picture.yAxis, y)];
  }

  #gripAt([x, y]: Point, reach: number): Grip | undefined {
    const { frame, picture } = this.#surface;
    if (!frame) return undefined;
    let nearest: Grip | undefined;
    let least = reach * reach;
    for (const { kind, xs, ys } of picture.grips) {
      for (let index = 0; index < xs.length; index++) {
        const gap = (frame.x(xs[index] as number) - x) ** 2 + (frame.y(ys[index] as number) - y) ** 2;
        if (gap < least) [nearest, least] = [{ kind, index }, gap];
      }
    }
    return nearest;
  }

  #hover(grip: Grip | undefined): void {
    if (grip?.kind === this.#hovered?.kind && grip?.index === this.#hovered?.index) return;
    this.#gripsOf(this.#hovered)?.point?.(undefined);
    this.#gripsOf(grip)?.point?.(grip?.index);
    this.#hovered = grip;
    this.#surface.requestUpdate();
  }

  /** A finger drags a movable point: at once or, in a crowd, after resting on it. Otherwise it scrolls the page. */
  onTouchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const press = this.#press;
      const isDrag =
        press && event.touches.length === 1 && this.#gripsOf(press.grip)?.move && event.timeStamp >= press.dragsFrom;
      if (isDrag && event.cancelable) event.preventDefault();
    },
  };

  onDown = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const start = pixelOf(event, event);
    const grip = this.#gripAt(start, reachOf(event.pointerType === "touch"));
    const mustRest = event.pointerType === "touch" && (this.#gripsOf(grip)?.xs.length ?? 0) > mostUncrowded;
    const dragsFrom = mustRest ? event.timeStamp + holdMilliseconds : 0;
    this.#press = { pointer: event.pointerId, start, grip, hasMoved: false, dragsFrom };
    this.#selected = grip;
    this.usesKeys = false;
    this.#hover(grip);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  onMove = (event: PointerEvent): void => {
    const { frame, picture } = this.#surface;
    const pixel = pixelOf(event, event);
    const press = this.#press;
    if (!press) this.#hover(this.#gripAt(pixel, reachOf(false)));
    if (!press || !frame || press.pointer !== event.pointerId) return;
    if (!press.hasMoved && Math.hypot(pixel[0] - press.start[0], pixel[1] - press.start[1]) < 4) return;
    if (event.timeStamp < press.dragsFrom) press.grip = undefined;
    if (!press.hasMoved) picture.hold?.(true);
    press.hasMoved = true;
    const move = this.#gripsOf(press.grip)?.move;
    if (press.grip && move) move(press.grip.index, this.#snapped(frame.valuesAt(pixel)), press);
    else if (picture.sweep) {
      this.swept = [frame.valuesAt(press.start), frame.valuesAt(pixel)];
      picture.sweep.over(...this.swept, press);
      this.#surface.requestUpdate();
    }
  };

  onUp = (event: PointerEvent): void => {
    const { frame, picture } = this.#surface;
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = this.swept = undefined;
    this.#surface.requestUpdate();
    if (press.hasMoved) picture.hold?.(false);
    if (press.hasMoved || event.type === "pointercancel") return;
    if (press.grip) this.#gripsOf(press.grip)?.pick?.(press.grip.index);
    else if (frame?.contains(press.start)) this.#pressGround(frame.valuesAt(press.start));
  };

  #pressGround(at: Point): void {
    const { place, sweep } = this.#surface.picture;
    if (place) place(this.#snapped(at));
    else sweep?.over(at, at, {});
  }

  /** A finger that rests on a point must not call up the browser's menu. */
  onMenu = (event: Event): void => {
    if (this.#press?.grip) event.preventDefault();
  };

  onLeave = (): void => {
    this.usesKeys = false;
    this.#hover(undefined);
    this.#surface.requestUpdate();
  };

  onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#obey(event)) return;
    event.preventDefault();
    this.usesKeys = true;
    this.#hover(this.#selected);
    this.#surface.requestUpdate();
  };

  #obey({ key, shiftKey }: KeyboardEvent): boolean {
    const { at, name } = this.focus;
    const grips = name === undefined ? undefined : this.#gripsOf(this.#selected);
    const index = this.#selected?.index ?? 0;
    const arrow = arrows[key];
    if (arrow) {
      const to = this.#nudged(at, arrow, shiftKey ? 10 : 1);
      if (grips) grips.move?.(index, to, this.#keyGesture);
      else this.#cursor = to;
    } else if (key === "PageDown" || key === "PageUp" || key === " ") {
      this.#selectNext(key === "PageUp" || (key === " " && shiftKey) ? -1 : 1);
    } else if (key === "Enter") {
      if (grips) grips.pick?.(index);
      else this.#pressGround(at);
    } else if (key === "Delete" || key === "Backspace" || key === "Escape") {
      if (key !== "Escape") grips?.remove?.(index);
      this.#selected = undefined;
      this.#cursor = at;
    } else {
      return false;
    }
    return true;
  }

  /** Only the coordinate that the key is about changes. */
  #nudged([x, y]: Point, [right, up]: Point, steps: number): Point {
    const { xAxis, yAxis } = this.#surface.picture;
    const along = (axis: Axis, value: number, sign: number): number =>
      sign === 0 ? value : snapped(axis, value + sign * steps * grainOf(axis));
    return [along(xAxis, x, right), along(yAxis, y, up)];
  }

  #selectNext(direction: 1 | -1): void {
    const all = this.#surface.picture.grips.flatMap(({ kind, xs, ys }) =>
      Array.from(xs, (_, index) => ({ kind, index })).filter(({ index }) =>
        Number.isFinite((xs[index] as number) + (ys[index] as number)),
      ),
    );
    const current = all.findIndex(({ kind, index }) => kind === this.#selected?.kind && index === this.#selected.index);
    this.#selected = all.at(current < 0 ? Math.min(0, direction) : (current + direction) % all.length);
    this.#keyGesture = {};
  }
}

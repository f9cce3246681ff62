import { Viewport } from "../views/scatter/viewport.ts";
import type { PartName, Stage } from "../views/stage.ts";

const lagMilliseconds = 250;

/** While a point is dragged only the plot is drawn in every frame. The other panes take turns, a few times a second. */
export class Lagging {
  readonly #drawn = new Map<PartName, { content: unknown; at: number }>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastTurn = 0;

  pane(stage: Stage, name: PartName, draw: () => unknown): unknown {
    if (name === "plot" || !stage.memory(Viewport).isHeld) {
      this.#drawn.delete(name);
      return draw();
    }
    const now = performance.now();
    const last = this.#drawn.get(name);
    if (last && (now - last.at < lagMilliseconds || now - this.#lastTurn < 25)) {
      // The finger may come to rest.
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        stage.redraw();
      }, lagMilliseconds);
      return last.content;
    }
    const content = draw();
    this.#drawn.set(name, { content, at: now });
    this.#lastTurn = now;
    return content;
  }
}

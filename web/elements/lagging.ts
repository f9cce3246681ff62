import { Viewport } from "../views/scatter/viewport.ts";
import type { PartName, Stage } from "../views/stage.ts";

const turnMilliseconds = 60;
const restMilliseconds = 100;

/** While a point is dragged only the plot is drawn in every frame. The other panes take turns, until the finger rests. */
export class Lagging {
  /** In the order of their turns. */
  readonly #drawn = new Map<PartName, unknown>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastTurn = 0;

  pane(stage: Stage, name: PartName, draw: () => unknown): unknown {
    if (name === "plot") return draw();
    if (!stage.memory(Viewport).isHeld) {
      this.#drawn.clear();
      return draw();
    }
    const [next] = this.#drawn.keys();
    const isItsTurn = name === next && performance.now() - this.#lastTurn > turnMilliseconds;
    if (isItsTurn || !this.#drawn.has(name)) {
      this.#drawn.delete(name);
      this.#drawn.set(name, draw());
      this.#lastTurn = performance.now();
    } else {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#drawn.clear();
        stage.update();
      }, restMilliseconds);
    }
    return this.#drawn.get(name);
  }
}

import type { Findings } from "../engine/findings.ts";

/** Showing a widget to a class, which is to think about the answer before it sees it. */
export class Presentation {
  isOn = false;
  /** While it is on, the answer is hidden before a story's end too. */
  isAnswerHeld = false;
  readonly #covered = new WeakMap<Findings["scene"], Findings["scene"]>();

  /** The findings without the model's answers. */
  cover(findings: Findings): Findings {
    const { scene } = findings;
    if (!this.#covered.has(scene)) {
      const result = { ...scene.result, predictions: [], probabilities: [], metrics: {}, notices: [] };
      this.#covered.set(scene, { ...scene, result, bulk: scene.bulk.map(() => Number.NaN) });
    }
    return {
      ...findings,
      scene: this.#covered.get(scene) ?? scene,
    };
  }
}

import { type Experiment, roles } from "../document/experiment.ts";
import type { Findings } from "../engine/findings.ts";

/** Asking about new cases changes no score. */
const settingsOf = (experiment: Experiment): string => JSON.stringify({ ...experiment, table: null, queries: null });

/** Keeps the test score out of sight until it is asked for, and again after each change. */
export class Seal {
  looks = 0;
  #openFor: Experiment | undefined;
  readonly #covered = new WeakMap<Findings["scene"], Findings["scene"]>();

  isOpenFor(experiment: Experiment): boolean {
    return this.#openFor?.table === experiment.table && settingsOf(this.#openFor) === settingsOf(experiment);
  }

  open(experiment: Experiment): void {
    this.#openFor = experiment;
    this.looks++;
  }

  /** The findings without anything from which the test score could be counted. */
  cover(findings: Findings): Findings {
    const { scene, overview } = findings;
    if (!this.#covered.has(scene)) {
      const { test: _, ...metrics } = scene.result.metrics;
      const notices = scene.result.notices.filter(({ args }) => args.role !== "test");
      const bulk = scene.bulk.map((value, row) => (overview.bulk[row] === roles.indexOf("test") ? Number.NaN : value));
      this.#covered.set(scene, { ...scene, bulk, result: { ...scene.result, metrics, notices } });
    }
    return { ...findings, scene: this.#covered.get(scene) ?? scene };
  }
}

import type { Experiment } from "../document/experiment.ts";
import { Problem } from "../document/message.ts";
import type { Engine } from "./engine.ts";
import { GivenUp } from "./patience.ts";
import type { Reply, Request } from "./protocol.ts";
import { Session } from "./session.ts";

export type Trial = Request<"trial">;
export type Report = Reply<"trial"> | Problem;

interface Plan {
  experiment: Experiment;
  trials: Trial[];
  key: string;
}

const progressMilliseconds = 150;

/** A series of trials, run beside a widget's own training for as long as it is wanted. */
export class Study {
  /** One for each trial that has ended. While a changed table is being worked through, the later ones are its last's. */
  reports: Report[] = [];
  progress = 0;
  isStopped = false;
  #isWanted = false;
  readonly #session: Session;
  readonly #onChange: () => void;
  #plan: Plan | undefined;
  #endedCount = 0;
  #isWorking = false;

  constructor(engine: Engine, onChange: () => void) {
    this.#session = new Session(engine);
    this.#onChange = onChange;
  }

  get isDone(): boolean {
    return this.#endedCount === this.#plan?.trials.length;
  }

  get isBusy(): boolean {
    return this.#isWanted && !this.isDone && !this.isStopped;
  }

  /** Whether all its reports are those of this experiment. */
  isDoneFor(experiment: Experiment): boolean {
    return this.isDone && this.#plan?.experiment === experiment;
  }

  /** With nothing wanted, the work is given up. What has been found stays. */
  want(wanted: Omit<Plan, "key"> | undefined): void {
    this.#isWanted = wanted !== undefined;
    if (!wanted) return;
    const { experiment, trials } = wanted;
    const key = JSON.stringify(trials);
    if (experiment !== this.#plan?.experiment || key !== this.#plan.key) {
      if (key !== this.#plan?.key) this.reports = [];
      this.#plan = { experiment, trials, key };
      this.#endedCount = 0;
      this.progress = 0;
      this.isStopped = false;
    }

    if (!this.#isWorking && this.isBusy) void this.#work();
  }

  toggle(): void {
    this.isStopped = !this.isStopped;
    this.reports = this.reports.slice(0, this.#endedCount);
    this.#onChange();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#plan && this.isBusy) {
      const plan = this.#plan;
      const report = await this.#run(plan);
      if (!report || plan !== this.#plan) continue;
      this.reports[this.#endedCount++] = report;
      this.progress = this.#endedCount / plan.trials.length;
      this.#onChange();
    }
    this.#session.close();
    this.#isWorking = false;
  }

  async #run(plan: Plan): Promise<Report | undefined> {
    let toldAt = performance.now();
    const onProgress = (share: number): void => {
      if (performance.now() - toldAt < progressMilliseconds || plan !== this.#plan) return;
      toldAt = performance.now();
      this.progress = (this.#endedCount + share) / plan.trials.length;
      this.#onChange();
    };
    const giveUp = (): boolean => plan !== this.#plan || !this.isBusy;
    try {
      if (this.#session.loaded?.experiment !== plan.experiment) await this.#session.load(plan.experiment);
      if (giveUp()) return undefined;
      return await this.#session.ask("trial", plan.trials[this.#endedCount] as Trial, { giveUp, onProgress });
    } catch (error) {
      if (error instanceof GivenUp) return undefined;
      if (error instanceof Problem) return error;
      throw error;
    }
  }
}

/** The experiment's own model, with some parameters changed. */
export function variedTrial({ model, scaling }: Experiment, params: Record<string, unknown> = {}): Trial {
  return { model: { name: model.name, params: { ...model.params, ...params } }, scaling };
}

export const replyOf = (report: Report | undefined): Reply<"trial"> | undefined =>
  report instanceof Problem ? undefined : report;

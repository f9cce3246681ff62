import { featureNames } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Message } from "../document/message.ts";
import { hasTask, modelOf } from "../engine/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import type { Findings, Wants } from "../engine/findings.ts";
import type { Result } from "../engine/protocol.ts";
import { type Studied, type StudyKey, studyKeys } from "../engine/protocol.ts";
import { learnsTheSame } from "../engine/same-learning.ts";
import { replyOf, Study, type Trial } from "../engine/study.ts";
import { Trainer } from "../engine/trainer.ts";

export type Studies = Record<string, Trial[] | undefined>;

interface Listener {
  onNews(findings?: Findings): void;
  onResult(result: Result, experiment: Experiment): void;
}

const studiedFields: string[] = ["crossValidation", "importance", "dependence"] satisfies (keyof Studied)[];

/** The studies that are part of an experiment's result. */
export const studiesAskedBy = (experiment: Experiment): StudyKey[] =>
  studyKeys.filter((key) => experiment[key] !== undefined && hasTask(modelOf(experiment)));

const outlineOf = (experiment: Experiment): string =>
  JSON.stringify([experiment.model.name, experiment.target, featureNames(experiment)]);

/** All that one widget has asked of the engine, and what has come back. */
export class Training {
  problem: Message | undefined;
  /** The learner has cut this experiment's training short. */
  stoppedAt: Experiment | undefined;
  /** Each row's chances are worked out only while they may be saved. */
  wantsChances = false;
  readonly #engine: Engine;
  readonly #listener: Listener;
  readonly #trainer: Trainer;
  readonly #studies = new Map<string, Study>();
  #findings: Findings | undefined;
  #isAnswered = false;
  /** A result that still waits for its experiment's studies. */
  #unreported: { result: Result; experiment: Experiment } | undefined;

  constructor(engine: Engine, listener: Listener) {
    this.#engine = engine;
    this.#listener = listener;
    this.#trainer = new Trainer(engine, {
      onFindings: (findings) => this.#take(findings, undefined),
      onProblem: (problem) => this.#take(undefined, problem),
      onResult: ({ result }, experiment) => {
        this.#unreported = { result, experiment };
        this.#report();
      },
      onProgress: () => listener.onNews(),
      onIdle: () => listener.onNews(),
    });
  }

  get isBusy(): boolean {
    return this.#trainer.isBusy || [...this.#studies.values()].some((study) => study.isBusy);
  }

  /** The share of some long work that is done, while there is any. */
  get progress(): number | undefined {
    return this.#trainer.progress;
  }

  /** Whether nothing has come yet for the latest wants. */
  get isWaiting(): boolean {
    return this.#trainer.isBusy && !this.#isAnswered;
  }

  isStopped(experiment: Experiment): boolean {
    return this.stoppedAt !== undefined && learnsTheSame(this.stoppedAt, experiment);
  }

  /** The latest findings, unless they are for another model or other columns. */
  findingsFor(experiment: Experiment): Findings | undefined {
    const found = this.#findings?.experiment;
    return !found || found === experiment || outlineOf(found) === outlineOf(experiment) ? this.#findings : undefined;
  }

  study(name: string): Study {
    const study =
      this.#studies.get(name) ??
      new Study(this.#engine, () => {
        this.#report();
        this.#listener.onNews();
      });
    this.#studies.set(name, study);
    return study;
  }

  /** Work that is no longer wanted is given up. */
  want(wants: Wants | undefined, studies: Studies = {}): void {
    const whole = wants && { ...wants, chances: this.wantsChances, isStopped: this.isStopped(wants.experiment) };
    if (this.#trainer.want(whole)) this.#isAnswered = false;
    for (const name of new Set([...this.#studies.keys(), ...Object.keys(studies)])) {
      const trials = studies[name];
      this.study(name).want(wants && trials && { experiment: wants.experiment, trials });
    }
  }

  close(): void {
    this.want(undefined);
    this.#trainer.close();
  }

  #report(): void {
    if (!this.#unreported) return;
    const { result, experiment } = this.#unreported;
    const studies = studiesAskedBy(experiment).map((name) => this.study(name));
    if (!studies.every((study) => study.isDoneFor(experiment))) return;
    const studied = studies
      .flatMap(({ reports }) => Object.entries(replyOf(reports[0]) ?? {}))
      .filter(([key]) => studiedFields.includes(key));
    this.#unreported = undefined;
    this.#listener.onResult({ ...result, ...Object.fromEntries(studied) }, experiment);
  }

  #take(findings: Findings | undefined, problem: Message | undefined): void {
    this.#findings = findings;
    this.problem = problem;
    this.#isAnswered = true;
    this.#listener.onNews(findings);
  }
}

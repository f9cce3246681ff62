import { transfer } from "comlink";
import type { Cell, Experiment } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import type { Connection, Engine } from "./engine.ts";
import { pack } from "./pack.ts";
import type { Ask, Host, Reply, Request, Result, Slice, Story } from "./protocol.ts";

export interface Patience {
  /** Asked between slices. To give up is simply not to ask for the next one. */
  giveUp?: () => boolean;
  onProgress?: (share: number) => void;
}

/** A request with its kind, written last as `ask` writes it. */
export type Asked = { [Kind in Ask]: Request<Kind> & { ask: Kind } }[Ask];

/** Thrown by a request that was given up. */
export class GivenUp extends Error {}

/** How long a slice may stay unanswered at each attempt. A killed worker gives no other sign. */
const silenceLimits = [4000, 20_000, 120_000];

function unlessSilent(slice: Promise<Slice>, milliseconds: number): Promise<Slice> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The engine does not answer")), milliseconds);
    slice.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One experiment in the engine. It takes one request at a time, and survives a restart of the engine. */
export class Session {
  readonly #engine: Engine;
  readonly #number: number;
  #experiment: Experiment | undefined;
  #isTrained = false;
  readonly #answered = new Map<string, Slice>();
  #connection: Promise<Connection> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#number = engine.newSessionNumber();
  }

  /**
   * Each trip to the engine waits for the page to finish drawing. So the requests that the caller will make next can go
   * along, and those that end quickly are then answered from here.
   */
  async load(experiment: Experiment, next: Asked[] = []): Promise<Reply<"load">> {
    this.#experiment = undefined;
    this.#isTrained = false;
    const overview = await this.#attempt((host, limit) => this.#loadInto(host, experiment, limit, next));
    this.#experiment = experiment;
    return overview;
  }

  /** Throws a Problem if the core refuses. */
  async ask<Kind extends Ask>(ask: Kind, request: Request<Kind>, patience: Patience = {}): Promise<Reply<Kind>> {
    const reply = await this.#attempt((host, limit) =>
      this.#converse<Kind>(host, { ...request, ask }, new Float64Array(), limit, patience),
    );
    this.#isTrained ||= ask === "train";
    return reply;
  }

  /** Loads an experiment and trains it to its end. */
  async run(experiment: Experiment): Promise<{ overview: Reply<"load">; learning: Story; result: Result }> {
    const overview = await this.load(experiment);
    const learning = await this.ask("train", {});
    const { result } = await this.ask("scene", {});
    return { overview, learning, result };
  }

  /** For a table whose features are all numbers. */
  async predict(queries: number[][]): Promise<Cell[]> {
    const ask = (host: Host, limit: number) =>
      this.#converse<"predict">(host, { ask: "predict" }, new Float64Array(queries.flat()), limit, {});
    return (await this.#attempt(ask)).predictions;
  }

  async #attempt<Outcome>(work: (host: Host, limit: number) => Promise<Outcome>): Promise<Outcome> {
    for (const limit of silenceLimits) {
      const connection = this.#engine.connection();
      const { host } = await connection;
      try {
        if (connection !== this.#connection) await this.#restore(host, limit);
        this.#connection = connection;
        return await work(host, limit);
      } catch (error) {
        if (error instanceof Problem || error instanceof GivenUp) throw error;
        this.#engine.abandon(connection);
      }
    }
    throw new Problem("problem.engine-failed");
  }

  /** Packed anew for each attempt, since sending the cells gives their array away. */
  #loadInto(host: Host, loaded: Experiment, limit: number, next: Asked[] = []): Promise<Reply<"load">> {
    this.#answered.clear();
    const { bulk, experiment } = pack(loaded);
    return this.#converse<"load">(
      host,
      { ask: "load", experiment },
      bulk,
      limit,
      {},
      next.map((asked) => JSON.stringify(asked)),
    );
  }

  /** Frees the session's memory in the engine. It restores itself if it is asked again. */
  close(): void {
    // An engine that has broken down holds nothing to free.
    this.#connection?.then(({ host }) => host.close(this.#number)).catch(() => undefined);
    this.#connection = undefined;
  }

  async #restore(host: Host, limit: number): Promise<void> {
    if (!this.#experiment) return;
    await this.#loadInto(host, this.#experiment, limit);
    if (this.#isTrained) await this.#converse(host, { ask: "train" }, new Float64Array(), limit, {});
  }

  async #converse<Kind extends Ask>(
    host: Host,
    request: object,
    bulk: Float64Array,
    limit: number,
    { giveUp, onProgress }: Patience,
    next: string[] = [],
  ): Promise<Reply<Kind>> {
    const text = JSON.stringify(request);
    let slice =
      this.#answered.get(text) ??
      (await unlessSilent(host.begin(this.#number, text, transfer(bulk, [bulk.buffer]), next), limit));
    this.#answered.delete(text);
    for (const [place, answer] of (slice.following ?? []).entries()) this.#answered.set(next[place] ?? "", answer);
    for (;;) {
      const said: { progress?: number; reply?: Reply<Kind>; problem?: Message } = JSON.parse(slice.text);
      if (said.reply) return { ...said.reply, bulk: slice.bulk };
      if (said.problem) throw new Problem(said.problem.code, said.problem.args);
      onProgress?.(said.progress ?? 0);
      if (giveUp?.()) throw new GivenUp();
      slice = await unlessSilent(host.resume(this.#number), limit);
    }
  }
}

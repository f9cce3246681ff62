import type { Experiment } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import type { Connection, Engine } from "./engine.ts";
import { pack } from "./pack.ts";
import type { Ask, Host, Reply, Request, Slice } from "./protocol.ts";

export interface Patience {
  /** Asked between slices. To give up is simply not to ask for the next one. */
  giveUp?: () => boolean;
  onProgress?: (share: number) => void;
}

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
  #connection: Promise<Connection> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#number = engine.newSessionNumber();
  }

  async load(experiment: Experiment): Promise<Reply<"load">> {
    this.#experiment = undefined;
    this.#isTrained = false;
    const { bulk, ...request } = pack(experiment);
    const overview = await this.ask("load", request, {}, bulk);
    this.#experiment = experiment;
    return overview;
  }

  /** Throws a Problem if the core refuses. */
  async ask<Kind extends Ask>(
    ask: Kind,
    request: Request<Kind>,
    patience: Patience = {},
    bulk: Float64Array = new Float64Array(),
  ): Promise<Reply<Kind>> {
    for (const limit of silenceLimits) {
      const connection = this.#engine.connection();
      const { host } = await connection;
      try {
        if (connection !== this.#connection) await this.#restore(host, limit);
        this.#connection = connection;
        const reply = await this.#converse<Kind>(host, { ...request, ask }, bulk, limit, patience);
        this.#isTrained ||= ask === "train";
        return reply;
      } catch (error) {
        if (error instanceof Problem || error instanceof GivenUp) throw error;
        this.#engine.abandon(connection);
      }
    }
    throw new Problem("problem.engine-failed");
  }

  /** Frees the session's memory in the engine. It restores itself if it is asked again. */
  close(): void {
    // An engine that has broken down holds nothing to free.
    this.#connection?.then(({ host }) => host.close(this.#number)).catch(() => undefined);
    this.#connection = undefined;
  }

  async #restore(host: Host, limit: number): Promise<void> {
    if (!this.#experiment) return;
    const { bulk, experiment } = pack(this.#experiment);
    await this.#converse(host, { ask: "load", experiment }, bulk, limit, {});
    if (this.#isTrained) await this.#converse(host, { ask: "train" }, new Float64Array(), limit, {});
  }

  async #converse<Kind extends Ask>(
    host: Host,
    request: object,
    bulk: Float64Array,
    limit: number,
    { giveUp, onProgress }: Patience,
  ): Promise<Reply<Kind>> {
    let slice = await unlessSilent(host.begin(this.#number, JSON.stringify(request), bulk), limit);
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

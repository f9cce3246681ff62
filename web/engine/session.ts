import { transfer } from "comlink";
import type { Cell, Experiment } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import type { Connection, Engine } from "./engine.ts";
import { type Packed, pack } from "./pack.ts";
import type { Ask, FirstSlice, Host, Reply, Request, Result, Slice, Story } from "./protocol.ts";

export interface Patience {
  /** Asked between slices. To give up is simply not to ask for the next one. */
  giveUp?: () => boolean;
  onProgress?: (share: number) => void;
}

/** A request with its kind. */
export type Asked = { [Kind in Ask]: Request<Kind> & { ask: Kind } }[Ask];

/** Thrown by a request that was given up. */
export class GivenUp extends Error {}

/** How long a slice may stay unanswered at each attempt. A killed worker gives no other sign. */
const silenceLimits = [4000, 20_000, 120_000];

/** The same text for the same request, in whatever order its keys were written. */
const textOf = (request: object): string =>
  JSON.stringify(Object.fromEntries(Object.entries(request).sort(([one], [other]) => (one < other ? -1 : 1))));

function unlessSilent<Some extends Slice>(slice: Promise<Some>, milliseconds: number): Promise<Some> {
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
  #packed: Packed | undefined;
  /** What has come for the requests that went along with a load. */
  readonly #answered = new Map<string, Slice>();
  #connection: Promise<Connection> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#number = engine.newSessionNumber();
  }

  /** What is loaded. After a refused load, nothing is. */
  get experiment(): Experiment | undefined {
    return this.#experiment;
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
      this.#converse<Kind>(host, { ...request, ask }, limit, patience),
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

  /** A label is given as its position among the overview's. */
  async predict(queries: number[][]): Promise<Cell[]> {
    const ask = (host: Host, limit: number) => {
      const cells = new Float64Array(queries.length * (queries[0]?.length ?? 0));
      for (const [place, query] of queries.entries()) cells.set(query, place * query.length);
      return this.#converse<"predict">(host, { ask: "predict" }, limit, {}, cells);
    };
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
        // Emscripten's word for it. Another attempt would end the same way.
        if (String(error).includes("OOM")) throw new Problem("problem.out-of-memory");
      }
    }
    throw new Problem("problem.engine-failed");
  }

  async #loadInto(host: Host, loaded: Experiment, limit: number, next: Asked[] = []): Promise<Reply<"load">> {
    this.#answered.clear();
    const packed = pack(loaded, this.#packed);
    const texts = next.map(textOf);
    const first = await this.#begin(
      host,
      textOf({ ask: "load", experiment: packed.experiment }),
      limit,
      packed.bulk,
      texts,
    );
    this.#packed = { ...packed, bulk: first.lent };
    for (const [place, answer] of first.following.entries()) this.#answered.set(texts[place] ?? "", answer);
    return this.#finish<"load">(host, first, limit);
  }

  /** Frees the session's memory in the engine. It restores itself if it is asked again. */
  close(): void {
    // An engine that has broken down holds nothing to free.
    this.#connection?.then(({ host }) => host.close(this.#number)).catch(() => undefined);
    this.#connection = undefined;
    this.#packed = undefined;
    this.#answered.clear();
  }

  async #restore(host: Host, limit: number): Promise<void> {
    if (!this.#experiment) return;
    await this.#loadInto(host, this.#experiment, limit);
    if (this.#isTrained) await this.#converse(host, { ask: "train" }, limit);
  }

  #begin(host: Host, text: string, limit: number, bulk: Float64Array, next: string[] = []): Promise<FirstSlice> {
    // A new request takes the place of one that was left unfinished.
    for (const [asked, slice] of this.#answered) {
      if (slice.text.startsWith('{"progress"')) this.#answered.delete(asked);
    }
    return unlessSilent(host.begin(this.#number, text, transfer(bulk, [bulk.buffer]), next), limit);
  }

  async #converse<Kind extends Ask>(
    host: Host,
    request: object,
    limit: number,
    patience: Patience = {},
    bulk = new Float64Array(),
  ): Promise<Reply<Kind>> {
    const text = textOf(request);
    const first = this.#answered.get(text) ?? (await this.#begin(host, text, limit, bulk));
    this.#answered.delete(text);
    return this.#finish(host, first, limit, patience);
  }

  async #finish<Kind extends Ask>(
    host: Host,
    first: Slice,
    limit: number,
    { giveUp, onProgress }: Patience = {},
  ): Promise<Reply<Kind>> {
    let slice = first;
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

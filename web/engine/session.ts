import { transfer } from "comlink";
import type { Cell, Experiment } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import { giveBackCells } from "../document/scan-rows.ts";
import type { Connection, Engine } from "./engine.ts";
import { type Packed, pack } from "./pack.ts";
import type { Patience } from "./patience.ts";
import { GivenUp } from "./patience.ts";
import type { Ask, FirstSlice, Host, Reply, Request, Result, Slice, Story } from "./protocol.ts";
import { judgingKeys } from "./protocol.ts";
import { learnsTheSame } from "./same-learning.ts";
import { withWordsSplit } from "./split-words.ts";
import { withListsUnpacked } from "./unpack-lists.ts";

/** Thrown by a request that needs the part for deep learning. */
class LacksPart extends Error {}

/** How long a slice may stay unanswered at each attempt. A killed worker gives no other sign. */
const silenceLimits = [4000, 20_000, 120_000];

/** JSON can hold half a surrogate pair, but UTF-8, and so the core, cannot. */
const textOf = (request: object): string =>
  JSON.stringify(request).replace(/\\(?:\\|ud[89a-f]..)/g, (escaped) => (escaped.length > 2 ? "\ufffd" : escaped));

export interface Loaded {
  readonly experiment: Experiment;
  readonly overview: Reply<"load">;
  isTrained: boolean;
}

/** Requests that will follow a load, in the order in which they will be made. */
export type Following = { [Kind in Ask]?: Request<Kind> | undefined };

/** For those of them that the engine got round to, the first slice of work. */
export type Begun = Partial<Record<Ask, Slice>>;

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
  #loaded: Loaded | undefined;
  #packed: Packed | undefined;
  #isUntold: true | undefined;

  #connection: Promise<Connection> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#number = engine.newSessionNumber();
  }

  /** What is loaded. After a refused load, nothing is. */
  get loaded(): Loaded | undefined {
    return this.#loaded;
  }

  /**
   * Each trip to the engine waits for the page to finish drawing. So the requests that the caller will make next can go
   * along. It then passes what was `begun` to `ask`.
   */
  async load(experiment: Experiment, following: Following = {}, isUntold?: true): Promise<Loaded & { begun: Begun }> {
    if (this.#loaded && learnsTheSame(this.#loaded.experiment, experiment))
      return this.#judgeAnew(this.#loaded, experiment);
    this.#loaded = undefined;
    this.#isUntold = isUntold;
    const { overview, begun } = await this.#attempt((host, limit) =>
      this.#loadInto(host, experiment, limit, following),
    );
    this.#loaded = { experiment, overview, isTrained: false };
    return { ...this.#loaded, begun };
  }

  async #judgeAnew(loaded: Loaded, experiment: Experiment): Promise<Loaded & { begun: Begun }> {
    const { queries } = withWordsSplit(experiment);
    const keys = Object.fromEntries(judgingKeys.map((key) => [key, experiment[key]]));
    // After a refusal what has been learned stays, but no experiment counts as the one that is loaded.
    this.#loaded = { ...loaded, experiment: { ...loaded.experiment } };
    const { params } = await this.ask("decide", { ...keys, queries, params: experiment.model.params });
    this.#loaded = { ...loaded, experiment, overview: { ...loaded.overview, params } };
    return { ...this.#loaded, begun: {} };
  }

  /** Throws a Problem if the core refuses. */
  async ask<Kind extends Ask>(ask: Kind, request: Request<Kind>, patience: Patience = {}): Promise<Reply<Kind>> {
    const begunIn = this.#connection;
    const reply = await this.#attempt((host, limit) =>
      patience.begun && this.#connection === begunIn
        ? this.#finish<Kind>(host, patience.begun, limit, patience)
        : this.#converse<Kind>(host, { ...request, ask }, limit, patience),
    );
    if (ask === "train" && this.#loaded) this.#loaded.isTrained = true;
    return reply;
  }

  /** Takes the table's cells now, for an experiment that is loaded later. */
  hold(experiment: Experiment): void {
    this.#packed = pack(experiment);
  }

  /** Loads an experiment and trains it to its end. The story only counts its steps. */
  async run(experiment: Experiment): Promise<{ overview: Reply<"load">; learning: Story; result: Result }> {
    const { overview } = await this.load(experiment, {}, true);
    const learning = await this.ask("train", {});
    const { result } = await this.ask("scene", { withoutSnapshot: true, packed: true });
    return { overview, learning, result };
  }

  /** A label is given as its position among the overview's. With no queries, it answers the experiment's own. */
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
        if (connection !== this.#connection) await this.#withParts(host, () => this.#restore(host, limit));
        this.#connection = connection;
        return await this.#withParts(host, () => work(host, limit));
      } catch (error) {
        if (error instanceof Problem || error instanceof GivenUp) throw error;
        this.#engine.abandon(connection);
        // Emscripten's word for it. Another attempt would end the same way.
        if (String(error).includes("OOM")) throw new Problem("problem.out-of-memory");
      }
    }
    throw new Problem("problem.engine-failed");
  }

  async #withParts<Outcome>(host: Host, work: () => Promise<Outcome>): Promise<Outcome> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof LacksPart)) throw error;
      await this.#engine.addPart(host);
      return work();
    }
  }

  async #loadInto(
    host: Host,
    experiment: Experiment,
    limit: number,
    following: Following = {},
  ): Promise<{ overview: Reply<"load">; begun: Begun }> {
    const packed = pack(experiment, this.#packed);
    if (this.#packed && this.#packed.bulk !== packed.bulk) giveBackCells(this.#packed.bulk);
    this.#packed = undefined;
    const requests = Object.entries(following).flatMap(([ask, request]) => (request ? { ...request, ask } : []));
    const first = await this.#begin(
      host,
      { ask: "load", experiment: packed.experiment, untold: this.#isUntold },
      limit,
      packed.bulk,
      requests,
    );
    this.#packed = { ...packed, bulk: first.lent };
    const begun = Object.fromEntries(first.following.map((slice, place) => [requests[place]?.ask, slice]));
    return { overview: await this.#finish<"load">(host, first, limit), begun };
  }

  /** Frees the session's memory in the engine. It restores itself if it is asked again. */
  close(): void {
    // An engine that has broken down holds nothing to free.
    this.#connection?.then(({ host }) => host.close(this.#number)).catch(() => undefined);
    this.#connection = undefined;
    if (this.#packed) giveBackCells(this.#packed.bulk);
    this.#packed = undefined;
  }

  async #restore(host: Host, limit: number): Promise<void> {
    if (!this.#loaded) return;
    await this.#loadInto(host, this.#loaded.experiment, limit);
    if (this.#loaded.isTrained) await this.#converse(host, { ask: "train" }, limit);
  }

  #begin(
    host: Host,
    request: object,
    limit: number,
    bulk: Float64Array,
    following: object[] = [],
  ): Promise<FirstSlice> {
    return unlessSilent(
      host.begin(this.#number, textOf(request), transfer(bulk, [bulk.buffer]), following.map(textOf)),
      limit,
    );
  }

  async #converse<Kind extends Ask>(
    host: Host,
    request: object,
    limit: number,
    patience: Patience = {},
    bulk = new Float64Array(),
  ): Promise<Reply<Kind>> {
    return this.#finish(host, await this.#begin(host, request, limit, bulk), limit, patience);
  }

  async #finish<Kind extends Ask>(
    host: Host,
    first: Slice,
    limit: number,
    { giveUp, onProgress }: Patience = {},
  ): Promise<Reply<Kind>> {
    let slice = first;
    for (;;) {
      const said: { progress?: number; reply?: Reply<Kind>; problem?: Message; lacksPart?: true } = JSON.parse(
        slice.text,
      );
      if (said.reply) return withListsUnpacked({ ...said.reply, bulk: slice.bulk });
      if (said.problem) throw new Problem(said.problem.code, said.problem.args);
      if (said.lacksPart) throw new LacksPart();
      onProgress?.(said.progress ?? 0);
      if (giveUp?.()) throw new GivenUp();
      slice = await unlessSilent(host.resume(this.#number), limit);
    }
  }
}

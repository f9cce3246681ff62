import { remembered } from "../document/remembered.ts";
import type { Host } from "./protocol.ts";

export interface Connection {
  host: Host;
  end(): void;
}

/** One core for many sessions. It starts when first needed, and starts afresh after it has broken down. */
export class Engine {
  readonly #connect: () => Promise<Connection>;
  #connection: Promise<Connection> | undefined;
  #sessionCount = 0;
  readonly #added = new WeakMap<Host, Promise<void>>();

  constructor(connect: () => Promise<Connection>) {
    this.#connect = connect;
  }

  newSessionNumber(): number {
    return ++this.#sessionCount;
  }

  connection(): Promise<Connection> {
    this.#connection ??= this.#connect();
    return this.#connection;
  }

  /** Gives a core its part for deep learning, however many sessions ask. */
  addPart(host: Host): Promise<void> {
    return remembered(this.#added, host, () => import("#generated/deep.ts").then((part) => host.addPart(part.default)));
  }

  /** Many sessions may notice the same breakdown; only the first ends that connection. */
  abandon(connection: Promise<Connection>): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    void connection.then(({ end }) => end());
  }
}

import { type Endpoint, expose } from "comlink";
import { startCore } from "./core.ts";
import type { Host } from "./protocol.ts";

export interface Service extends Host {
  start(packed: string): Promise<void>;
}

/** Offers the core at the far end of a message channel. */
export function serve(endpoint: Endpoint): void {
  const service = {
    async start(packed: string): Promise<void> {
      Object.assign(service, await startCore(packed));
    },
  };
  expose(service, endpoint);
}

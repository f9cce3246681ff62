import { type Endpoint, expose, transfer } from "comlink";
import { startCore } from "./core.ts";
import type { Host, Slice } from "./protocol.ts";

export interface Service extends Host {
  start(packed: string): Promise<void>;
}

/** Offers the core at the far end of a message channel. */
export function serve(endpoint: Endpoint): void {
  const handedOver = (slice: Slice): Slice =>
    transfer(
      slice,
      [slice, ...(slice.following ?? [])].map(({ bulk }) => bulk.buffer),
    );
  const service = {
    async start(packed: string): Promise<void> {
      const core = await startCore(packed);
      Object.assign(service, {
        begin: (...request) => core.begin(...request).then(handedOver),
        resume: (session) => core.resume(session).then(handedOver),
        close: core.close,
      } satisfies Host);
    },
  };
  expose(service, endpoint);
}

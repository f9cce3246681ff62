import { type Endpoint, expose, transfer } from "comlink";
import { startCore } from "./core.ts";
import type { FirstSlice, Host, Slice } from "./protocol.ts";

export interface Service extends Host {
  start(packed: string): Promise<void>;
}

/** Offers the core at the far end of a message channel. */
export function serve(endpoint: Endpoint): void {
  const handedOver = <Some extends Slice & Partial<FirstSlice>>(slice: Some): Some => {
    const arrays = [slice.bulk, slice.lent, ...(slice.following ?? []).map(({ bulk }) => bulk)];
    return transfer(
      slice,
      arrays.flatMap((array) => array?.buffer ?? []),
    );
  };
  const service = {
    async start(packed: string): Promise<void> {
      const core = await startCore(packed);
      Object.assign(service, {
        begin: (...request) => core.begin(...request).then(handedOver),
        resume: (session) => core.resume(session).then(handedOver),
        close: core.close,
        addPart: core.addPart,
      } satisfies Host);
    },
  };
  expose(service, endpoint);
}

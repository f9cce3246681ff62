import type { Slice } from "./protocol.ts";

export interface Patience {
  /** Asked between slices. To give up is simply not to ask for the next one. */
  giveUp?: () => boolean;
  onProgress?: (share: number) => void;
  /** Its first slice, if that came along with the load. */
  begun?: Slice | undefined;
}

/** Thrown by a request that was given up. */
export class GivenUp extends Error {}

/** Gives nothing if the work would take longer. */
export async function withinTime<Value>(
  milliseconds: number,
  patience: Patience,
  work: (hurry: Patience) => Promise<Value>,
): Promise<{ value: Value } | undefined> {
  const until = performance.now() + milliseconds;
  try {
    return {
      value: await work({ ...patience, giveUp: () => performance.now() > until || patience.giveUp?.() === true }),
    };
  } catch (error) {
    if (!(error instanceof GivenUp) || patience.giveUp?.()) throw error;
    return undefined;
  }
}

import packedWasm from "#generated/wasm.ts";
import { startCore } from "./core.ts";
import type { Connection } from "./engine.ts";

/** The core in the caller's own thread, as the command and the tests use it. */
export async function connectHere(): Promise<Connection> {
  return { host: await startCore(packedWasm), end: () => undefined };
}

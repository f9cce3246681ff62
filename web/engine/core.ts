import createModule, { type MainModule } from "#wasm/engine.js";
import type { Host, Slice } from "./protocol.ts";
import { unpack } from "./unpack.ts";

const sliceMilliseconds = 8;

/** Starts the core in the present thread. `packed` is the Wasm, as xz in base64. */
export async function startCore(packed: string): Promise<Host> {
  // The smallest module there is. Where Wasm is forbidden this says so, and the unpacker would only fail.
  await WebAssembly.compile(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]));
  const bytes = await unpack(packed).arrayBuffer();
  const compiled = await WebAssembly.compile(bytes);
  let abortCause = "";
  let primary: WebAssembly.Exports = {};
  // These stand in for the functions that tools/split-wasm.ts has moved.
  const placeholder = new Proxy({}, { get: () => () => module.throwMissingPart() });
  const module: MainModule = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, { ...imports, placeholder }).then((instance) => {
        primary = instance.exports;
        done(instance);
      }, reject);
    };
    createModule({
      instantiateWasm,
      onAbort: (cause: string) => {
        abortCause = cause;
      },
    }).then(resolve, reject);
  });
  // It lives as long as its thread, so it is never deleted; sessions are closed one by one.
  const engine = new module.Engine();
  // Emscripten aborts with a trap, which does not say why.
  const withCause = <Outcome>(call: () => Outcome): Outcome => {
    try {
      return call();
    } catch (error) {
      throw abortCause ? new Error(abortCause) : error;
    }
  };
  const work = (session: number, milliseconds = sliceMilliseconds): Slice =>
    withCause(() => ({
      text: engine.work(session, milliseconds),
      bulk: engine.takeBulk(session),
    }));
  return {
    async begin(session, request, bulk, requests = []) {
      const until = performance.now() + 3 * sliceMilliseconds;
      withCause(() => engine.start(session, request, bulk));
      const first = work(session);
      const following: Slice[] = [];
      for (const next of requests) {
        if (!engine.hasReplied(session) || performance.now() >= until) break;
        engine.start(session, next, new Float64Array());
        following.push(work(session, until - performance.now()));
      }
      return { ...first, lent: bulk, following };
    },
    async addPart(packedPart) {
      await WebAssembly.instantiate(await unpack(packedPart).arrayBuffer(), { primary });
    },
    resume: async (session) => work(session),
    close: async (session) => engine.close(session),
  };
}

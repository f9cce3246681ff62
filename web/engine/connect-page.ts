import { wrap } from "comlink";
import serve from "#generated/service.ts";
import packedWasm from "#generated/wasm.ts";
import { Problem } from "../document/message.ts";
import type { Connection } from "./engine.ts";
import type { Service } from "./serve.ts";

/** A Blob worker is the only kind that works from file:// and when the script comes from another origin. */
async function inWorker(): Promise<Connection> {
  const address = URL.createObjectURL(new Blob([`(${serve})(self)`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    worker = new Worker(address, { name: "plainfit" });
    const host = wrap<Service>(worker);
    await new Promise((resolve, reject) => {
      worker?.addEventListener("error", reject);
      host.start(packedWasm).then(resolve, reject);
    });
    return { host, end: () => worker?.terminate() };
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Going through a channel lets the page draw and take input between slices. */
async function inMainThread(): Promise<Connection> {
  const { port1, port2 } = new MessageChannel();
  serve(port1);
  const host = wrap<Service>(port2);
  await host.start(packedWasm);
  return { host, end: () => port1.close() };
}

export async function connectPage(): Promise<Connection> {
  try {
    return await inWorker().catch(inMainThread);
  } catch (error) {
    const isForbidden = /unsafe-eval|CSP|Content.Security.Policy/i.test(String(error));
    throw new Problem(isForbidden ? "problem.wasm-forbidden" : "problem.browser-too-old");
  }
}

// The script of the sandboxed frame. It starts a worker for each port that it is given, and ends it when told.

import type { Report } from "./messages.ts";

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent || !port) return;
  const refuse = (): void => port.postMessage({ kind: "forbidden" } satisfies Report);
  try {
    const address = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    const worker = new Worker(address);
    // A worker that is forbidden fails with no message.
    worker.onerror = (error) => {
      error.preventDefault();
      if (error.message && !/eval|policy|CSP/i.test(error.message))
        port.postMessage({ kind: "failed" } satisfies Report);
      else refuse();
    };
    worker.onmessage = (event) => {
      // From here on an error is the program's own.
      worker.onerror = (error) => error.preventDefault();
      URL.revokeObjectURL(address);
      port.postMessage(event.data);
    };
    port.onmessage = ({ data: job }) => (job === null ? worker.terminate() : worker.postMessage(job));
  } catch {
    refuse();
  }
});
parent.postMessage("plainfit-frame", "*");

// Follows a runtime in its worker, and runs the one job that it is sent.

import type { Report } from "./messages.ts";

type Run = (job: string, print: (text: string) => void, onFull: () => void) => string;

const { plainfitRun } = globalThis as unknown as { plainfitRun: Run };
const report: (message: Report) => void = postMessage.bind(globalThis);

// Both runtimes evaluate text, which a policy may forbid. This throws then, and the frame says so.
new Function("")();

addEventListener("message", ({ data }) => {
  const text = plainfitRun(
    data,
    (printed) => report({ kind: "printed", text: printed }),
    () => report({ kind: "full" }),
  );
  report({ kind: "ran", text });
});
report({ kind: "ready" });

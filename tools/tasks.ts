import { createServer } from "node:http";
import sirv from "sirv";
import { ensureChromium } from "./browser.ts";
import { buildAll } from "./build.ts";
import { buildNative } from "./cmake.ts";
import { format, lint } from "./lint.ts";
import { run, TaskFailure } from "./shell.ts";
import { python } from "./toolchain.ts";

function serve(): void {
  const port = Number(process.env.PORT ?? 8080);
  createServer(sirv("dist/site", { dev: true }))
    .on("error", ({ message }) => {
      console.error(`${message}. Set PORT to choose another port.`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`Plainfit is at http://127.0.0.1:${port}/`));
}

function test(): void {
  buildNative();
  run("build/native/tests/core/core-tests", []);
  python();
  run("vitest", ["run"]);
  ensureChromium();
  run("playwright", ["test"]);
}

const afterBuilding: Record<string, () => void> = { build: () => undefined, start: serve, test, lint };

try {
  const task = process.argv[2] ?? "build";
  if (task === "format") {
    format();
  } else if (task === "fixtures") {
    run(python(), ["tests/reference/regenerate.py"]);
  } else {
    await buildAll();
    afterBuilding[task]?.();
  }
} catch (error) {
  if (!(error instanceof TaskFailure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

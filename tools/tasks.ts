import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { ensureChromium, ensureOtherBrowsers } from "./browser.ts";
import { buildAll } from "./build.ts";
import { buildNative } from "./cmake.ts";
import { fuzz } from "./fuzz.ts";
import { format, lint } from "./lint.ts";
import { run, TaskFailure } from "./shell.ts";
import { installEnvironment, python } from "./toolchain.ts";

function serve(): void {
  const port = Number(process.env.PORT ?? 8080);
  createServer(sirv("dist/site", { dev: true }))
    .on("error", ({ message }) => {
      console.error(`${message}. Set PORT to choose another port.`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`Plainfit is at http://127.0.0.1:${port}/`));
}

function inBrowser(folder: string): void {
  ensureChromium();
  run("playwright", ["test", `tests/${folder}/`]);
}

const [task = "build", ...options] = process.argv.slice(2);

const withoutBuilding: Record<string, () => void> = {
  format,
  fixtures: () => run(python(), ["tests/reference/regenerate.py"]),
  fuzz: () => fuzz(options),
};

const afterBuilding: Record<string, () => void | Promise<void>> = {
  async reference() {
    // Imported late, since it reads what the build has generated.
    writeFileSync("docs/models.md", (await import("./reference.ts")).reference());
    run("biome", ["format", "--write", "docs/models.md"]);
  },
  start: serve,
  lint,
  test() {
    buildNative();
    run("build/native/tests/core/core-tests", []);
    python();
    installEnvironment("tools/toolchain/pdf.yml");
    run("vitest", ["run"]);
    inBrowser("e2e");
  },
  "test:hosts"() {
    installEnvironment("tools/toolchain/hosts.yml");
    inBrowser("hosts");
  },
  "test:browsers"() {
    ensureOtherBrowsers();
    inBrowser("browsers");
  },
  "test:access": () => inBrowser("access"),
  "test:package": () => inBrowser("package"),
  bench() {
    ensureChromium();
    run("tsx", ["tests/bench/main.ts", ...options]);
  },
};

try {
  if (!withoutBuilding[task]) await buildAll();
  await (withoutBuilding[task] ?? afterBuilding[task])?.();
} catch (error) {
  if (!(error instanceof TaskFailure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

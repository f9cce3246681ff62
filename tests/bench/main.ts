// `npm run bench`. docs/performance.md has its arguments.

import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumFlags, findChromium } from "../../tools/browser.ts";
import { bundleText } from "../../tools/bundle.ts";
import { serve } from "../e2e/pages.ts";
import { classMarking } from "./class-marking.ts";
import { firstResults } from "./first-result.ts";
import { pageFigures } from "./page-figures.ts";
import { responses } from "./responses.ts";
import { wideBenchmark } from "./wide/main.ts";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  options: { json: { type: "boolean" }, seed: text, only: text, ways: text },
  allowPositionals: true,
});
const isWanted = (name) => positionals.length === 0 || positionals.includes(name);

mkdirSync("build/bench", { recursive: true });
writeFileSync("build/bench/workloads.js", await bundleText("tests/bench/workloads.ts", {}, { logLevel: "silent" }));
const scripts = ["/node_modules/libsvm-js/dist/browser/wasm/libsvm.js", "workloads.js"];
writeFileSync(
  "build/bench/race.html",
  `<!doctype html>${scripts.map((src) => `<script src="${src}"></script>`).join("")}`,
);
writeFileSync("build/bench/blank.html", "<!doctype html>");
const server = await serve();
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...chromiumFlags, "--js-flags=--expose-gc"],
});
try {
  const page = await browser.newPage();
  await page.goto(`${origin}/build/bench/race.html`);
  const races = [];
  for (const name of (await page.evaluate("workloadNames")).filter(isWanted)) {
    races.push(await page.evaluate((workload) => globalThis.race(workload), name));
  }
  await page.close();
  if (values.json) {
    console.log(JSON.stringify(races, null, 1));
  } else {
    console.log(`Chromium ${browser.version()}; medians in ms; ratio = peer / ours`);
    if (races.length > 0) console.table(races);
    if (positionals.includes("wide")) await wideBenchmark(browser, origin, values);
    if (isWanted("python")) {
      for await (const [name, figure] of firstResults(browser, origin)) console.log(`${name}: ${figure}`);
    }
    if (isWanted("class")) {
      for await (const [name, figure] of classMarking(browser, origin)) console.log(`${name}: ${figure}`);
    }
    if (isWanted("responses")) {
      for await (const [name, figure] of responses(browser, origin, values.only)) console.log(`${name}: ${figure}`);
    }
    if (isWanted("page")) {
      for await (const [name, figure] of pageFigures(browser, origin)) console.log(`${name}: ${figure}`);
    }
  }
} finally {
  await browser.close();
  server.close();
}

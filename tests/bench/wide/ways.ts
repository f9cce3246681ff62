// The three ways to train a model. Each gives the milliseconds of one run.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

export async function inModule(experiment) {
  const { run } = await import("../../../dist/index.js");
  const began = performance.now();
  const { metrics } = await run(experiment);
  return { time: performance.now() - began, score: metrics.train?.accuracy ?? metrics.train?.r2 };
}

/** From the start of the process to its last output. */
export function inCommand(path) {
  const began = performance.now();
  execFileSync(process.execPath, ["dist/cli.js", "run", path], { maxBuffer: 2 ** 30 });
  return { time: performance.now() - began };
}

export async function openWidgetPage(browser, origin) {
  writeFileSync(
    "build/bench/wide.html",
    '<!doctype html><meta charset="utf-8"><script src="/dist/plainfit.js"></script>',
  );
  const page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
  await page.goto(`${origin}/build/bench/wide.html`);
  return page;
}

/** From handing a new widget its experiment to its result, with the table and the picture drawn on the way. */
export const inWidget = (page, path) =>
  page.evaluate(async (address) => {
    const experiment = await (await fetch(address, { cache: "no-store" })).json();
    document.body.innerHTML = '<plainfit-widget save="off"></plainfit-widget>';
    const widget = document.body.firstElementChild;
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    await new Promise((trained, failed) => {
      widget.addEventListener("plainfit-result", trained);
      setTimeout(failed, 120_000, new Error("The widget gave no result"));
      widget.experiment = experiment;
    });
    const time = performance.now() - began;
    widget.remove();
    return { time };
  }, `/${path}`);

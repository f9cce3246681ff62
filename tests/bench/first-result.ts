// From a page with nothing loaded to the first output of a Python program: ours, and Pyodide's.

import { writeFileSync } from "node:fs";
import { median } from "d3-array";

const programs = {
  plain: "print(sorted([3, 1, 2]))",
  "with imports":
    "import collections, random, statistics\nprint(statistics.mean(collections.Counter('abca').values()))",
};

async function ours(source) {
  const start = performance.now();
  const listing = Object.assign(document.createElement("plainfit-program"), { textContent: source });
  listing.setAttribute("language", "python");
  listing.setAttribute("save", "off");
  document.body.append(listing);
  for (const selector of [".tools button", "plainfit-console > .row button", ".printed"]) {
    while (!listing.shadowRoot?.querySelector(selector)) await new Promise((next) => setTimeout(next, 2));
    listing.shadowRoot.querySelector(selector).click();
  }
  return performance.now() - start;
}

async function pyodide(source) {
  const start = performance.now();
  const { loadPyodide } = await import("/node_modules/pyodide/pyodide.mjs");
  (await loadPyodide()).runPython(source);
  return performance.now() - start;
}

export async function* firstResults(browser, origin) {
  writeFileSync("build/bench/python.html", '<!doctype html><script src="../../dist/parts/base.js"></script><body>');
  for (const [name, source] of Object.entries(programs)) {
    const times = [[], []];
    for (let turn = 0; turn < 10; turn++) {
      const page = await browser.newPage();
      await page.goto(`${origin}/build/bench/python.html`);
      times[turn % 2].push(await page.evaluate([ours, pyodide][turn % 2], source));
      await page.close();
    }
    const [own, peer] = times.map((each) => Math.round(median(each)));
    yield [`first Python result, ${name}`, `${own} ms; Pyodide ${peer} ms; ratio ${(peer / own).toFixed(1)}`];
  }
}

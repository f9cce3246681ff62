// What a learner would notice, measured on pages that load dist/plainfit.js.

import { readFileSync } from "node:fs";
import { delivery, tag } from "../e2e/pages.ts";
import { gzipped, lessonSize } from "../lesson-size.ts";
import { dataOf, median } from "./data.ts";
import { atRest, dragging, open } from "./pages.ts";

const wavy = ([x, y]) => (y > 0.5 + 0.25 * Math.sin(7 * x) ? "a" : "b");
const thousand = dataOf(1000, 2, wavy);
const network = thousand.experiment("mlp-classifier", { layers: [32, 32], epochs: 600 });

async function firstPlot(open) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const page = await open(tag(delivery));
    await page.waitForTimeout(1000);
    times.push(
      await page.evaluate(async () => {
        const arrival = performance.getEntriesByType("resource")[0].responseEnd;
        return [(await globalThis.firstPlot) - arrival, globalThis.paintings[0] - arrival];
      }),
    );
    await page.close();
  }
  const [plot, regions] = [0, 1].map((stage) => median(times.map((pair) => pair[stage])).toFixed(0));
  return `${plot} ms, and to its regions ${regions} ms`;
}

async function draggingNeighbours(open, slowdown) {
  const page = await open(tag(thousand.experiment("knn-classifier", { k: 5 }), 'save="off"'));
  await atRest(page);
  return dragging(page, slowdown);
}

async function longestTask(open) {
  const page = await open(tag(network, 'save="off"'));
  await page.waitForFunction(() => globalThis.paintings.length > 0);
  await page.evaluate(() => globalThis.longTasks.splice(0));
  await page.waitForFunction(() => document.querySelector("plainfit-widget").result, null, {
    polling: 500,
    timeout: 120_000,
  });
  const tasks = await page.evaluate(() => globalThis.longTasks);
  await page.close();
  return tasks.length === 0 ? "none" : `${tasks.length}, the longest ${Math.max(...tasks)} ms`;
}

/** The private memory of the page's process, worker and Wasm included. It reads Linux's /proc. */
async function megabytes(browser, page) {
  await page.requestGC();
  for (const worker of page.workers()) await worker.evaluate("gc()");
  await page.waitForTimeout(1500);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  // The page's is the busiest of them; the others are spares.
  const [{ id }] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  return Math.round(Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1024);
}

async function* crowd(open, browser) {
  const page = await open(tag(delivery).repeat(30));
  for (const widget of await page.locator("plainfit-widget").all()) {
    await widget.scrollIntoViewIfNeeded();
    await atRest(widget);
  }
  yield ["30 widgets, each seen once", `${await megabytes(browser, page)} MB`];
  const requests = await page.evaluate(async (experiment) => {
    const before = globalThis.requests;
    document.querySelector("plainfit-widget").experiment = experiment;
    await new Promise((waited) => setTimeout(waited, 1000));
    return globalThis.requests - before;
  }, network);
  yield ["Requests to the engine for a widget out of sight, besides closing its old session", requests - 1];
  await page.close();
}

async function mounting(open, browser) {
  const page = await open("<main></main>");
  const sizes = [];
  for (const count of [100, 200, 200]) {
    await page.evaluate(
      async ([markup, times]) => {
        const main = document.querySelector("main");
        for (let round = 0; round < times; round++) {
          main.innerHTML = markup;
          await new Promise((trained) => main.addEventListener("plainfit-result", trained, { once: true }));
        }
        main.replaceChildren();
      },
      [tag(delivery), count],
    );
    sizes.push(await megabytes(browser, page));
  }
  await page.close();
  return `${sizes.join(", ")} MB`;
}

async function largeTable(open, browser, count) {
  const { rows } = dataOf(count, 4, wavy).experiment().table;
  const text = ["a,b,c,d,y", ...rows.map((row) => row.map((cell) => cell.toFixed?.(4) ?? cell))].join("\n");
  const page = await open(tag(delivery, 'save="off"'));
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a table or a saved experiment" }).click();
  const times = [performance.now()];
  await (await chooser).setFiles({ name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  const use = page.getByRole("button", { name: "Use this table" });
  await use.waitFor();
  times.push(performance.now());
  await use.click();
  await atRest(page);
  times.push(performance.now());
  const frames = await page.locator("plainfit-grid table").evaluate(async ({ parentElement: scroller }) => {
    const began = performance.now();
    let drawn = 0;
    for (; performance.now() - began < 2000; drawn++) {
      scroller.scrollTop += 60;
      await new Promise(requestAnimationFrame);
    }
    return Math.round(drawn / 2);
  });
  const seconds = (stage) => ((times[stage + 1] - times[stage]) / 1000).toFixed(1);
  const figure = `read in ${seconds(0)} s, trained and scored in ${seconds(1)} s, scrolls at ${frames} frames a second, ${await megabytes(browser, page)} MB`;
  await page.close();
  return figure;
}

export async function* pageFigures(browser, origin) {
  const opener = (body) => open(browser, origin, body);
  const kilobytes = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;
  for (const language of ["en", "ckb"]) {
    const size = lessonSize(language, "2-neighbours");
    yield [
      `The second lesson in ${language}, gzipped`,
      `${kilobytes(size)} to its first plot, ${kilobytes(size + gzipped("dist/parts/engine.js"))} to its regions`,
    ];
  }
  for (const file of ["parts/base", "parts/engine", "plainfit"])
    yield [`dist/${file}.js, gzipped`, kilobytes(gzipped(`dist/${file}.js`))];
  yield ["From the script's arrival to the first plot on screen", await firstPlot(opener)];
  yield ["Dragging a point among 1,000", await draggingNeighbours(opener, 1)];
  yield ["The same with the main thread slowed fourfold", await draggingNeighbours(opener, 4)];
  yield ["Main-thread tasks over 50 ms while a network trains", await longestTask(opener)];
  for (const count of [10_000, 100_000])
    yield [`A CSV file of ${count} rows`, await largeTable(opener, browser, count)];
  yield* crowd(opener, browser);
  yield ["After 100, 300 and 500 mounts and removals", await mounting(opener, browser)];
}

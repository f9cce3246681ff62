// What a learner would notice, measured on pages that load dist/plainfit.js.
import { readFileSync, writeFileSync } from "node:fs";
import { delivery, tag } from "../e2e/pages.ts";
import { gzipped, lessonSize } from "../lesson-size.ts";
import { dataOf, median } from "./data.ts";

const wavy = ([x, y]) => (y > 0.5 + 0.25 * Math.sin(7 * x) ? "a" : "b");
const thousand = dataOf(1000, 2, wavy);
const network = thousand.experiment("mlp-classifier", { layers: [32, 32], epochs: 600 });

/** Runs before the page's own scripts: it notes each painting of new regions, each long task and each request. */
function watch() {
  Object.assign(globalThis, { paintings: [], longTasks: [], requests: 0 });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let last = -1;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    putImageData.apply(this, args);
    if (last !== globalThis.maps) globalThis.paintings.push(performance.now());
    last = globalThis.maps;
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    fillText.apply(this, args);
    globalThis.firstPlot ??= new Promise((shown) =>
      requestAnimationFrame(() => setTimeout(() => shown(performance.now()))),
    );
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    if (globalThis.requests++ === 0) {
      globalThis.maps = 0;
      this.addEventListener("message", ({ data }) => {
        if ([data.value, ...(data.value?.following ?? [])].some((slice) => slice?.text === '{"reply":{}}'))
          globalThis.maps++;
      });
    }
    postMessage.apply(this, args);
  };
  new PerformanceObserver((list) =>
    globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
}

async function open(browser, origin, body) {
  writeFileSync(
    "build/bench/page.html",
    `<!doctype html><meta charset="utf-8"><script src="/dist/plainfit.js"></script>${body}`,
  );
  const page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
  // A tab that is still starting would be measured along with us.
  await page.goto(`${origin}/build/bench/blank.html`);
  await page.waitForTimeout(700);
  await page.addInitScript(watch);
  await page.goto(`${origin}/build/bench/page.html`);
  return page;
}

const atRest = (widget) =>
  widget.locator('.bench[aria-busy="false"] .told li').first().waitFor({ state: "attached", timeout: 120_000 });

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

async function dragging(open, slowdown) {
  const page = await open(tag(thousand.experiment("knn-classifier", { k: 5 }), 'save="off"'));
  await atRest(page);
  const plot = page.locator("plainfit-plot").first();
  const [x, y] = await plot.evaluate(
    ({ frame, firstElementChild }, at) => {
      const { left, top } = firstElementChild.getBoundingClientRect();
      return [left + frame.x(at[0]), top + frame.y(at[1])];
    },
    thousand.points.find((point) => point.every((value) => Math.abs(value - 0.5) < 0.1)),
  );
  await page.mouse.move(x, y);
  await page.mouse.down();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const rate = await plot
    .locator("canvas")
    .last()
    .evaluate(
      async (canvas, [left, top]) => {
        const began = performance.now();
        while (performance.now() - began < 4000) {
          // Ten pixels a frame: values snap to six, and a slower finger would not change the table in every frame.
          const turn = (await new Promise(requestAnimationFrame)) / 100;
          const at = { clientX: left + 60 * Math.cos(turn), clientY: top + 60 * Math.sin(turn) };
          canvas.dispatchEvent(
            new PointerEvent("pointermove", {
              ...at,
              pointerId: 1,
              pointerType: "mouse",
              isPrimary: true,
              buttons: 1,
              bubbles: true,
            }),
          );
        }
        return globalThis.paintings.filter((time) => time > began + 1000).length / 3;
      },
      [x, y],
    );
  await page.close();
  return `${rate.toFixed(0)} new maps painted a second`;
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
  yield ["Dragging a point among 1,000", await dragging(opener, 1)];
  yield ["The same with the main thread slowed fourfold", await dragging(opener, 4)];
  yield ["Main-thread tasks over 50 ms while a network trains", await longestTask(opener)];
  for (const count of [10_000, 100_000])
    yield [`A CSV file of ${count} rows`, await largeTable(opener, browser, count)];
  yield* crowd(opener, browser);
  yield ["After 100, 300 and 500 mounts and removals", await mounting(opener, browser)];
}

// Pages that load dist/plainfit.js, and note what it does.
import { writeFileSync } from "node:fs";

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

export async function open(browser, origin, body) {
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

export const atRest = (widget) =>
  widget.locator('.bench[aria-busy="false"] .told li').first().waitFor({ state: "attached", timeout: 120_000 });

/** Drags the point that is nearest the plot's middle, and closes the page. */
export async function dragging(page, slowdown = 1) {
  const plot = page.locator("plainfit-plot").first();
  await plot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await plot.boundingBox();
  const start = [x + 0.55 * width, y + 0.45 * height];
  await page.mouse.move(...start);
  await page.mouse.down();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const [moves, answers, longest] = await plot
    .locator("canvas")
    .last()
    .evaluate(async (canvas, [left, top]) => {
      const began = performance.now();
      let mapsBefore = 0;
      setTimeout(() => {
        mapsBefore = globalThis.maps;
      }, 700);
      const [edits, results] = ["plainfit-change", "plainfit-result"].map((name) => {
        const times = [];
        addEventListener(name, () => performance.now() > began + 700 && times.push(performance.now()));
        return times;
      });
      while (performance.now() - began < 2700) {
        // Ten pixels a frame: values snap to six, and a slower finger would not change the table in every frame.
        const turn = (await new Promise(requestAnimationFrame)) / 100;
        const at = { clientX: left + 60 * Math.cos(turn), clientY: top + 60 * Math.sin(turn) };
        const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: 1, bubbles: true };
        canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, ...pointer }));
      }
      // A curve is drawn in the frame in which it comes, and is no painting of regions.
      const painted =
        globalThis.paintings.length > 0
          ? globalThis.paintings.filter((time) => time > began + 700).length
          : globalThis.maps - mapsBefore;
      const gaps = edits.slice(1).map((time, place) => time - edits[place]);
      return [edits.length / 2, Math.max(painted, results.length) / 2, Math.max(0, ...gaps)].map(Math.round);
    }, start);
  await page.close();
  return `${answers} new answers and ${moves} moves a second, ${longest} ms at most between two moves`;
}

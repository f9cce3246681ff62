import { Driver, delivery, expect, messageIn, tag, test } from "./harness.ts";

/** Keeps hold of the page's workers, so that a test can do to them what a phone short of memory does. */
const noteWorkers = (page) =>
  page.addInitScript(() => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        globalThis.workers.push(this);
      }
    };
  });

const breakdowns = {
  "a killed worker": (page) => page.evaluate("workers[0].terminate()"),
  "a trap": (page) =>
    page.workers()[0].evaluate(() => {
      // The Wasm asks for the time in every slice, so this is thrown through its frames.
      const { now } = performance;
      let calls = 0;
      performance.now = () => {
        if (++calls > 1) throw new WebAssembly.RuntimeError("unreachable");
        return now.call(performance);
      };
    }),
};

for (const [name, breakDown] of Object.entries(breakdowns)) {
  test(`after ${name} every widget keeps its table and answers again`, async ({ page, publish }) => {
    await noteWorkers(page);
    await page.goto(publish(tag(delivery, 'hide="plot"').repeat(2)));
    const widgets = [0, 1].map((place) => new Driver(page, page.locator("plainfit-widget").nth(place)));
    await widgets[1].type(widgets[1].cell(4, 3), "9");
    await expect(widgets[1].answer).toHaveText("4.7");
    await breakDown(page);
    await widgets[0].type(widgets[0].cell(4, 3), "6");
    await expect(widgets[0].answer).toHaveText("3.7");
    await widgets[1].type(widgets[1].cell(7, 3), "6");
    await expect(widgets[1].answer).toHaveText("5.7");
    expect(await page.evaluate("workers.length")).toBe(2);
  });
}

test("a table that the memory cannot hold is refused and kept, and a smaller one then trains", async ({
  page,
  open,
}) => {
  const widget = await open(delivery, 'save="off"');
  await widget.settled();
  await page.workers()[0].evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("No more memory");
    };
  });
  await widget.element.evaluate((element, experiment) => {
    const { columns, rows } = experiment.table;
    element.experiment = {
      ...experiment,
      table: { columns, rows: Array.from({ length: 400_000 }, (_, row) => rows[row % rows.length]) },
    };
  }, delivery);
  await expect(widget.find(".problem")).toContainText(messageIn("en", "problem.out-of-memory"));
  expect(await widget.element.evaluate(({ experiment }) => experiment.table.rows.length)).toBe(400_000);
  await widget.element.evaluate((element, experiment) => Object.assign(element, { experiment }) && undefined, delivery);
  await expect(widget.answer).toHaveText("2.7");
});

test("loading the script twice and moving a widget do no harm", async ({ page, publish }) => {
  await page.goto(publish(`${tag(delivery)}<aside></aside><script src="../../dist/plainfit.js?again"></script>`));
  const widget = new Driver(page);
  await widget.type(widget.cell(4, 3), "6");
  await widget.element.evaluate((element) => document.querySelector("aside").append(element));
  await expect(widget.answer).toHaveText("3.7");
  await widget.button("Undo").click();
  await expect(widget.answer).toHaveText("2.7");
  expect(page.workers()).toHaveLength(1);
});

test("a host's sweeping rules change nothing inside", async ({ page, publish }) => {
  const rules =
    "* { --plainfit-font-size: 15px; font-size: 40px !important; line-height: 3 !important; letter-spacing: 5px; text-transform: uppercase; text-align: center; white-space: nowrap } button, input, canvas, table { display: none !important }";
  const looks = [];
  for (const style of ["", rules]) {
    await page.goto(publish(`<style>${style}</style>${tag(delivery)}`));
    const widget = new Driver(page);
    await expect(widget.answer).toHaveText("2.7");
    await widget.settled();
    const { width, height } = await widget.find(".root").boundingBox();
    looks.push([Math.round(width), Math.round(height)]);
  }
  expect(looks[1]).toEqual(looks[0]);
});

test("a widget far out of sight starts no engine and holds no picture, until it is seen or printed", async ({
  page,
  publish,
}) => {
  await page.goto(publish(`<div style="height: 9000px"></div>${tag(delivery)}`));
  const widget = new Driver(page);
  const canvas = widget.find("canvas").first();
  await expect(canvas).toHaveJSProperty("width", 0);
  expect(page.workers()).toHaveLength(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(canvas).not.toHaveJSProperty("width", 0);
  await widget.element.scrollIntoViewIfNeeded();
  await expect(widget.answer).toHaveText("2.7");
});

test("slow scores show their progress in sight, and after Stop no table is saved without its predictions", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const widget = await open(delivery, 'save="off"');
  await widget.element.evaluate((element) => {
    const rows = Array.from({ length: 100_000 }, (_, row) => [row, row < 50_000 ? "low" : "high"]);
    const model = { name: "knn-classifier", params: { k: 5001 } };
    element.experiment = { version: 1, table: { columns: ["x", "y"], rows }, target: "y", model, queries: [[7]] };
  });
  await expect(widget.button("Stop")).toBeInViewport({ timeout: 20_000 });
  await widget.button("Stop").click();
  await widget.settled();
  await expect(widget.find(".work")).toContainText(messageIn("en", "training.left-out"));
  await expect(widget.find(".prediction-pane")).toContainText("low");
  await widget.button("Share and save").click();
  await expect(widget.button(messageIn("en", "share.csv"))).toBeDisabled();
});

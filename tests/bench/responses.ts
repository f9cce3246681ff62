// How soon a widget answers an edit, a step back and a drag.
import { models } from "../../web/engine/catalogue.ts";
import { delivery, tag } from "../e2e/pages.ts";
import { median } from "./data.ts";
import { atRest, dragging, open } from "./pages.ts";
import { tableOf } from "./wide/shapes.ts";

function experimentOf({ name, target }, rows, params = {}, numbers = 2) {
  const hasTarget = target === "classes" || target === "numbers";
  const table = tableOf({ numbers }, rows, hasTarget ? target : "none", 0);
  return { version: 1, table, ...(hasTarget && { target: "y" }), model: { name, params } };
}

const modelNamed = (name) => models.find((model) => model.name === name);

async function pageWith(browser, origin, experiment) {
  const page = await open(browser, origin, tag(delivery));
  await page.evaluate((text) => {
    document.querySelector("plainfit-widget").experiment = JSON.parse(text);
  }, JSON.stringify(experiment));
  await page.locator('.bench[aria-busy="false"]').waitFor({ timeout: 120_000 });
  return page;
}

/** From the page's next key or click to the frame after an event of the widget's. */
async function timeTo(page, name, act) {
  await page.evaluate((awaited) => {
    const inputs = ["keydown", "click"].map((type) => new Promise((come) => addEventListener(type, come, true)));
    globalThis.took = Promise.race(inputs).then(async ({ timeStamp }) => {
      await new Promise((come) => addEventListener(awaited, come, { once: true }));
      await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
      return performance.now() - timeStamp;
    });
  }, name);
  await act();
  return page.evaluate(() => globalThis.took);
}

async function cellEdit(browser, origin) {
  const page = await pageWith(browser, origin, experimentOf(modelNamed("linear-regression"), 100_000));
  const times = [];
  for (let edit = 0; edit < 7; edit++) {
    await page.locator("plainfit-grid tbody tr").nth(2).locator("td").nth(1).click();
    await page.keyboard.type(String(edit));
    times.push(await timeTo(page, "plainfit-result", () => page.keyboard.press("Enter")));
    await page.waitForTimeout(1200);
  }
  await page.close();
  return `${median(times).toFixed(0)} ms`;
}

/** The slowest of several, from the end of learning. */
async function stepBack(page) {
  const learning = page.getByRole("button", { name: "How it learns", exact: true });
  if (await learning.isVisible()) await learning.click();
  const back = page.getByRole("button", { name: "Step back" });
  const times = [];
  while (times.length < 8 && (await back.isVisible()) && (await back.isEnabled())) {
    times.push(await timeTo(page, "plainfit-step", () => back.click()));
    await atRest(page);
  }
  return times.length > 0 ? `${Math.max(...times).toFixed(0)} ms` : "no steps";
}

export async function* responses(browser, origin, only = "") {
  const isWanted = (name) => new RegExp(only).test(name);
  if (isWanted("edit")) yield ["A cell edit among 100,000 rows, with a line", await cellEdit(browser, origin)];
  if (isWanted("epoch")) {
    const long = experimentOf(modelNamed("mlp-classifier"), 1000, { layers: [32, 32], epochs: 1000 });
    const page = await pageWith(browser, origin, long);
    yield ["A step back from a 2-32-32-1 network's epoch 1,000", await stepBack(page)];
    await page.close();
  }
  const drawsNoPoints = /version-space|cobweb|cnn|label-naive|no-model/;
  for (const model of models.filter(
    ({ input, name }) => input === "table" && !drawsNoPoints.test(name) && isWanted(name),
  )) {
    const experiment = experimentOf(model, 1000, {}, ["lines", "search"].includes(model.family) ? 1 : 2);
    const page = await pageWith(browser, origin, experiment);
    const back = await stepBack(page);
    await page.close();
    yield [
      `${model.name} on 1,000 rows`,
      `a step back ${back}; dragging ${await dragging(await pageWith(browser, origin, experiment))}`,
    ];
  }
}

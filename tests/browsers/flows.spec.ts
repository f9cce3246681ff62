// The main flows in Firefox and WebKit. Run it with `npm run test:browsers`.
import { readFileSync } from "node:fs";
import { documented } from "../documented.ts";
import { delivery, expect, tag, test } from "../e2e/harness.ts";
import { drivers } from "./drivers.ts";

const samples = Object.values(JSON.parse(readFileSync("tests/fixtures/samples.json", "utf8")));

// These run in the page.
const textOf = (selector) =>
  document.querySelector("plainfit-widget").shadowRoot?.querySelector(selector)?.textContent.trim();
const press = (label) =>
  document.querySelector("plainfit-widget").shadowRoot.querySelector(`button[aria-label="${label}"]`).click();
function selectCell(spot) {
  const field = document.querySelector("plainfit-widget").shadowRoot.querySelector(`[data-spot="${spot}"]`);
  field.focus();
  field.select();
}
function pixelOfRow(row) {
  const widget = document.querySelector("plainfit-widget");
  const plot = widget.shadowRoot.querySelector("plainfit-plot");
  plot.scrollIntoView({ block: "center" });
  const { left, top } = plot.firstElementChild.getBoundingClientRect();
  const [x, y] = widget.experiment.table.rows[row];
  return [left + plot.frame.x(x), top + plot.frame.y(y)];
}
/** The result is asked for afterwards, so that no driver has to wait on a promise while a model trains. */
function train(text) {
  const widget = document.querySelector("plainfit-widget");
  window.result = "";
  const keep = ({ detail }) => {
    window.result = JSON.stringify(detail);
  };
  widget.addEventListener("plainfit-result", keep, { once: true });
  widget.experiment = JSON.parse(text);
}
const lastResult = () => window.result;

for (const [name, start] of Object.entries(drivers)) {
  test.describe(name, () => {
    let browser = null;
    test.beforeAll(async () => {
      browser = await start();
    });
    test.afterAll(() => browser?.close());
    const shown = (selector) => expect.poll(() => browser.evaluate(textOf, selector));

    for (const scheme of ["http", "file"]) {
      test(`editing, stepping, dragging and coming back, over ${scheme}`, async ({ publish }) => {
        const address = publish(tag(delivery), { scheme });
        await browser.open(address);
        await shown(".answer output").toBe("2.7");
        await browser.evaluate(selectCell, "4,3");
        await browser.enter("6");
        await shown(".told li[aria-current]").toContain("(6 + 3 + 2) / 3 = 3.7");
        await browser.evaluate(press, "Step back");
        await shown(".told li[aria-current]").toContain("nearest");
        const [x, y] = await browser.evaluate(pixelOfRow, 4);
        await browser.drag([x, y], [x + 150, y - 120]);
        await shown(".answer output").not.toBe("3.7");
        const dragged = await browser.evaluate(() =>
          JSON.stringify(document.querySelector("plainfit-widget").experiment.table),
        );
        await browser.open("about:blank");
        await browser.open(address);
        await expect
          .poll(() =>
            browser.evaluate(() => JSON.stringify(document.querySelector("plainfit-widget").experiment?.table)),
          )
          .toBe(dragged);
      });
    }

    test("an exercise in Sorani names the mistake", async ({ publish }) => {
      await browser.open(publish(tag(documented["light-parcel"], 'lang="ckb"', "plainfit-exercise")));
      const check = (answer) =>
        browser.evaluate((text) => document.querySelector("plainfit-exercise").check(text), answer);
      expect(await check("1.7")).toMatchObject({ mistake: "no-scaling" });
      expect(await check("١٫٣")).toMatchObject({ verdict: "correct" });
    });

    test("programs are marked from a file, and endless loops, deep recursion and huge output are survived", async ({
      publish,
    }) => {
      const { solution, ...knn } = documented["write-knn"];
      const both = { ...knn, language: ["python", "javascript"], solution: { python: solution, javascript: "1" } };
      await browser.open(publish(tag(both, 'save="off"', "plainfit-exercise"), { scheme: "file" }));
      const check = (answer) =>
        browser.evaluate(
          (text) => document.querySelector("plainfit-exercise").check(JSON.parse(text)),
          JSON.stringify(answer),
        );
      const inJavaScript = (body) => ({ language: "javascript", javascript: `function predict() {\n${body}\n}` });
      expect(await check("def predict(*given):\n    while True: print('a' * 99)")).toMatchObject({
        mistake: "too-slow",
      });
      expect(await check(inJavaScript("while (true) {}"))).toMatchObject({ mistake: "too-slow" });
      expect((await check("def predict(*given):\n    return predict()")).message).toMatch(
        /Line 2: A function keeps calling/,
      );
      expect((await check(inJavaScript("return 1 + predict()"))).message).toMatch(/Line 2: A function keeps calling/);
      expect((await check(inJavaScript("throw new Error(origin)"))).message).toContain("Error: null");
      expect(await check(solution.replace("(a - b) / s", "a - b"))).toMatchObject({ mistake: "no-scaling" });
      expect(await check(`import statistics, dataclasses, typing, csv\n${solution}`)).toMatchObject({
        verdict: "correct",
      });
    });

    test("every model gives Chromium's result, to the last digit", async ({ page, publish }) => {
      const address = publish(tag(delivery, 'save="off"'));
      await Promise.all([browser.open(address), page.goto(address)]);
      for (const text of samples.map((sample) => JSON.stringify(sample))) {
        await Promise.all([browser.evaluate(train, text), page.evaluate(train, text)]);
        const expected = await (await page.waitForFunction(lastResult)).jsonValue();
        await expect.poll(() => browser.evaluate(lastResult), { intervals: [50] }).toBe(expected);
      }
    });
  });
}

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { documented } from "../documented.ts";
import { serve, tag } from "./pages.ts";

export { caseOf, delivery, messageIn, tag } from "./pages.ts";
export { expect };

/** One element on a page, as a learner works it. */
export class Driver {
  constructor(page, element = page.locator("plainfit-widget").first()) {
    Object.assign(this, { page, element });
  }
  find = (selector) => this.element.locator(selector);
  button = (name) => this.element.getByRole("button", { name, exact: true });
  field = (name) => this.element.getByRole("textbox", { name, exact: true });
  choose = (name, label) => this.element.getByRole("combobox", { name, exact: true }).selectOption({ label });
  cell = (line, column) => this.find(`[data-spot="${line},${column}"]`);
  experiment = () => this.element.evaluate((widget) => widget.experiment);
  get answer() {
    return this.find(".answer output");
  }
  get step() {
    return this.find(".told li[aria-current]");
  }
  async chooseForSteps(name, label) {
    const unfold = this.button("Steps and speed");
    if ((await unfold.getAttribute("aria-pressed")) === "false") await unfold.click();
    await this.choose(name, label);
  }

  async settled() {
    await expect(this.find(".bench")).toHaveAttribute("aria-busy", "false");
    await expect(this.find(".told li, .problem, .notices li").first()).toBeAttached();
  }
  async result() {
    await this.settled();
    return this.element.evaluate((widget) => widget.result);
  }
  async type(field, text) {
    await field.fill(text);
    await field.press("Enter");
  }
  async pick(file, name = "Open a table or a saved experiment") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(name).click();
    await (await chooser).setFiles(file);
  }
  async link() {
    await this.button("Share and save").click();
    await this.button("Copy a link").click();
    return this.find(".panel input").inputValue();
  }
  /** The content of the file that a button saves. */
  async download(name) {
    const started = this.page.waitForEvent("download");
    await this.button(name).click();
    return readFileSync(await (await started).path());
  }

  /** The page's pixel for a pair of values in a plot. */
  async pixelOf([x, y], plot = this.find("plainfit-plot").first()) {
    await this.settled();
    await plot.scrollIntoViewIfNeeded();
    return plot.evaluate(
      ({ frame, firstElementChild }, at) => {
        const { left, top, width } = firstElementChild.getBoundingClientRect();
        const scale = width / frame.parts.width;
        return [left + scale * frame.x(at[0]), top + scale * frame.y(at[1])];
      },
      [x, y],
    );
  }
  async clickAt(point, plot) {
    await this.page.mouse.click(...(await this.pixelOf(point, plot)));
  }
  async drag(from, to, whileHeld = () => undefined, plot = undefined) {
    const [start, end] = [await this.pixelOf(from, plot), await this.pixelOf(to, plot)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 4 });
    await whileHeld();
    await this.page.mouse.up();
  }
}

export const exerciseTag = (document, attributes = "") => tag(document, attributes, "plainfit-exercise");
export const driverIn = (page, index = 0, root = page) =>
  new Driver(page, root.locator("plainfit-exercise").nth(index));
export const varied = { ...documented["light-parcel"], variants: [{ at: "/queries/0/0", from: 20, to: 390 }] };

export const test = base.extend({
  origin: [
    async ({ browserName: _ }, use) => {
      const server = await serve();
      await use(`http://127.0.0.1:${server.address().port}`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  /** No test may leave an uncaught error in its page. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Writes a page with the script in it, and gives its address. */
  publish: async ({ origin }, use, { testId }) => {
    let count = 0;
    await use(
      (
        body,
        {
          scheme = "http",
          script = "../../dist/plainfit.js",
          name = `${testId}-${count++}`,
          head = '<meta charset="utf-8">',
        } = {},
      ) => {
        const path = `build/pages/${name}.html`;
        mkdirSync("build/pages", { recursive: true });
        const shell = `<!doctype html><html lang="en">${head}<meta name="viewport" content="width=device-width"><title>Test</title><link rel="icon" href="data:,">`;
        writeFileSync(path, `${shell}<script src="${script}"></script><main>${body}</main>`);
        return scheme === "file" ? pathToFileURL(resolve(path)).href : `${origin}/${path}`;
      },
    );
  },
  open: async ({ page, publish }, use) => {
    await use(async (document, attributes, options) => {
      await page.goto(publish(tag(document, attributes), options));
      return new Driver(page);
    });
  },
  example: async ({ page, origin }, use) => {
    await use(async (id, language = "en") => {
      await page.goto(`${origin}/dist/site/index.html?example=${id}&lang=${language}`);
      const widget = new Driver(page);
      await widget.settled();
      return widget;
    });
  },
});

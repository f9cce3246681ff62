import { readFileSync } from "node:fs";
import { Driver, delivery, expect, tag, test } from "./harness.ts";

test("work survives a reload, a reset can be undone, and the author's new version wins", async ({ page, open }) => {
  const options = { name: "kept" };
  let widget = await open(delivery, "", options);
  await widget.type(widget.cell(4, 3), "6");
  await page.reload();
  await expect(widget.answer).toHaveText("3.7");
  await widget.button("Reset").click();
  await page.reload();
  await expect(widget.answer).toHaveText("2.7");
  await widget.button("Undo").click();

  widget = await open({ ...delivery, queries: [[90, 1, 20]] }, "", options);
  await expect(widget.answer).toHaveText("1.3");
  await widget.button("Bring back my earlier work").click();
  await expect(widget.answer).toHaveText("3.7");
});

test("two tabs do not overwrite each other unawares", async ({ context, page, open }) => {
  const first = await open(delivery);
  const second = new Driver(await context.newPage());
  await second.page.goto(page.url());
  await second.settled();
  await first.type(first.cell(4, 3), "6");
  await expect(second.find(".banner")).toContainText("changed in another tab");
  await second.type(second.cell(4, 3), "9");
  await second.button("Take the other tab’s work").click();
  await expect(second.answer).toHaveText("3.7");
});

test("where storage is refused it works on, and says that it is not saving", async ({ page, publish }) => {
  await page.goto(
    publish(`<iframe sandbox="allow-scripts" width="900" height="900" src="${publish(tag(delivery))}"></iframe>`),
  );
  const widget = new Driver(page, page.frameLocator("iframe").locator("plainfit-widget"));
  await widget.type(widget.cell(4, 3), "6");
  await expect(widget.answer).toHaveText("3.7");
  await expect(widget.find(".banner")).toContainText("not being saved");
});

test("work that version 1 saved in the playground gives the results that it gave", async ({ page, example }) => {
  const { storage, results } = JSON.parse(readFileSync("tests/fixtures/stored/version-1-playground.json", "utf8"));
  await example("quiz");
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, storage);
  for (const [id, result] of Object.entries(results)) expect(await (await example(id)).result()).toMatchObject(result);
});

test("a cell that is still being typed survives a reload", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.cell(4, 3).fill("6");
  await page.reload();
  await expect(widget.answer).toHaveText("3.7");
});

test("what was left open is still open after a reload", async ({ page, example }) => {
  const widget = await example("houses");
  await widget.button("More").click();
  await widget.choose("Model", "Gradient descent");
  await widget.settled();
  await page.reload();
  await widget.choose("Scaling", "None");
  expect((await widget.result()).outcome).toBe("unfinished");
  await expect(widget.find(".notices")).toContainText("It has not arrived");
});

test("a tab that returns to an example takes up another tab's work", async ({ context, page, example }) => {
  const first = await example("delivery");
  await first.type(first.cell(0, 0), "16");
  await page.locator(".chooser select").selectOption("houses");
  const second = new Driver(await context.newPage());
  await second.page.goto(page.url().replace("houses", "delivery"));
  await second.type(second.cell(1, 0), "41");
  await second.page.reload();
  await page.locator(".chooser select").selectOption("delivery");
  await first.type(first.cell(2, 0), "61");
  await page.reload();
  await first.settled();
  expect((await first.experiment()).table.rows.slice(0, 3).map(([km]) => km)).toEqual([16, 41, 61]);
});

test("work that is too large for local storage is kept", async ({ page, open }) => {
  const rows = Array.from({ length: 150_000 }, (_, row) => [Math.sin(row), Math.cos(row)]);
  const table = { columns: ["x", "y"], rows };
  const widget = await open({ version: 1, table, target: "y", model: { name: "linear-regression" } }, 'hide="plot"');
  await widget.type(widget.cell(0, 0), "77");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain("isLarge");
  await page.reload();
  await expect(widget.cell(0, 0)).toHaveValue("77");
  await widget.cell(1, 0).fill("88");
  await page.reload();
  await expect(widget.cell(1, 0)).toHaveValue("88");
});

test("leaving asks first only while work is not saved", async ({ page, open }) => {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  const widget = await open(delivery);
  await widget.cell(4, 3).click();
  await widget.type(widget.cell(4, 3), "6");
  await page.reload();
  expect(asked).toEqual([]);
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBFactory.prototype.open = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await widget.cell(4, 3).click();
  await widget.type(widget.cell(4, 3), "7");
  await expect(widget.find(".banner")).toContainText("not being saved");
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

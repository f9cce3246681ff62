import { examples } from "../../web/families/gallery.ts";
import { Driver, expect, test } from "./harness.ts";

for (const language of ["en", "ckb"]) {
  test(`every example in the gallery trains and fits a phone, in ${language}`, async ({ page, example }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 800 });
    const widget = await example("quiz", language);
    const chooser = page.locator(".chooser select");
    for (const id of await chooser.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
      await chooser.selectOption(id);
      await expect(widget.element).toHaveId(new RegExp(`^${id}(-${language})?$`));
      const hasResult = (await widget.result())?.outcome !== undefined;
      expect(hasResult, id).toBe(id !== "your-drawings");
      await expect(widget.find(".problem"), id).toHaveCount(0);
      await expect(widget.find(".root"), id).not.toContainText(/NaN|undefined|\[object/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(360);
    }
  });
}

test("looking at another example, or in another language, loses no work", async ({ page, example }) => {
  const widget = await example("delivery");
  await widget.type(widget.cell(4, 3), "6");
  await page.locator(".chooser select").selectOption("quiz");
  await page.getByLabel("Language").selectOption("bg");
  await page.locator(".chooser select").selectOption("delivery");
  await expect(widget.answer).toHaveText("3,7");
});

test("the front page has a picture of each example, finds them by any word, and is one step back", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}/dist/site/index.html`);
  await expect(page.locator(".cards img")).toHaveCount(examples.length);
  const sizes = await page
    .locator(".cards img")
    .evaluateAll((images) => Promise.all(images.map(async ({ src }) => (await (await fetch(src)).text()).length)));
  expect(Math.min(...sizes)).toBeGreaterThan(400);
  await page.getByRole("searchbox").fill("Network  XOR");
  await expect(page.locator(".cards b")).toHaveText(["A network learns XOR"]);
  await page.locator(".cards a").click();
  await expect(page.locator("plainfit-widget")).toHaveId("network-xor");
  await page.goBack();
  await page.getByRole("searchbox").fill("nothing-of-the-kind");
  await expect(page.getByRole("status")).toHaveText("No example has all of those words.");
});

test("a file that is opened on the front page becomes your table, and is there at the next visit", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}/dist/site/index.html`);
  const buffer = Buffer.from("width,height,fruit\n3,4,fig\n4,4,fig\n3,5,fig\n8,9,pear\n7,9,pear\n8,8,pear\n");
  await new Driver(page, page).pick({ name: "fruit.csv", mimeType: "text/csv", buffer }, "Open a file");
  const widget = new Driver(page);
  await widget.button("Use this table").click();
  await widget.settled();
  await page.reload();
  await expect(widget.cell(3, 2)).toHaveValue("pear");
});

test("an example shows the controls that it is about, and another model its own", async ({ example }) => {
  const widget = await example("delivery");
  await expect(widget.find(".controls .field > span")).toHaveText(["k", "Scaling"]);
  await widget.button("More").click();
  await widget.choose("Model", "Least squares");
  await widget.button("More").click();
  await expect(widget.find(".controls .field > span")).toHaveText(["Model", "Degree", "L2 penalty", "Scaling"]);
});

test("cells that are pasted on the front page open as a table, and a method is found by its usual name", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}/dist/site/index.html`);
  await page.getByRole("searchbox").fill("kmeans clustering");
  await expect(page.locator(".cards b")).toHaveText([
    "Groups of customers",
    "Groups by density",
    "Digits without labels",
  ]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a\tb\n1\t2\n3\t5\n4\t9\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await new Driver(page).button("Use this table").click();
  await expect(new Driver(page).cell(2, 1)).toHaveValue("9");
});

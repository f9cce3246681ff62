import { Driver, delivery, expect, messageIn, tag, test } from "./harness.ts";

const asFile = (document) => ({
  name: "e.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(document)),
});
const kOf = async (widget) => (await widget.experiment())?.model.params.k;

test("a link and a file carry the work to another browser", async ({ browser, open }) => {
  const widget = await open(delivery);
  await widget.type(widget.cell(4, 3), "6");
  const link = await widget.link();
  const saved = await widget.download("Save as a file");

  const other = new Driver(await browser.newPage());
  await other.page.goto(link);
  await expect(other.answer).toHaveText("3.7");
  await other.type(other.cell(4, 3), "9");
  await other.pick({ name: "experiment.json", mimeType: "application/json", buffer: saved });
  await expect(other.answer).toHaveText("3.7");
  await other.page.close();

  expect(String(await widget.download("Table with predictions (CSV)"))).toContain(
    "km,kg,parcels,days,prediction\r\n15,1.2,18,1,1.33",
  );
  expect(String(await widget.download("Continue in Python"))).toContain("KNeighborsRegressor(n_neighbors=3");
  expect(JSON.parse(await widget.download("What it learned (JSON)"))).toEqual({ storedRows: 12 });
  const png = await widget.download("Picture (PNG)");
  expect([String(png.subarray(1, 4)), png.length > 20_000]).toEqual(["PNG", true]);
});

test("a table that is too large for a link is offered as a file, and its grid stays small", async ({ open }) => {
  const rows = Array.from({ length: 20_000 }, (_, row) => [row, (row * row) % 997]);
  const widget = await open({
    version: 1,
    table: { columns: ["x", "y"], rows },
    target: "y",
    model: { name: "linear-regression" },
  });
  await widget.button("Share and save").click();
  await widget.button("Copy a link").click();
  await expect(widget.find(".panel")).toContainText("too large for a link");
  await widget.cell(0, 0).press("Control+ArrowDown");
  await expect(widget.cell(19_999, 0)).toBeFocused();
  expect(await widget.find(".scroller tr").count()).toBeLessThan(40);
});

test("a link has its axes, says when it is shown with changes, and stays with its example", async ({
  page,
  example,
}) => {
  const widget = await example("iris");
  await widget.choose("Across", "sepal width");
  await widget.type(widget.field("k"), "7");
  const link = await widget.link();
  await widget.button("Reset").click();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(widget.element.getByRole("combobox", { name: "Across" }).locator(":checked")).toHaveText("sepal width");
  await widget.type(widget.field("k"), "9");
  await page.reload();
  await expect(widget.find(".banner")).toContainText("with your own changes");
  await widget.button("Show it as it was sent").click();
  expect(await kOf(widget)).toBe(7);
  await page.locator(".chooser select").selectOption("houses");
  await expect.poll(async () => (await widget.experiment())?.target).toBe("price");
  await page.locator(".chooser select").selectOption("iris");
  await expect.poll(() => kOf(widget)).toBe(3);
});

test("a locked k holds through another model, a saved file and earlier work", async ({ open }) => {
  const options = { name: "locked" };
  const withK = (k) => ({ ...delivery, model: { name: "knn-regressor", params: { k } } });
  let widget = await open(withK(3), "", options);
  await widget.type(widget.field("k"), "8");

  widget = await open(withK(5), 'lock="k"', options);
  await widget.button("Bring back my earlier work").click();
  await expect(widget.element).toContainText("keeps the page’s own values");
  expect(await kOf(widget)).toBe(5);
  const chooser = widget.element.getByRole("combobox", { name: "Model", exact: true });
  const own = await chooser.inputValue();
  await widget.choose("Model", messageIn("en", "model.linear-regression"));
  await chooser.selectOption(own);
  expect(await kOf(widget)).toBe(5);
  await widget.pick(asFile({ ...withK(1), queries: [[1, 1, 1]] }));
  await expect.poll(widget.experiment).toMatchObject({ queries: [[1, 1, 1]], model: { params: { k: 5 } } });
});

test("a link takes its locks and its seal to another page", async ({ page, publish, open }) => {
  const elsewhere = publish(tag(delivery));
  const widget = await open({ ...delivery, split: { test: 0.25 } }, `lock="k" sealed share-url="${elsewhere}"`);
  await page.goto(await widget.link());
  await expect(widget.button("Look at the test score")).toBeVisible();
  await expect(widget.field("k")).not.toBeEditable();
});

test("the maze's picture is of the maze", async ({ example }) => {
  const widget = await example("maze");
  const maze = await widget.find(".world").boundingBox();
  await widget.button("Share and save").click();
  const png = await widget.download("Picture (PNG)");
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(maze.width / maze.height, 0.5);
});

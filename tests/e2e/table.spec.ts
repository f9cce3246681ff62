import { Driver, delivery, expect, tag, test } from "./harness.ts";

test("arrows, Tab and Enter move as in a spreadsheet, and Ctrl+Z undoes", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.cell(0, 0).click();
  for (const key of ["ArrowDown", "ArrowRight", "7", "Enter", "ArrowRight", "9", "Tab"]) await page.keyboard.press(key);
  expect((await widget.experiment()).table.rows.slice(1, 3)).toEqual([
    [40, 7, 35, 2],
    [60, 3.5, 9, 1],
  ]);
  await page.keyboard.press("Control+z");
  await expect(widget.cell(2, 2)).toHaveValue("20");
  await page.keyboard.press("Control+y");
  await expect(widget.cell(2, 2)).toHaveValue("9");
});

test("a bad cell keeps what was typed and names its cause; an ambiguous one asks", async ({ open }) => {
  const widget = await open(delivery);
  await widget.type(widget.cell(1, 1), "heavy");
  await expect(widget.find(".problem")).toContainText("Row 2, column kg: “heavy” is not a number");
  await expect(widget.cell(1, 1)).toHaveValue("heavy");
  await widget.type(widget.cell(1, 1), "1,500");
  await widget.button("1.5").click();
  await expect(widget.cell(1, 1)).toHaveValue("1.5");
  await expect(widget.answer).toHaveText("2.7");
});

test("sorting the view changes neither the table nor the result", async ({ open }) => {
  const widget = await open(delivery);
  const [before, document] = [await widget.result(), await widget.experiment()];
  await widget.cell(-1, 1).click();
  await widget.button("Sort down").click();
  await expect(widget.cell(0, 1)).toHaveValue("18");
  expect([await widget.result(), await widget.experiment()]).toEqual([before, document]);
});

test("rows and columns can be added, renamed, retyped and deleted", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.button("Add row").click();
  await expect(widget.cell(12, 0)).toBeFocused();
  for (const text of ["140", "10", "30", "9"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Tab");
  }
  await expect(widget.answer).toHaveText("5");
  await widget.button("Delete row 13").click();
  await widget.cell(-1, 3).click();
  await widget.type(widget.field("Name"), "wait");
  await widget.choose("Type", "Nominal (labels)");
  await expect(widget.step).toContainText("the prediction is 3");
  await widget.button("Add column").click();
  await widget.button("Delete column").click();
  expect(await widget.experiment()).toMatchObject({
    target: "wait",
    model: { name: "knn-classifier" },
    features: ["km", "kg", "parcels"],
  });
});

test("a faulty widget says why and keeps its table, and its neighbours work on", async ({ page, publish }) => {
  const faulty = [
    { model: { name: "knn" } },
    { model: { name: "knn-regressor", params: { k: 13 } } },
    { scalling: "none" },
  ];
  const broken = '<plainfit-widget><script type="application/json">{"version": 1,,}</script></plainfit-widget>';
  await page.goto(publish(faulty.map((part) => tag({ ...delivery, ...part })).join("") + broken + tag(delivery)));
  const causes = [
    "no model called “knn”",
    "k is 13, but there are only 12",
    "unknown key, “scalling”",
    "line 1, character 15",
  ];
  for (const [index, cause] of causes.entries()) {
    const widget = new Driver(page, page.locator("plainfit-widget").nth(index));
    await widget.element.scrollIntoViewIfNeeded();
    await expect(widget.find(".problem")).toContainText(cause);
    if (index < faulty.length) await expect(widget.cell(0, 0)).toHaveValue("15");
  }
  await expect(new Driver(page, page.locator("plainfit-widget").last()).answer).toHaveText("2.7");
});

test("names and labels stay text", async ({ open }) => {
  const markup = '<img src="data:," onerror="throw 1">{k}';
  const table = {
    columns: [markup, "y"],
    rows: [
      [1, markup],
      [5, "b"],
    ],
  };
  const widget = await open({
    version: 1,
    table,
    target: "y",
    model: { name: "knn-classifier", params: { k: 1 } },
    queries: [[0]],
  });
  await expect(widget.step).toContainText(markup);
  await expect(widget.find("img")).toHaveCount(0);
});

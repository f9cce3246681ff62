import { expect, test } from "./harness.ts";

const table = {
  columns: ["x", "y", "z", "site", "kind"],
  rows: [
    [1, 10, 5, "n", "a"],
    [2, 20, 3, "n", "a"],
    [3, 30, 4, "s", "a"],
    [7, 35, 1, "s", "b"],
    [8, 80, null, "s", "b"],
    [9, 90, 2, "s", "b"],
  ],
};
const looked = { version: 1, table, target: "kind" };
const litRows = (widget) => widget.find("tbody tr.lit > th");
const small = (widget, place) => widget.find(".diagrams-pane plainfit-plot").nth(place);

const overlayOf = (plot) =>
  plot
    .locator("canvas")
    .last()
    .evaluate((canvas) => canvas.toDataURL());

test("a selection in any picture lights its rows in the table and in the other pictures, and changes no cell", async ({
  open,
}) => {
  const widget = await open(looked);
  await widget.settled();
  const unlit = await overlayOf(small(widget, 0));
  await widget.drag([1, 10], [3.5, 25]);
  await expect(litRows(widget)).toContainText(["2"]);
  await expect.poll(() => overlayOf(small(widget, 0))).not.toBe(unlit);
  await widget.drag([6.5, 0.5], [9, 0.5], undefined, small(widget, 0));
  await expect(litRows(widget)).toHaveText(["4", "5", "6"]);
  await widget.clickAt([5, 0], small(widget, 1));
  await expect(litRows(widget)).toHaveText(["1", "2", "3"]);
  await expect(widget.find(".arithmetic p")).toHaveText([/median lies at place .* = 2, and the value there is 2$/]);
  // In the cell of x against y, the upper half.
  await widget.drag([-0.48, 1], [0.48, 1.48], undefined, small(widget, 2));
  await expect(litRows(widget)).toHaveText(["5", "6"]);
  await widget.button("To the top of the table").click();
  await expect(widget.cell(0, 0)).toHaveValue("8");
  await widget.choose("Column", "site");
  await widget.button("n").click();
  await expect(litRows(widget)).toHaveText(["1", "2"]);
  expect((await widget.experiment()).table.rows).toEqual(table.rows);
});

test("figures open into their arithmetic, and a pair goes to the plot", async ({ open }) => {
  const widget = await open(looked);
  await widget.choose("Column", "z (1 empty)");
  const figure = (name) => widget.find(`.figures div:has(dt:text-is("${name}")) button`);
  await figure("Mean").click();
  await expect(widget.find(".arithmetic p")).toHaveText([/\(5 \+ 3 \+ 4 \+ 1 \+ 2\) \/ 5 = 3$/]);
  await figure("Empty cells").click();
  await expect(litRows(widget)).toHaveText(["5"]);
  await widget.find(".correlations tbody tr").last().locator("button").first().click();
  await expect(widget.find(".arithmetic p")).toHaveText([/5 rows that have both/, /correlation/]);
  await expect(widget.find(".plot-pane canvas").first()).toHaveAttribute("aria-label", /x across and z up/);
  await widget.clickAt([1, 0], small(widget, 2));
  await expect(widget.find(".plot-pane canvas").first()).toHaveAttribute("aria-label", /y across and x up/);
});

test("a filter and derived columns are made from a heading, follow an edit, and are there after a reload", async ({
  open,
  page,
}) => {
  const widget = await open(looked);
  await widget.cell(-1, 1).click();
  await widget.button("Ratio").click();
  await widget.choose("Divided by", "z");
  await expect(widget.cell(0, 5)).toHaveValue("2");
  await widget.button("Bins").click();
  await widget.type(widget.field("Cut 1"), "5");
  await widget.cell(-1, 0).click();
  await widget.button("Filter rows").click();
  await widget.type(widget.find(".filter input"), "7");
  await widget.type(widget.cell(0, 1), "25");
  await expect(widget.find(".notices")).toContainText("The filter keeps 4 of the 6 rows.");
  const before = (await widget.result()).summary;
  expect(before.columns["y / z"]).toMatchObject({ count: 4, min: 5, max: 35 });
  expect(Object.keys(before.columns["y / z in bins"].counts)[0]).toMatch(/^5 – /);
  await page.reload();
  expect((await widget.result()).summary).toEqual(before);
});

test("rows that share their labels are drawn apart", async ({ open }) => {
  const widget = await open({ version: 1, table }, 'x-axis="site" y-axis="kind"');
  await widget.settled();
  const places = await widget
    .find("plainfit-plot")
    .first()
    .evaluate(({ picture }) => [...picture.grips[0].xs].slice(2));
  expect(new Set(places).size).toBe(4);
  expect(places.map(Math.round)).toEqual([1, 1, 1, 1]);
});

test("a column and what is derived from it do not predict each other unnoticed", async ({ open }) => {
  const columns = [...table.columns, { name: "log y", type: "number", derive: { how: "log10", of: ["y"] } }];
  const rows = table.rows.map((row) => [...row, Math.log10(row[1])]);
  const widget = await open({
    version: 1,
    table: { columns, rows },
    target: "y",
    features: ["x", "log y"],
    model: { name: "knn-regressor" },
  });
  await expect(widget.find(".notices")).toContainText("log y and the target come from the same values");
  await widget.cell(-1, 5).click();
  await widget.choose("Used as", "target");
  expect(await widget.element.evaluate(({ experiment }) => experiment.features)).toEqual(["x"]);
  await expect(widget.find(".notices")).not.toContainText("same values");
});

test("a look at the data leaves each row in its role", async ({ open }) => {
  const rows = Array.from({ length: 40 }, (_, row) => [row, (row * 7) % 11, (row * 5) % 3 ? "a" : "b"]);
  const widget = await open({
    version: 1,
    table: { columns: ["x", "y", "kind"], rows },
    target: "kind",
    model: { name: "logistic-regression" },
    split: { validation: 0.2, test: 0.3 },
    source: { file: "own.csv" },
  });
  const { metrics } = await widget.result();
  await widget.choose("Model", "None: only the data");
  await widget.settled();
  await widget.choose("Model", "Logistic regression");
  expect((await widget.result()).metrics).toEqual(metrics);
});

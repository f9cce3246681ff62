import { Driver, delivery, expect, tag, test } from "./harness.ts";

const line = { version: 1, model: { name: "straight-line", params: { slope: 2, intercept: -1 } } };
const points = {
  version: 1,
  table: {
    columns: ["x", "y"],
    rows: [
      [1, 3],
      [2, null],
      [4, 7],
      [6, 8],
    ],
  },
};
const domainsOf = (widget) =>
  widget.find("plainfit-plot").evaluate(({ picture }) => [picture.xAxis.domain, picture.yAxis.domain]);

/** Whether the plot's lower canvas has any colour, and not only greys, near a pair of values. */
const isColouredAt = (widget, at) =>
  widget.find("plainfit-plot").evaluate((plot, [x, y]) => {
    const canvas = plot.querySelector("canvas");
    const scale = canvas.width / plot.frame.parts.width;
    const { data } = canvas
      .getContext("2d")
      .getImageData(scale * plot.frame.x(x) - 4, scale * plot.frame.y(y) - 4, 9, 9);
    return data.some((red, place) => place % 4 === 0 && Math.abs(red - data[place + 1]) > 40);
  }, at);

test("a line with no data follows its sliders and its handles, among the author's lines and ranges", async ({
  open,
}) => {
  const widget = await open(line, 'lines="1 2; -1 0" x-range="-2 4" y-range="-5 10" sliders="slope 0 3 0.5"');
  await expect(widget.step).toHaveText("The line is y = 2 × x − 1");
  await expect(widget.find(".legend .key")).toHaveText(["y = 1 × x + 2", "y = −1 × x + 0"]);
  expect(await domainsOf(widget)).toEqual([
    [-2, 4],
    [-5, 10],
  ]);
  expect([await isColouredAt(widget, [3, 5]), await isColouredAt(widget, [3, 9])]).toEqual([true, false]);

  const slider = widget.element.getByRole("slider", { name: "Slope m" });
  await slider.press("ArrowRight");
  await expect(widget.field("Slope m")).toHaveValue("2.5");
  await slider.press("End");
  await expect(widget.field("Slope m")).toHaveValue("3");
  await widget.drag([0, -1], [0, 2]);
  await expect(widget.step).toHaveText("The line is y = 3 × x + 2");
});

test("a table with no model is a bare scatter, and a gap in it is no fault", async ({ open }) => {
  const widget = await open(points, 'show="plot" lock="plot"');
  await expect.poll(() => widget.element.evaluate(({ result }) => result?.outcome)).toBe("done");
  await expect(widget.find(".pane:visible")).toHaveCount(1);
  await expect(widget.find("button, .notices li")).toHaveCount(0);
  expect([await isColouredAt(widget, [4, 7]), await isColouredAt(widget, [4, 4])]).toEqual([true, false]);
});

test("a setting that cannot be read is named, and the rest of it holds", async ({ open }) => {
  const widget = await open(line, 'lines="1 2; 0,5 1" x-range="4 2"');
  await expect(widget.find(".notices li")).toHaveText([
    /“4 2” in the attribute x-range/,
    /“0,5 1” in the attribute lines/,
  ]);
  await expect(widget.find(".legend .key")).toHaveCount(1);
});

test("two widgets stand side by side, and one follows the page's size of type", async ({ page, publish }) => {
  await page.goto(
    publish(
      `<div style="display:grid;grid-template-columns:1fr 1fr;gap:1em">${tag(delivery)}<div style="font-size:24px">${tag(delivery)}</div></div>`,
    ),
  );
  const [usual, large] = [0, 1].map((place) => new Driver(page, page.locator("plainfit-widget").nth(place)));
  await expect(usual.find(".root")).toHaveCSS("font-size", "15px");
  await expect(large.find(".root")).toHaveCSS("font-size", "22.5px");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  await large.clickAt([300, 12]);
  expect((await large.experiment()).table.rows.at(-1).slice(0, 2)).toEqual([300, 12]);
});

test("ranges and lines hold for a model whose view comes later, and a stray click can be taken back", async ({
  open,
}) => {
  const fitted = {
    ...points,
    table: {
      columns: ["x", "z", "y"],
      rows: [
        [1, 0, 3],
        [4, 1, 7],
        [6, 0, 8],
      ],
    },
    target: "y",
    features: ["x"],
  };
  const widget = await open(
    { ...fitted, model: { name: "linear-regression" } },
    'show="plot" y-range="0 30" lines="4 0"',
  );
  await expect(widget.find(".equation")).toBeVisible();
  expect((await domainsOf(widget))[1]).toEqual([0, 30]);
  expect(await isColouredAt(widget, [5, 20])).toBe(true);
  await widget.find(".surface").click();
  await widget.find(".way-back button").click();
  expect((await widget.experiment()).table.rows).toHaveLength(3);
});

test("a name that means nothing is pointed out", async ({ open }) => {
  const widget = await open(line, 'hide="tabel best-line" sliders="m -3 3"');
  await expect(widget.find(".notices li")).toHaveText([
    /“tabel” in the attribute hide/,
    /“m” in the attribute sliders/,
  ]);
});

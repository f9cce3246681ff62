import { readFileSync } from "node:fs";
import { driverIn, exerciseTag, expect, test } from "./harness.ts";

const reference = (name) => JSON.parse(readFileSync(`tests/fixtures/scikit-learn/${name}.json`, "utf8"));
const rare = reference("threshold-logistic");
const chart = (widget, title) => widget.find(`figure:has(figcaption:text-is("${title}")) plainfit-plot`);
const paintOf = (canvas) => canvas.evaluate((own) => own.toDataURL());
const outcomes = (widget) => widget.find(".outcomes button");

test("a dragged threshold moves the errors, the regions and the curves' dots, and is one step to undo", async ({
  open,
}) => {
  const widget = await open({ ...rare.experiment, threshold: 0.7 }, 'check="threshold" score="test"');
  await widget.settled();
  const canvases = [
    widget.find(".plot-pane canvas").first(),
    ...["ROC curve", "Precision against recall"].map((title) => chart(widget, title).locator("canvas").last()),
  ];
  const before = await Promise.all(canvases.map(paintOf));
  const { truePositives, falseNegatives, falsePositives, trueNegatives } = rare.expect.metrics.test;
  const whileHeld = async () => {
    await expect(outcomes(widget)).toHaveText(
      [truePositives, falseNegatives, falsePositives, trueNegatives].map(String),
    );
    for (const [place, canvas] of canvases.entries()) await expect.poll(() => paintOf(canvas)).not.toBe(before[place]);
  };
  await widget.drag([0.7, 0], [0.2, 0], whileHeld, chart(widget, "Drag the threshold"));
  await outcomes(widget).nth(1).click();
  expect(await widget.find(".table-pane plainfit-grid").evaluate(({ sheet }) => sheet.lit.rows.size)).toBe(
    falseNegatives,
  );
  await widget.button("Undo").click();
  expect((await widget.experiment()).threshold).toBe(0.7);
  await widget.clickAt([0.5, 1], chart(widget, "ROC curve"));
  await expect.poll(async () => (await widget.result()).metrics.test.recall[0]).toBe(1);
});

test("a file goes from import to its cheapest threshold, which is there after a reload and in the script", async ({
  open,
  page,
}) => {
  const { columns, rows } = rare.experiment.table;
  const csv = [columns, ...rows].map((cells) => cells.slice(0, 4).join(",")).join("\n");
  const widget = await open({
    version: 1,
    table: {
      columns: ["p", "q"],
      rows: [
        [1, "u"],
        [2, "v"],
      ],
    },
    target: "q",
    model: { name: "logistic-regression" },
  });
  await widget.pick({ name: "claims.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await widget.button("Use this table").click();
  await widget.button("Threshold").click();
  await widget.button("Keep validation rows aside").click();
  await widget.type(widget.field("Cost of a miss"), "10");
  const usual = (await widget.result()).metrics.validation;
  await widget.element.getByRole("button", { name: /^Take the cheapest/ }).click();
  await widget.settled();
  await page.reload();
  const { metrics, positive } = await widget.result();
  expect(positive).toBe("fraud");
  expect(metrics.validation.cost).toBeLessThan(usual.cost);
  await widget.button("Share and save").click();
  expect(String(await widget.download("Continue in Python"))).toContain(`>= ${usual.cheapestThreshold}, positive`);
});

test("groups stand side by side with their counts, and open into their arithmetic", async ({ open }) => {
  const widget = await open({ ...rare.experiment, groupBy: undefined });
  await widget.button("Groups").click();
  await widget.choose("Groups by", "region");
  const { part, whole } = rare.expect.metrics.test.groups.west.intervals.recall;
  const recalls = widget.find('figure:has(figcaption:text-is("Recall: fraud")) tr');
  await expect(recalls.last()).toContainText(`${part} / ${whole}`);
  await recalls.last().getByRole("button").click();
  await expect(widget.find(".arithmetic p")).toHaveText([new RegExp(`really are fraud: ${whole}\\.`)]);
  const bars = widget.find('figure:has(figcaption:text-is("Accuracy")) .interval i');
  expect((await bars.first().boundingBox()).width).toBeGreaterThan(2 * (await bars.last().boundingBox()).width);
});

test("a sealed test is in none of the checks", async ({ open }) => {
  const widget = await open({ ...rare.experiment, importance: { rows: "test" } }, 'sealed score="test"');
  for (const check of ["Threshold", "Groups", "Why"]) {
    await widget.button(check).click();
    await widget.settled();
    await expect(widget.element.getByRole("combobox", { name: "Rows", exact: true }).locator("option")).toHaveText([
      "training",
    ]);
  }
});

test("why: importance, dependence and all the weights", async ({ example }) => {
  const widget = await example("importance");
  await expect(widget.find(".checks-pane .bars th").first()).toHaveText("species");
  await widget.find(".checks-pane .bars button").first().click();
  await widget.clickAt([200.3, 4200], chart(widget, "How the prediction follows one feature"));
  await expect(widget.find(".arithmetic p")).toHaveText([
    /With species shuffled 5 times/,
    /With flipper length = 200.3 in all/,
  ]);
  await widget.find(".plot-pane summary").click();
  await expect(widget.find(".plot-pane .weights tbody tr")).toHaveCount(12);
});

test("a residual is where the table says, and opens its row", async ({ open }) => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [1, 3],
      [2, 2],
      [3, 7],
    ],
  };
  const widget = await open(
    { version: 1, table, target: "y", model: { name: "hand-line", params: { slope: 1, intercept: 1 } } },
    'check="residuals"',
  );
  await widget.clickAt([4, 3], widget.find(".checks-pane plainfit-plot"));
  await expect(widget.step).toContainText("7 − 4 = 3");
});

test("the folds that a learner picks are part of the widget's result", async ({ open }) => {
  const { experiment, expect: expected } = reference("folds-and-groups");
  const widget = await open({ ...experiment, folds: undefined }, 'check="folds"');
  await widget.choose("Folds", "Leave one out");
  await expect
    .poll(async () => (await widget.result()).crossValidation?.mean)
    .toBeCloseTo(expected.crossValidation.mean, 6);
});

test("a goal about a cost is reached in the threshold's check, which does not give the answer away", async ({
  page,
  publish,
}) => {
  const goal = [{ ask: "/metrics/test/cost", atMost: rare.expect.metrics.test.cost }];
  const experiment = { ...rare.experiment, threshold: 0.9 };
  await page.goto(
    publish(
      exerciseTag({
        version: 1,
        id: "cheap",
        kind: "goal",
        prompt: "Cheaper.",
        experiment,
        goal,
        may: ["threshold"],
        solution: { "/threshold": 0.2 },
      }),
    ),
  );
  const exercise = driverIn(page);
  await expect(outcomes(exercise)).toHaveCount(4);
  await expect(exercise.element).not.toContainText("cheapest");
  await exercise.type(exercise.field("Threshold for fraud").last(), "0.95");
  await exercise.button("Check").click();
  await expect(exercise.find(".verdict")).toContainText(/Cost is \d+: too high for the goal of \d+/);
  await exercise.type(exercise.field("Threshold for fraud").last(), "0.2");
  await exercise.button("Check").click();
  await expect(exercise.element).toContainText("Correct");
});

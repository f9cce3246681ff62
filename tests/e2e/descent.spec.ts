import { expect, test } from "./harness.ts";

const params = async (widget) => (await widget.experiment()).model.params;
const figure = (widget, title) => widget.find("figure").filter({ hasText: title });

test("a line is fitted by its fields and its handles, and compared with the best", async ({ example }) => {
  const widget = await example("by-hand");
  await widget.type(widget.field("Slope m"), "2");
  await widget.type(widget.field("Intercept b"), "0");
  await expect(widget.find(".plot-pane")).toContainText("MAE 0, MSE 0");
  const [x, y] = await widget
    .find("plainfit-plot")
    .evaluate(({ picture }) => [picture.grips[0].xs[1], picture.grips[0].ys[1]]);
  await widget.drag([x, y], [x, 4]);
  expect((await params(widget)).slope).toBeLessThan(1);
  await widget.element.getByLabel("Compare with the best line").check();
  await expect(widget.find(".plot-pane")).toContainText("y = 2 × x + 0, has the smallest possible MSE: 0");
});

test("the plane turns", async ({ page, example }) => {
  const widget = await example("plane");
  const pixels = () => widget.find(".turning canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await widget.find(".turning").focus();
  await page.keyboard.press("ArrowRight");
  await expect.poll(pixels).not.toBe(before);
  await widget.button("From the side").click();
  await expect(widget.find(".plot-pane")).toContainText("held at rooms = 3");
});

test("descent starts where the map is clicked, compares rates, and says when it diverges", async ({ example }) => {
  const widget = await example("descent");
  await widget.clickAt([4000, -200000], figure(widget, "Map of all lines").locator("plainfit-plot"));
  expect((await params(widget)).startWeights[0]).toBeCloseTo(4000, -2.5);
  await widget.element.getByLabel("Compare three rates").check();
  await widget.type(widget.field("Rate 3"), "3");
  await expect(figure(widget, "Learning rates")).toContainText("A run diverged");
  await widget.choose("Scaling", "None");
  await expect(widget.find(".notices")).toContainText("the learning rate 0.1 is too high");
  await expect(widget.answer).toHaveText("undecided");
});

test("descent goes on from its present line when a row arrives", async ({ example }) => {
  const widget = await example("descent");
  await widget.button("More").click();
  await widget.element.getByLabel("Go on learning as rows arrive").check();
  const { learned } = await widget.result();
  await widget.clickAt([60, 350000]);
  expect(await params(widget)).toMatchObject({ startWeights: learned.weights, startIntercept: learned.intercept });
});

test("trial and undo, the neuron and the logistic curve follow the story", async ({ example }) => {
  let widget = await example("trial");
  await widget.chooseForSteps("Show", "Main steps");
  await widget.button("First step").click();
  for (let step = 0; step < 2; step++) await widget.button("Step forward").click();
  await expect(widget.step).toContainText(/Trial 1: changing [mb] by −?20\s000/);

  widget = await example("perceptron");
  await widget.button("First step").click();
  await widget.button("Step forward").click();
  await expect(figure(widget, "The neuron").locator("svg")).toContainText(/5\.1[\s\S]*1\.4/);

  widget = await example("logistic");
  await widget.button("How it predicts").click();
  await expect(widget.find(".told")).toContainText("The chance of virginica is 1 / (1 + exp(0.47)) = 0.385");
});

test("a network's layers and inputs are edited in place, and a row goes forward and back", async ({ example }) => {
  const widget = await example("network-xor");
  await widget.button("Add a unit to layer 1").click();
  await expect(widget.find(".unit")).toHaveCount(8);
  await widget.cell(0, 3).click();
  await expect(widget.find(".told")).toContainText("The gradients of the weights into layer 1, unit 5");
  await widget.button("Remove layer").click();
  expect((await widget.result()).metrics.train.accuracy).toBeLessThan(0.8);
  await widget.element.getByRole("checkbox", { name: "x₁x₂" }).check();
  await widget.button("x₁").click();
  expect((await params(widget)).muted).toEqual([0]);
  expect((await widget.result()).metrics.train.accuracy).toBeGreaterThan(0.95);
});

test("the test score stays sealed until asked for, and the looks are counted", async ({ example }) => {
  const widget = await example("overfitting");
  await expect(figure(widget, "Training and validation error").locator("[role=application]")).toHaveAccessibleName(
    /validation goes from .* where Degree is [345]/,
  );
  for (const [degree, looks] of [
    ["3", "once"],
    ["4", "2 times"],
  ]) {
    await widget.type(widget.field("Degree"), degree);
    await widget.settled();
    await expect(widget.find("tr.test .prediction").first()).toHaveText("—");
    await widget.button("Look at the test score").click();
    await expect(widget.find(".looks")).toContainText(looks);
    await expect(widget.find("tr.test .prediction").first()).toHaveText(/\d/);
  }
});

test("a confusion cell lights its rows, a row changes role, and two models are compared", async ({ example }) => {
  const widget = await example("quiz");
  await expect(widget.find(".scores-pane")).toContainText("5 / 6 (83%)");
  await widget.find(".confusion summary").click();
  await widget.button("1 row of pass predicted as fail").click();
  await expect(widget.find("tr.lit th")).toHaveText("20");
  await widget.choose("What row 20 is used for", "validation");
  await expect(widget.find(".scores-pane")).toContainText("5 / 5 (100%)");
  await widget.button("Compare models").click();
  await widget.choose("Model B", "Perceptron");
  await expect(widget.find(".checks-pane tbody tr")).toHaveCount(6);
  await widget.button("Cross-validation").click();
  await widget.choose("Folds", "Leave one out");
  await expect(widget.find(".checks-pane tbody")).toContainText(/All folds\s*\d+ \/ 15/);
});

test("long work shows progress and can be stopped", async ({ example }) => {
  const widget = await example("network-spirals");
  await widget.button("Cross-validation").click();
  await widget.choose("Folds", "Leave one out");
  await expect.poll(() => widget.find("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await widget.button("Stop").click();
  await widget.settled();
  await expect(widget.button("Go on")).toBeVisible();
});

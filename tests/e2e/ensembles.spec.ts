import { expect, test } from "./harness.ts";

const goToStep = async (widget, step) => {
  await widget.find('.transport input[type="range"]').fill(String(step));
  await widget.settled();
};

const paintedIn = (widget) =>
  widget
    .find("plainfit-plot canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

test("a tree has a branch for each label, and follows an edited cell", async ({ example }) => {
  const widget = await example("label-tree");
  await expect(widget.find(".drawing .halo")).toHaveText([
    "sunny",
    "cloudy",
    "rainy",
    "calm",
    "windy",
    "light",
    "heavy",
  ]);
  await widget.type(widget.cell(0, 0), "rainy");
  await widget.type(widget.cell(3, 0), "rainy");
  await widget.type(widget.cell(7, 0), "cloudy");
  await expect(widget.find(".drawing")).not.toContainText("sunny");
});

test("naive Bayes lights the counts of the open case", async ({ example }) => {
  const widget = await example("counts");
  await expect(widget.find('.counts .lit th[scope="row"]')).toHaveText(["sunny", "windy", "heavy"]);
  await widget.choose("sky", "rainy");
  await expect(widget.find(".counts .lit").first()).toContainText(/rainy\s*2 \/ 4\s*2 \/ 7/);
});

test("a forest shows each tree with a sample of its own, and their answers add up to the vote", async ({ example }) => {
  const widget = await example("forest");
  await widget.type(widget.field("Trees"), "9");
  await expect(widget.find(".small-trees li")).toHaveCount(9);
  const { probabilities } = await widget.result();
  await expect(widget.find(".small-trees small").filter({ hasText: /A$/ })).toHaveCount(
    Math.round(9 * probabilities[0].A),
  );
  const samples = await widget
    .find(".small-trees svg")
    .evaluateAll((all) => all.map((svg) => svg.querySelector(".dots").getAttribute("d")));
  expect(new Set(samples).size).toBe(9);
  await goToStep(widget, 4);
  await expect(widget.find(".small-trees li")).toHaveCount(2);
});

test("AdaBoost's weights change in the picture, and come back with a step back", async ({ example }) => {
  const widget = await example("adaboost");
  await goToStep(widget, 3);
  const before = await paintedIn(widget);
  await widget.button("Step forward").click();
  await expect(widget.step).toContainText("weights are multiplied");
  await expect.poll(() => paintedIn(widget)).not.toBe(before);
  await widget.button("Step back").click();
  await expect.poll(() => paintedIn(widget)).toBe(before);
});

test("boosting's residuals shrink round by round", async ({ example }) => {
  const widget = await example("boosting");
  const largest = async () =>
    Number(
      /is ([\d.]+) in size/.exec(
        await widget.find('[aria-label*="largest residual"]').first().getAttribute("aria-label"),
      )[1],
    );
  const last = await largest();
  await goToStep(widget, 1);
  await expect.poll(largest).toBeGreaterThan(3 * last);
});

test("the street follows a support vector during its drag, and no other point", async ({ example }) => {
  const widget = await example("street");
  const { learned } = await widget.result();
  await widget.drag([8, 6], [7, 7]);
  expect((await widget.result()).learned.width).toBeCloseTo(learned.width, 4);
  const equation = await widget.find(".equation").textContent();
  await widget.drag([5, 5], [4, 4], () => expect(widget.find(".equation")).not.toHaveText(equation));
  expect((await widget.result()).learned.width).toBeLessThan(0.6 * learned.width);
  await expect(widget.find("plainfit-space")).toBeVisible();
});

test("a click on the lasso's paths sets the penalty, and a large one leaves one weight", async ({ example }) => {
  const widget = await example("lasso");
  await widget.clickAt([Math.log10(300), 1], widget.find(".notes plainfit-plot").first());
  expect((await widget.experiment()).model.params.l1).toBeCloseTo(300, -2);
  expect((await widget.result()).learned.weights.filter(Boolean)).toHaveLength(1);
  await expect(widget.find(".notes figcaption")).toHaveText([/Lasso/, /Ridge/]);
});

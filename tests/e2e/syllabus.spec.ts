import { expect, test } from "./harness.ts";

const learned = async (widget) => (await widget.result()).learned;

test("rules are built in a form", async ({ example }) => {
  const widget = await example("hand-rules");
  await expect(widget.find(".tally")).toContainText("6 / 12 right. They miss rows 2, 5, 6, 9, 10, 12.");
  for (const [column, value] of [
    ["kg", "10"],
    ["parcels", "35"],
  ]) {
    await widget.button("Add rule").click();
    const rule = widget.find(".rules li").last();
    await rule.getByLabel("feature").selectOption({ label: column });
    await rule.getByLabel("Comparison").selectOption({ label: ">" });
    await widget.type(rule.getByLabel("Value"), value);
    await rule.getByLabel("Effect").selectOption({ label: "then add" });
    await widget.type(rule.getByLabel("Answer"), "1");
  }
  await expect(widget.find(".tally")).toContainText("10 / 12 right. They miss rows 2, 12.");
  await widget.cell(-1, 0).click();
  await widget.type(widget.field("Name"), "distance");
  expect((await learned(widget)).correct).toBe(10);
});

test("a tree grows split by split, and shows a prediction's path", async ({ example }) => {
  const widget = await example("tree");
  await expect(widget.find(".edge.taken")).toHaveCount(3);
  await widget.chooseForSteps("Show", "Outline");
  await widget.button("First step").click();
  await expect(widget.step).toContainText("Node 1 splits on petal length ≤ 2.6");
  await expect(widget.find(".drawing .node")).toHaveCount(3);
});

test("the k-d tree measures fewer distances than brute force", async ({ example }) => {
  const widget = await example("kd-tree");
  const [, measured] = /Distances measured: (\d+), against 90/.exec(await widget.find(".plot-pane").textContent());
  expect(Number(measured)).toBeLessThan(45);
  await expect(widget.find(".told")).toContainText(`The tree measured ${measured} distances`);
});

test("a centre's start is dragged, and groups are named", async ({ example }) => {
  const widget = await example("customers");
  const start = await widget
    .find("plainfit-plot")
    .first()
    .evaluate(({ picture }) => [picture.grips[0].xs[0], picture.grips[0].ys[0]]);
  await widget.drag(start, [14, 90]);
  expect((await widget.experiment()).model.params.centres[0][0]).toBeCloseTo(14, 0);
  const group = (await widget.result()).predictions[0];
  await widget.type(widget.field(`Name of group ${group + 1}`), "regulars");
  await expect(widget.answer).toHaveText("regulars");
  await widget.type(widget.field("k"), "2");
  expect((await learned(widget)).centres).toHaveLength(2);
});

test("a version space narrows on the example that it asks for", async ({ example }) => {
  const widget = await example("version-space");
  await expect(widget.find(".plot-pane")).toContainText("4 hypotheses fit");
  await expect(widget.find(".drawing .node")).toHaveCount(4);
  await widget.button("Add it as yes").click();
  await expect(widget.step).toContainText("S and G have met");
});

test("a richer language mends a collapse", async ({ example }) => {
  let widget = await example("disjunction");
  await expect(widget.find(".notices")).toContainText("up to row 3");
  await widget.type(widget.field("Most alternatives"), "2");
  await expect(widget.step).toContainText("(red, ball) ∨ (blue, block)");

  widget = await example("hierarchy");
  expect((await learned(widget)).specific).toEqual([["?", "rectangle"]]);
  await widget.find("summary").filter({ hasText: "Kinds of values" }).click();
  await widget.type(widget.field("oblong is a kind of"), "");
  expect((await widget.result()).outcome).toBe("collapsed");
});

test("no pattern has as many ones as zeros", async ({ example }) => {
  const widget = await example("bits");
  await widget.button("Bit 2: #").click();
  await expect(widget.find(".covered")).toHaveText(["1000", "1010"]);
  await widget.button("As many ones as zeros").click();
  await expect(widget.step).toContainText("No pattern expresses your concept");
});

test("moving a block by keyboard spoils an arch", async ({ page, example }) => {
  const widget = await example("arch");
  await widget.find(".thumbnails button").last().click();
  await expect(widget.find(".plot-pane")).toContainText("It fits the concept");
  await widget.element.getByRole("slider", { name: "C is a wedge" }).focus();
  for (let move = 0; move < 2; move++) await page.keyboard.press("ArrowRight");
  await expect(widget.step).toContainText(/does not fit the concept, because of: [AB] supports C/);
});

test("bells, pulls and next words follow the query", async ({ example }) => {
  let widget = await example("bells");
  await expect(widget.find(".diagram plainfit-plot")).toHaveCount(2);
  await widget.type(widget.field("flipper length"), "225");
  await expect(widget.answer).toHaveText("Gentoo");

  widget = await example("spam");
  await widget.type(widget.field("text"), "FREE zebra!");
  await expect(widget.find(".plot-pane tr")).toHaveText([/free\s+[\d.]+ times likelier in spam/, /zebra\s+never seen/]);

  widget = await example("next-word");
  await widget.button("Add “cat”").click();
  await expect(widget.find(".plot-pane th")).toHaveText(["sleeps", "sees", "and"]);
  const written = await widget.find("mark").textContent();
  await widget.button("Write again").click();
  await expect(widget.find("mark")).not.toHaveText(written);
});

test("a painted reward changes the route, and an update shows its arithmetic", async ({ example }) => {
  const widget = await example("maze");
  await widget.button("Reward").click();
  await widget.find('[data-square="19"]').click();
  expect((await learned(widget)).route).toEqual([18, 19]);
  await widget.chooseForSteps("Show", "Main steps");
  await widget.button("First step").click();
  await widget.button("Step forward").click();
  await expect(widget.step).toContainText(/0 \+ 0\.5 × \((−1|9) \+ 0\.9 × 0 − 0\) = (−0|4)\.5/);
});

test("tic-tac-toe answers a corner with the centre, and with the next free square before any practice", async ({
  example,
}) => {
  const widget = await example("tic-tac-toe");
  const squares = widget.find(".plot-pane .board button");
  await squares.nth(0).click();
  await expect(squares.nth(4)).toHaveText("O");
  await widget.button("New game").click();
  await widget.settled();

  await widget.button("First step").click();

  await widget.settled();
  await squares.nth(0).click();
  await expect(squares.nth(1)).toHaveText("O");
});

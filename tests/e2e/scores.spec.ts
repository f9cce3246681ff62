import { expect, test } from "./harness.ts";

const byHand = {
  version: 1,
  table: {
    columns: ["x", "y"],
    rows: [
      [1, 3],
      [2, 2],
      [3, 7],
    ],
  },
  target: "y",
  model: { name: "hand-line", params: { slope: 1, intercept: 1 } },
};

test("a score opens into its arithmetic, which follows an edit; the baseline and R² wait", async ({ open }) => {
  const widget = await open(byHand);
  const told = widget.find(".arithmetic p");
  await expect(widget.find(".scores-pane thead th")).toHaveText(["Scores", "MAE", "MSE"]);
  await expect(widget.find(".scores-pane")).not.toContainText("baseline ");
  await widget.button("3.667").click();
  await expect(told).toHaveText([/3 − 2 = 1, 2 − 3 = −1, 7 − 4 = 3$/, /\(1² \+ \(−1\)² \+ 3²\) \/ 3 = 3.667$/]);
  await widget.type(widget.cell(2, 1), "4");
  await expect(told.last()).toContainText("+ 0²) / 3 = 0.667");
  await widget.button("Baseline and R²").click();
  await widget.button("0.000").click();
  await expect(told).toHaveText([/mean, 3: 1 − 2 \/ 2 = 0$/]);
});

test("accuracy names the wrong rows, and a precision its counts", async ({ example }) => {
  const widget = await example("quiz");
  await widget.button("5 / 6 (83%)").click();
  await expect(widget.find(".arithmetic p")).toHaveText([/5 \/ 6 = 0.833$/, "It is wrong for row 20."]);
  await widget.find(".confusion summary").click();
  await widget.find(".confusion tr:last-child button.score").first().click();
  await expect(widget.find(".arithmetic p")).toHaveText([/predicted as fail: 3\. Of those, rightly so: 2\./]);
});

test("a sealed test score cannot be read from its arithmetic", async ({ open }) => {
  const widget = await open({ ...byHand, split: { test: [2] } }, 'sealed score="test mae"');
  await widget.settled();
  await expect(widget.find(".arithmetic p")).toHaveCount(0);
  await widget.button("Look at the test score").click();
  await expect(widget.find(".arithmetic p").first()).toContainText("7 − 4 = 3");
});

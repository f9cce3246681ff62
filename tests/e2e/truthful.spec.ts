// What is shown must be so.
import { expect, messageIn, test } from "./harness.ts";

test("deleting, adding and changing rows leaves the other rows' roles alone", async ({ page, example }) => {
  const widget = await example("iris");
  const testRows = async () => {
    await widget.button("Share and save").click();
    const lines = String(await widget.download("Table with predictions (CSV)")).split("\r\n");
    await widget.button("Share and save").click();
    return lines.filter((line) => line.endsWith(",test")).map((line) => String(line.split(",").slice(0, 4)));
  };
  const before = await testRows();
  expect(before).toHaveLength(30);
  await widget.cell(0, 0).click();
  await widget.button("Delete row 1").click();
  await widget.type(widget.cell(0, 4), "virginica");
  await widget.button("Add row").click();
  await page.reload();
  expect(await testRows()).toEqual(before.filter((row) => row !== "5.1,3.5,1.4,0.2"));
});

test("a regressor is tested on the same rows as the classifier before it", async ({ open }) => {
  const table = { columns: ["x", "y"], rows: Array.from({ length: 60 }, (_, row) => [row, Number(row % 7 < 2)]) };
  const widget = await open({
    version: 1,
    table,
    target: "y",
    split: { test: 0.5 },
    model: { name: "knn-classifier" },
  });
  await widget.button("Share and save").click();
  const roles = async () => String(await widget.download("Table with predictions (CSV)")).match(/test|training/g);
  const before = await roles();
  await widget.choose("Model", messageIn("en", "model.linear-regression"));
  expect(await roles()).toEqual(before);
});

test("every case is drawn, and lies within the plot", async ({ open }) => {
  const table = { columns: ["x", "y"], rows: [1, 2, 3].map((x) => [x, 2 * x]) };
  const widget = await open({
    version: 1,
    table,
    target: "y",
    model: { name: "linear-regression" },
    queries: [[-9], [2], [40]],
  });
  await widget.settled();
  const isInside = (point) =>
    widget.find("plainfit-plot").evaluate(({ frame }, [x, y]) => frame.contains([frame.x(x), frame.y(y)]), point);
  for (const x of [-9, 40]) await expect.poll(() => isInside([x, 2 * x])).toBe(true);
  const drawn = await widget.find("plainfit-plot").evaluate(({ picture }) => picture.grips.map(({ xs }) => [...xs]));
  expect(drawn).toContainEqual([-9, 2, 40]);
});

test("the Rows slider follows the table through a reload and an undo", async ({ page, example }) => {
  const widget = await example("moons");
  const slider = page.locator(".pattern input").first();
  await slider.fill("500");
  await expect.poll(async () => (await widget.experiment()).table.rows.length).toBe(500);
  await page.reload();
  await expect(slider).toHaveValue("500");
  await widget.button("Undo").click();
  await expect(slider).toHaveValue("120");
});

test("a story that becomes shorter than the step shown ends at its last step", async ({ example }) => {
  const widget = await example("descent");
  await widget.button("More").click();
  await widget.type(widget.field("Epochs"), "16");
  await widget.button("Step back").click();
  await widget.type(widget.field("Epochs"), "2");
  await expect(widget.find(".told li").last()).toContainText("price =");
  await expect(widget.element).toContainText(/Step (\d+) of \1/);
});

test("cross-validation comes back after a mistyped cell is undone", async ({ example }) => {
  const widget = await example("iris");
  await widget.button("Cross-validation").click();
  await widget.settled();
  const checks = widget.find(".steps").filter({ hasText: "Cross-validation" });
  await expect(checks).toContainText("%");
  const before = await checks.innerText();
  await widget.type(widget.cell(0, 0), "long");
  await expect(widget.find(".problem").first()).toContainText("not a number");
  await widget.button("Undo").click();
  await expect(checks).toHaveText(before, { useInnerText: true });
});

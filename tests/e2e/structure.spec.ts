import { expect, test } from "./harness.ts";

const gripOf = (plot, index = 0) =>
  plot.evaluate(({ picture: { grips } }, at) => [grips[0].xs[at], grips[0].ys[at]], index);

test("a line that is turned by hand keeps at most what the first component does", async ({ example }) => {
  const widget = await example("turn-a-line");
  await widget.drag(await gripOf(widget.find("plainfit-plot").first(), 1), [7, 6.2]);
  const { handShare, varianceShares } = (await widget.result()).learned;
  expect(handShare).toBeGreaterThan(0.93);
  expect(handShare).toBeLessThanOrEqual(varianceShares[0] + 1e-12);
  await widget.button("Show the components").click();
  await expect(widget.find(".diagrams-pane tbody td")).toHaveText(["0.71", "0.71"]);
  await widget.button("Components").click();
  await expect(widget.find(".figure canvas").first()).toHaveAttribute("aria-label", /Component 1 \(94%\) across/);
});

test("the CSV has each row's place on the components, and none for a row with gaps", async ({ example }) => {
  const widget = await example("components");
  const { variances } = (await widget.result()).learned;
  await widget.button("Share and save").click();
  await widget.settled();
  const [header, ...rows] = String(await widget.download("Table with predictions (CSV)"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(header.slice(-2)).toEqual(["PC1", "PC2"]);
  const places = rows.map((row) => row.at(-2)).filter(Boolean);
  expect(places).toHaveLength(342);
  expect(places.reduce((sum, place) => sum + place ** 2, 0) / 342).toBeCloseTo(variances[0], 8);
});

test("a dendrogram is cut by dragging, and k-means beside it follows", async ({ example }) => {
  const widget = await example("dendrogram");
  const plot = widget.find(".diagrams-pane plainfit-plot").first();
  const { heights } = (await widget.result()).learned;
  const [x, y] = await gripOf(plot);
  await widget.drag([x, y], [x, (heights.at(-1) + heights.at(-2)) / 2], undefined, plot);
  expect((await widget.result()).learned.sizes).toHaveLength(2);
  await expect(widget.find(".diagrams-pane")).toContainText("with k = 2");
});

test("DBSCAN follows the moons, and a small radius leaves noise", async ({ example }) => {
  const widget = await example("density");
  const [{ table }, { learned }] = [await widget.experiment(), await widget.result()];
  expect(new Set(table.rows.map((row, place) => row[2] + learned.assignments[place])).size).toBe(2);
  await widget.type(widget.field("Radius"), "0.1");
  await expect(widget.find(".notes")).toContainText(/\d+ grey rows of noise/);
});

test("COBWEB's hierarchy grows row by row, and a described class lights its rows", async ({ example }) => {
  const widget = await example("animals");
  await widget.button("C2").click();
  await expect(widget.find(".outline > li").nth(1)).toContainText("Always cover = feathers");
  await expect(widget.find(".table-pane tbody tr.lit > th")).toHaveText(["2", "5", "8"]);
  await widget.find('.transport input[type="range"]').fill("5");
  await expect(widget.find(".drawing .node")).toHaveCount(3);
});

test("the cup's proof follows the form, keeps text that it cannot read, and is there after a reload", async ({
  example,
  page,
}) => {
  const widget = await example("cup");
  await expect(widget.find(".facts s")).toHaveText(["colour(A, red)", "material(A, clay)"]);
  const facts = widget.field("The example’s facts");
  const small = (await facts.inputValue()).replace("handle(p2)", "small(A)");
  await widget.type(facts, `${small}, broken(`);
  await expect(facts).toHaveValue(/broken\($/);
  await expect(widget.find(".new-rule")).toContainText("handle(?h)");
  await widget.type(facts, small);
  await expect(widget.find(".new-rule")).toContainText(/light\(\?x\),\s+small\(\?x\)/);
  expect((await widget.result()).learned.verdicts).toEqual([false, true, false]);
  await widget.button("Undo").click();
  await expect(widget.find(".new-rule")).toContainText("handle(?h)");
  await widget.button("Redo").click();
  await page.reload();
  await expect(widget.find(".new-rule")).toContainText("small(?x)");
  await widget.type(widget.field("holds if").nth(1), "cup(?x)");
  await expect(widget.find(".notices")).toContainText("go round in circles");
});

for (const id of ["ones", "landscape", "evolving-line"]) {
  test(`in ${id}, each gene of a child is its parent's unless it is framed`, async ({ example }) => {
    const widget = await example(id);
    await widget.type(widget.field("Chance of mutation"), "0.3");
    await widget.settled();
    await widget.find('.transport input[type="range"]').fill("5");
    await expect(widget.step).toContainText("Mutation");
    await expect(widget.find(".breeding .flipped").first()).toBeVisible();
    const [first, second, ...children] = await widget
      .find(".breeding .genes")
      .evaluateAll((all) =>
        all.map((genes) => [...genes.children].map(({ textContent, className }) => [textContent, className])),
      );
    expect(children).toHaveLength(2);
    for (const [gene, [bit, look]] of children.flatMap((child) => [...child.entries()]))
      expect(bit !== (look.includes("of-first") ? first : second)[gene][0]).toBe(look.includes("flipped"));
  });
}

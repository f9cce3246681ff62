import { readFileSync } from "node:fs";
import { Driver, expect, messageIn, test } from "./harness.ts";

/** Strokes of points in a square of ten. `whileHeld` runs before the last is lifted. */
async function draw(widget, strokes, whileHeld = () => undefined, pad = widget.find(".pad").first()) {
  const { mouse } = widget.page;
  await pad.scrollIntoViewIfNeeded();
  const box = await pad.boundingBox();
  for (const stroke of strokes) {
    for (const [place, [x, y]] of stroke.entries()) {
      await mouse.move(box.x + (box.width * x) / 10, box.y + (box.height * y) / 10, { steps: 3 });
      if (place === 0) await mouse.down();
    }
    if (stroke === strokes.at(-1)) await whileHeld();
    await mouse.up();
  }
}

const cross = (lean) => [
  [
    [2, 2],
    [8 + lean, 8],
  ],
  [
    [8, 2 + lean],
    [2, 8],
  ],
];
const hook = (lean) => [
  [
    [3 + lean, 1],
    [3, 8],
    [8, 8 + lean],
  ],
];

/** A picture file that the browser itself paints: dark strokes on paper. */
async function fileOf(page, name, strokes) {
  const address = await page.evaluate((lines) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 500 });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#dcd6c8", strokeStyle: "navy", lineWidth: 14 });
    pen.fillRect(0, 0, 900, 500);
    pen.stroke(
      new Path2D(lines.map((line) => `M${line.map(([x, y]) => [500 + 30 * x, 40 + 30 * y]).join("L")}`).join("")),
    );
    return canvas.toDataURL("image/jpeg");
  }, strokes);
  return { name, mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

test("on a phone, own drawings are learned, told apart while drawn, undone and kept", async ({ page, origin }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${origin}/dist/site/index.html?example=your-drawings`);
  const widget = new Driver(page);
  await expect(widget.find(".notices")).toContainText("Add a few pictures");
  for (const [label, shape] of [
    ["X", cross],
    ["L", hook],
  ]) {
    await draw(widget, shape(0));
    await widget.type(widget.field("New label"), label);
    await draw(widget, shape(1));
    await widget.button(label).click();
  }
  const { learned } = await widget.result();
  await draw(widget, cross(-1), () => expect(widget.find(".seen output")).toHaveText("X"));
  await widget.button("Clear").click();
  await draw(widget, hook(-1), () => expect(widget.find(".seen output")).toHaveText("L"));
  expect((await widget.result()).learned).toEqual(learned);

  await widget.button("Undo").click();
  expect((await widget.experiment()).queries).toEqual([[null]]);
  await page.reload();
  await expect(widget.find("td.image canvas")).toHaveCount(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("picture files are labelled by their names, and one that is broken is named", async ({ page, origin }) => {
  await page.goto(`${origin}/dist/site/index.html?example=your-drawings`);
  const widget = new Driver(page);
  const files = [{ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("text") }];
  for (const lean of [0, 1])
    files.push(await fileOf(page, `x_${lean}.jpg`, cross(lean)), await fileOf(page, `ل (${lean}).jpg`, hook(lean)));
  await widget.pick(files, "Add picture files");
  await expect(widget.find(".problem")).toContainText("notes.png");
  expect((await widget.experiment()).table.rows.map(([, label]) => label)).toEqual(["x", "ل", "x", "ل"]);
  await widget.settled();
  await draw(widget, hook(-1));
  await expect(widget.find(".seen output")).toContainText("ل");
});

test("a cell of a feature map opens into its sum, and layers are edited in place", async ({ example }) => {
  const widget = await example("letters");
  const map = widget.find(".maps .pointable").nth(2);
  const { width } = await map.boundingBox();
  await map.hover({ position: { x: (7.5 * width) / 16, y: (3.5 * width) / 16 } });
  await expect(widget.find(".closer").first()).toContainText("Map 3, row 4, column 8");
  const { table, queries } = await widget.experiment();
  const greys = Buffer.from(queries[0][0], "base64");
  const { weights, biases } = (await widget.result()).learned.layers[0];
  const products = weights.map(
    (row, tap) => (row[2] * greys[(2 + Math.floor(tap / 3)) * table.columns[0].width + 6 + (tap % 3)]) / 255,
  );
  const shown = (await widget.find(".patch-sum .formula").first().innerText()).split("=")[1].replace("−", "-");
  expect(Number(shown.replace(/[^\d.-]/g, ""))).toBeCloseTo(
    products.reduce((sum, product) => sum + product, biases[2]),
    2,
  );

  await widget.button("Remove layer 4").click();
  await widget.button("Pooling").click();
  await expect
    .poll(async () => (await widget.result()).learned.layers.map(({ width: side }) => side))
    .toEqual([16, 16, 8, 8, 4, 2, 1, 1, 1]);
});

test("pixel columns become pictures, for a model that can read them", async ({ open }) => {
  const rows = [0, 1, 0, 1].map((kind) => [
    ...Array.from({ length: 36 }, (_, pixel) => (pixel % 6 === 2 * kind ? 16 : 0)),
    `k${kind}`,
  ]);
  const columns = [...Array.from({ length: 36 }, (_, pixel) => `p${pixel}`), "kind"];
  const widget = await open({
    version: 1,
    table: { columns, rows },
    target: "kind",
    model: { name: "tree-classifier" },
  });
  await widget.button("Turn 36 pixel columns into a picture").click();
  await expect(widget.find(".layers > li")).toHaveCount(8);
  await widget.cell(0, 0).click();
  await draw(widget, cross(0), undefined, widget.find(".picture-editor .pad"));
  const edited = (await widget.experiment()).table.rows;
  expect(edited[0][0]).not.toBe(edited[2][0]);
});

test("long training shows its progress, and stays stopped while one draws", async ({ open }) => {
  const sample = JSON.parse(readFileSync("tests/fixtures/samples.json", "utf8"))["cnn-classifier"];
  const layers = [
    { type: "dense", units: 256 },
    { type: "dense", units: 256 },
    { type: "dense", units: 256 },
  ];
  const widget = await open(
    {
      ...sample,
      model: { name: "cnn-classifier", params: { layers, epochs: 10_000, batchSize: 1, learningRate: 1e-4 } },
    },
    "",
    { scheme: "file" },
  );
  await expect.poll(() => widget.find(".work progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await widget.button("Stop").click();
  await widget.settled();
  await draw(widget, hook(0));
  await widget.settled();
  await expect(widget.button("Go on")).toBeVisible();
});

test("the transformer stands beside the n-gram, writes again and shows attention from the right", async ({
  page,
  example,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const widget = await example("attention", "ckb");
  const [own, counted] = [0, 1].map((side) => widget.find(".side-by-side .bars").nth(side).locator("th"));
  await expect(own.first()).toHaveText("دەخەون");
  await expect(counted).toHaveCount(2);
  const written = await widget.find(".generated").innerText();
  await widget.button(messageIn("ckb", "next-word.again")).click();
  await expect(widget.find(".generated")).not.toHaveText(written);
  await widget.button(messageIn("ckb", "setting.model")).click();
  const [first, second] = await Promise.all(
    [0, 1].map((place) => widget.find(".tokens button").nth(place).boundingBox()),
  );
  expect(first.x).toBeGreaterThan(second.x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a story of one's own replaces the example's, is continued while one types, and outlasts a change of language", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}/dist/site/index.html?example=letter-by-letter&lang=en`);
  await page.getByText("A text of your own").click();
  await page.getByLabel("A text of your own").fill('"Zigzag," said the fox, and ran.\nQuiz, said the hen, and slept.');
  await page.getByRole("button", { name: "Use this text" }).click();
  await page.getByRole("button", { name: "Use this table" }).click();
  await expect(page.getByLabel("Tokens").locator("option:checked")).toHaveText("Letters");
  const beginning = page.locator(".asking input");
  await beginning.clear();
  await beginning.pressSequentially("quiz s");
  await expect(page.locator(".generated")).toContainText("quiz said the hen");
  await page.locator("header select").selectOption("nl");
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");
  await expect(page.locator(".generated")).toContainText("quiz said the hen");
});

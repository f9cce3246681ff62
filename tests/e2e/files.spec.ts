import { readFileSync } from "node:fs";
import { Driver, delivery, expect, messageIn, tag, test } from "./harness.ts";

const rowsOf = async (widget) => (await widget.experiment()).table.rows;

const paste = (field, text) =>
  field.evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    input.focus();
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

const drop = (widget, name) =>
  widget.find(".bench").evaluate(
    (bench, [fileName, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
      bench.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...readFileSync(`tests/fixtures/tables/${name}`)]],
  );

test("cells are pasted at any place, and a whole table goes through the preview", async ({ open }) => {
  const widget = await open(delivery);
  await paste(widget.cell(11, 1), "1,5\t1.000\r\n2,5\t7\r\n");
  expect((await rowsOf(widget)).slice(11)).toEqual([
    [400, 1.5, 1000, 5],
    [null, 2.5, 7, null],
  ]);
  await paste(widget.cell(0, 0), "size\tkind\n1\tcat\n2\tcat\n8\tdog\n9\tdog");
  await widget.button("Use this table").click();
  await expect(widget.answer).toHaveText("cat");
  await widget.button("Undo").click();
  expect(await rowsOf(widget)).toHaveLength(13);
});

test("another table is scaled as suits the model, whatever suited the last", async ({ open }) => {
  const widget = await open({ ...delivery, scaling: "none" });
  await paste(widget.cell(0, 0), "size\tkind\n1\tcat\n2\tcat\n8\tdog\n9\tdog");
  await widget.button("Use this table").click();
  expect((await widget.experiment()).scaling).toBe("range");
});

test("a dropped file asks what is ambiguous, and a picked one opens with its bad cell marked", async ({ open }) => {
  const widget = await open(delivery);
  await drop(widget, "windows-1251.csv");
  await expect(widget.button("Use this table")).toBeDisabled();
  await widget.choose("Encoding", "windows-1251");
  await widget.button("Use this table").click();
  expect((await widget.experiment()).target).toBe("дни");

  await widget.pick("tests/fixtures/tables/date-in-number.xlsx");
  await expect(widget.find(".preview")).toContainText("Line 4, column кг: 2025-05-03 is a date among numbers");
  await widget.button("Open it and mend the marked cells").click();
  await widget.type(widget.find("td.bad input"), "3.5");
  expect((await widget.result()).metrics).toMatchObject({ train: { count: 10 }, test: { count: 2 } });
});

test("a widget takes its table from the page, or its document from an address", async ({ page, publish }) => {
  const table = "<table><tr><th>x<th>y<tr><td>1<td>2<tr><td>2<td>4<tr><td>4<td>8</table>";
  const settings = { version: 1, target: "y", model: { name: "linear-regression" }, queries: [[3]] };
  const body = [
    tag(settings, 'hide="plot"').replace("</plainfit", `${table}</plainfit`),
    `<plainfit-widget hide="plot">${table}</plainfit-widget>`,
    '<plainfit-widget src="../../web/families/lines/examples/doubling.json"></plainfit-widget>',
  ];
  await page.goto(publish(body.join("")));
  for (const [index, answer] of ["6", "4.7", "6"].entries()) {
    const widget = new Driver(page, page.locator("plainfit-widget").nth(index));
    await widget.element.scrollIntoViewIfNeeded();
    await expect(widget.answer).toHaveText(answer);
  }
});

const passengers = [
  "PassengerId,Survived,Name,Deck,Age,Fare",
  ...Array.from({ length: 40 }, (_, row) => [
    row + 1,
    row % 2,
    `N${row}x`,
    row % 8 ? "" : "AB"[row % 16 ? 0 : 1],
    20 + ((row * 7) % 31),
    (row % 2) * 9 + row / 8,
  ]),
].join("\n");

test("a course's file gets a target, fitting columns and a test score, and one click reverses a choice", async ({
  page,
  example,
}) => {
  const widget = await example("iris");
  await widget.pick({ name: "ship.csv", mimeType: "text/csv", buffer: Buffer.from(passengers) });
  await widget.choose("Column to predict", "Survived");
  await widget.button("Use this table").click();
  expect(await widget.result()).toMatchObject({
    features: ["Age", "Fare"],
    metrics: { test: { count: 8, accuracy: 1 } },
  });
  await page.reload();
  await expect(page).toHaveTitle("ship.csv · Plainfit");
  await expect(page.locator(".credit")).toHaveCount(0);
  await expect(widget.find(".decisions")).toContainText("Deck is left out: it is empty in 35 of the 40 rows");
  await widget.button("Use PassengerId").click();
  expect((await widget.result()).features).toEqual(["Age", "Fare", "PassengerId"]);
});

for (const [language, separator] of Object.entries({ en: ",", nl: ";", bg: ";", ar: ";" })) {
  test(`in ${language}, our own CSV comes back with its target and its roles`, async ({ example }) => {
    const widget = await example("iris", language);
    const say = (key) => messageIn(language, key);
    const { metrics } = await widget.result();
    await widget.button(say("share.title")).click();
    const csv = await widget.download(say("share.csv"));
    expect(String(csv).split("\r\n")[0].split(separator)).toHaveLength(10);

    const other = await example("delivery", language);
    await other.pick({ name: "table.csv", mimeType: "text/csv", buffer: csv }, say("import.open"));
    await other.button(say("import.use")).click();
    const { features, metrics: again } = await other.result();
    expect([features.length, again.test.correct, again.train.correct]).toEqual([
      4,
      metrics.test.correct,
      metrics.train.correct,
    ]);
  });
}

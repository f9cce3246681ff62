import { readFileSync } from "node:fs";
import { Driver, delivery, expect, tag, test } from "./harness.ts";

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

async function pick(widget, path) {
  const chooser = widget.page.waitForEvent("filechooser");
  await widget.button("Open a table or a saved experiment").click();
  await (await chooser).setFiles(path);
}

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

  await pick(widget, "tests/fixtures/tables/date-in-number.xlsx");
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
    '<plainfit-widget src="../../web/gallery/examples/doubling.json"></plainfit-widget>',
  ];
  await page.goto(publish(body.join("")));
  for (const [index, answer] of ["6", "4.7", "6"].entries()) {
    const widget = new Driver(page, page.locator("plainfit-widget").nth(index));
    await widget.element.scrollIntoViewIfNeeded();
    await expect(widget.answer).toHaveText(answer);
  }
});

test("a link and a file carry the work to another browser", async ({ browser, open }) => {
  const widget = await open(delivery);
  await widget.type(widget.cell(4, 3), "6");
  await widget.button("Share and save").click();
  await widget.button("Copy a link").click();
  const link = await widget.find(".panel input").inputValue();
  const saved = await widget.download("Save as a file");

  const other = new Driver(await browser.newPage());
  await other.page.goto(link);
  await expect(other.answer).toHaveText("3.7");
  await other.type(other.cell(4, 3), "9");
  await pick(other, { name: "experiment.json", mimeType: "application/json", buffer: saved });
  await expect(other.answer).toHaveText("3.7");
  await other.page.close();

  expect(String(await widget.download("Table with predictions (CSV)"))).toContain(
    "km,kg,parcels,days,prediction\r\n15,1.2,18,1,1.33",
  );
  expect(String(await widget.download("Continue in Python"))).toContain("KNeighborsRegressor(n_neighbors=3");
  expect(JSON.parse(await widget.download("What it learned (JSON)"))).toEqual({ storedRows: 12 });
  const png = await widget.download("Picture (PNG)");
  expect([String(png.subarray(1, 4)), png.length > 20_000]).toEqual(["PNG", true]);
});

test("a table that is too large for a link is offered as a file, and its grid stays small", async ({ open }) => {
  const rows = Array.from({ length: 20_000 }, (_, row) => [row, (row * row) % 997]);
  const widget = await open({
    version: 1,
    table: { columns: ["x", "y"], rows },
    target: "y",
    model: { name: "linear-regression" },
  });
  await widget.button("Share and save").click();
  await widget.button("Copy a link").click();
  await expect(widget.find(".panel")).toContainText("too large for a link");
  await widget.cell(0, 0).press("Control+ArrowDown");
  await expect(widget.cell(19_999, 0)).toBeFocused();
  expect(await widget.find(".scroller tr").count()).toBeLessThan(40);
});

test("work survives a reload, a reset can be undone, and the author's new version wins", async ({ page, open }) => {
  const options = { name: "kept" };
  let widget = await open(delivery, "", options);
  await widget.type(widget.cell(4, 3), "6");
  await page.reload();
  await expect(widget.answer).toHaveText("3.7");
  await widget.button("Reset").click();
  await expect(widget.answer).toHaveText("2.7");
  await widget.button("Undo").click();

  widget = await open({ ...delivery, queries: [[90, 1, 20]] }, "", options);
  await expect(widget.answer).toHaveText("1.3");
  await widget.button("Bring back my earlier work").click();
  await expect(widget.answer).toHaveText("3.7");
});

test("two tabs do not overwrite each other unawares", async ({ context, page, open }) => {
  const first = await open(delivery);
  const second = new Driver(await context.newPage());
  await second.page.goto(page.url());
  await second.settled();
  await first.type(first.cell(4, 3), "6");
  await expect(second.find(".banner")).toContainText("changed in another tab");
  await second.type(second.cell(4, 3), "9");
  await second.button("Take the other tab’s work").click();
  await expect(second.answer).toHaveText("3.7");
});

test("where storage is refused it works on, and says that it is not saving", async ({ page, publish }) => {
  await page.goto(
    publish(`<iframe sandbox="allow-scripts" width="900" height="900" src="${publish(tag(delivery))}"></iframe>`),
  );
  const widget = new Driver(page, page.frameLocator("iframe").locator("plainfit-widget"));
  await widget.type(widget.cell(4, 3), "6");
  await expect(widget.answer).toHaveText("3.7");
  await expect(widget.find(".banner")).toContainText("not being saved");
});

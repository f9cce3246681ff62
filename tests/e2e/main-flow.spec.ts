import { Driver, delivery, expect, messageIn, tag, test } from "./harness.ts";

const digits = { ckb: "٠١٢٣٤٥٦٧٨٩", fa: "۰۱۲۳۴۵۶۷۸۹" };
const marks = { ckb: "٫", fa: "٫", bg: ",", nl: "," };

for (const language of ["en", "ckb", "ar", "fa", "bg", "nl"]) {
  const local = (text) =>
    text.replaceAll(".", marks[language] ?? ".").replace(/\d/g, (digit) => digits[language]?.[digit] ?? digit);
  const shown = (locator) => expect.poll(async () => (await locator.textContent()).replace(/\p{Cf}/gu, "").trim());

  for (const scheme of ["http", "file"]) {
    test(`edit, drag and step in ${language} over ${scheme}`, async ({ open }) => {
      const widget = await open(delivery, `lang="${language}"`, { scheme });
      const press = (key) => widget.button(messageIn(language, key)).click();
      await shown(widget.step).toContain(local("(3 + 3 + 2) / 3 = 2.7"));
      await expect(widget.find(".root")).toHaveAttribute("dir", ["ckb", "ar", "fa"].includes(language) ? "rtl" : "ltr");

      await widget.type(widget.cell(4, 3), local("4.5"));
      await shown(widget.step).toContain(local("(4.5 + 3 + 2) / 3 = 3.17"));

      await press("steps.back");
      await shown(widget.step).toContain(local("0.204"));
      await expect(widget.find("tr.lit")).toHaveCount(3);
      await press("steps.forward");
      await shown(widget.step).toContain(local("= 3.17"));

      // Order 5 leaves the neighbourhood, and order 3 takes its place, before the button is let go.
      await widget.drag([150, 12], [400, 17], () => shown(widget.step).toContain(local("(3 + 2 + 1) / 3")));
      await expect(widget.cell(4, 0)).toHaveValue(local("400"));
      await press("action.undo");
      await expect(widget.cell(4, 0)).toHaveValue(local("150"));
    });
  }
}

test("the language switches without losing work, and two widgets may differ", async ({ page, publish }) => {
  await page.goto(publish(tag(delivery) + tag(delivery, 'lang="nl"')));
  const [first, second] = [0, 1].map((index) => new Driver(page, page.locator("plainfit-widget").nth(index)));
  await first.type(first.cell(4, 3), "6");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fa"));
  await expect(first.answer).toContainText("۳٫۷");
  await expect(second.answer).toContainText("2,7");
  expect(page.workers()).toHaveLength(1);
});

test("a click adds a point, and the keyboard moves and removes one", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.clickAt([60, 16]);
  await expect.poll(async () => (await widget.experiment()).table.rows.at(-1)).toEqual([60, 16, 30, 3]);
  await widget.find(".surface").first().focus();
  for (const key of ["Space", "Space", "ArrowRight"]) await page.keyboard.press(key);
  await expect(widget.cell(0, 0)).toHaveValue("30");
  await page.keyboard.press("Delete");
  await expect(widget.cell(0, 0)).toHaveValue("40");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 700 } });

  test("a finger drags a point, and nothing scrolls sideways", async ({ page, open }) => {
    const widget = await open(delivery, 'lang="ar"');
    const [from, to] = [await widget.pixelOf([320, 18]), await widget.pixelOf([100, 18])];
    const touch = await page.context().newCDPSession(page);
    for (const [type, points] of [
      ["touchStart", [from]],
      ["touchMove", [to]],
      ["touchEnd", []],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    }
    await expect(widget.cell(9, 0)).toHaveValue("100");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("over a crowded plot a swipe scrolls, and a finger that rests first drags", async ({ page, example }) => {
    const widget = await example("moons");
    const touch = await page.context().newCDPSession(page);
    const { rows } = (await widget.experiment()).table;
    const swipe = async (rest) => {
      const [x, y] = await widget.pixelOf(rows[0]);
      const top = await page.evaluate("scrollY");
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await page.waitForTimeout(rest);
      for (const up of [20, 40, 60])
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return top;
    };
    const top = await swipe(0);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(top);
    expect((await widget.experiment()).table.rows).toEqual(rows);
    await page.reload();
    await swipe(600);
    await expect.poll(async () => (await widget.experiment()).table.rows).not.toEqual(rows);
  });
});

test("play runs a story to its end, and any row's prediction opens into its steps", async ({ open }) => {
  const widget = await open(delivery);
  await widget.chooseForSteps("Speed", "Fast");
  await widget.button("First step").click();
  await expect(widget.step).toContainText("km = 140");
  await widget.button("Play").click();
  await expect(widget.step).toContainText("= 2.7");
  await widget.cell(0, 4).click();
  await expect(widget.step).toContainText("(1 + 1 + 2) / 3 = 1.3");
});

test("a page can read and write the experiment, and hears each result", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.settled();
  const heard = await page.evaluate(async () => {
    const element = document.querySelector("plainfit-widget");
    const event = new Promise((resolve) => document.addEventListener("plainfit-result", resolve));
    element.experiment = { ...element.experiment, queries: [[90, 1, 20]] };
    return (await event).detail.predictions;
  });
  expect(heard[0]).toBeCloseTo(4 / 3);
  expect((await widget.experiment()).model.params).toMatchObject({ k: 3, weights: "uniform" });
});

test("an author can hide and lock parts", async ({ open }) => {
  const widget = await open(delivery, 'controls="k scaling" lock="scaling cells" hide="scores"');
  await widget.settled();
  await expect(widget.find(".controls select")).toBeDisabled();
  await expect(widget.cell(0, 0)).not.toBeEditable();
  await expect(widget.find(".scores-pane")).toHaveCount(0);
  await widget.drag([150, 12], [400, 17]);
  await widget.type(widget.field("k"), "1");
  await expect(widget.step).toContainText("their mean: 3");
});

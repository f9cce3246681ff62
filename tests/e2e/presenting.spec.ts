import { expect, test } from "./harness.ts";

test("presenting fills the screen, steps by keys, and keeps the answer until the story's end", async ({
  page,
  example,
}) => {
  const widget = await example("quiz");
  await widget.button("Present").click();
  await expect(widget.find(".position")).toHaveText("Step 1 of 19");
  expect(await widget.find(".root").boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(await widget.step.evaluate((step) => Number.parseFloat(getComputedStyle(step).fontSize))).toBeGreaterThan(24);
  await widget.settled();
  await expect(widget.answer).toHaveCount(0);
  await expect(widget.find("td.prediction").first()).toHaveText("—");
  expect(await widget.find("plainfit-plot").evaluate(({ picture }) => picture.ground.length)).toBe(0);

  for (const key of ["ArrowRight", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(widget.step).toContainText("Distance to row 1");
  await page.keyboard.press("End");
  await expect(widget.answer).toHaveText("fail");
  await page.keyboard.press("a");
  await expect(widget.answer).toHaveCount(0);

  await page.keyboard.press("Escape");
  await expect(widget.answer).toHaveText("fail");
  await expect(widget.button("Present")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(widget.find(".position")).toHaveText("Step 19 of 19");
});

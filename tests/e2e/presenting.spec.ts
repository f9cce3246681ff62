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

test("a picture shows no more than the steps have told, and a remote control works from any field", async ({
  page,
  example,
}) => {
  const spam = await example("spam");
  await spam.button("Present").click();
  await expect(spam.find(".figure .bars tr")).toHaveCount(0);

  const tree = await example("tree");
  await tree.button("Present").click();
  await tree.button("Model").click();
  await tree.button("How it predicts").click();
  await expect(tree.find(".position")).toHaveText("Step 1 of 5");
  await expect(tree.find(".edge")).not.toHaveCount(0);
  await expect(tree.find(".edge.taken")).toHaveCount(0);
  await tree.field("Greatest depth").focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press("PageDown");
  await expect(tree.find(".edge.taken")).toHaveCount(3);
  await page.keyboard.press("PageUp");
  await expect(tree.answer).toHaveCount(0);
});

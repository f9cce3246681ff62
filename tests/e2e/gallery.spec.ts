import { expect, test } from "./harness.ts";

for (const language of ["en", "ckb"]) {
  test(`every example in the gallery trains and fits a phone, in ${language}`, async ({ page, example }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 800 });
    const widget = await example("quiz", language);
    const chooser = page.locator(".chooser select");
    for (const id of await chooser.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
      await chooser.selectOption(id);
      await expect(widget.element).toHaveId(new RegExp(`^${id}(-${language})?$`));
      expect((await widget.result()).outcome, id).toBeDefined();
      await expect(widget.find(".problem"), id).toHaveCount(0);
      await expect(widget.find(".root"), id).not.toContainText(/NaN|undefined|\[object/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(360);
    }
  });
}

test("looking at another example, or in another language, loses no work", async ({ page, example }) => {
  const widget = await example("delivery");
  await widget.type(widget.cell(4, 3), "6");
  await page.locator(".chooser select").selectOption("quiz");
  await page.getByLabel("Language").selectOption("bg");
  await page.locator(".chooser select").selectOption("delivery");
  await expect(widget.answer).toHaveText("3,7");
});

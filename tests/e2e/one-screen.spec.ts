import { examples } from "../../web/families/gallery.ts";
import { expect, messageIn, test } from "./harness.ts";

test.describe.configure({ mode: "parallel" });

for (const [language, width, height, most] of [
  ["ckb", 390, 700, 600],
  ["en", 1280, 720, 620],
]) {
  test(`at ${width} px in ${language}, each example's picture and step fit in ${most} px, and Step forward keeps still`, async ({
    page,
    example,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const faults = [];
    const widget = await example(examples[0].id, language);
    for (const { id } of examples) {
      await page.locator(".chooser select").selectOption(id);
      await widget.settled();
      // Without a model, or without rows, there are no steps.
      if (
        id === "your-drawings" ||
        (await widget.element.evaluate(({ experiment }) => experiment.model.name === "no-model"))
      )
        continue;
      const forward = widget.button(messageIn(language, "steps.forward"));
      const measure = () =>
        widget.element.evaluate(({ shadowRoot }) => {
          const [figure, button, step] = [".figure", ".transport button:nth-of-type(4)", ".told"].map((part) =>
            shadowRoot.querySelector(part).getBoundingClientRect(),
          );
          return {
            place: [button.left, button.top + scrollY].map(Math.round).join(),
            tall: Math.round(step.bottom - figure.top),
          };
        });
      const seen = [await measure()];
      for (let step = 0; step < 4; step++) {
        await forward.dispatchEvent("click");
        await widget.settled();
        seen.push(await measure());
      }
      if (seen.some(({ place, tall }) => place !== seen[0].place || tall > most))
        faults.push([id, JSON.stringify(seen)]);
    }
    expect(faults).toEqual([]);
  });
}

test("on a phone the rest is one tap away, and a tree can take its plot's place without moving the steps", async ({
  page,
  example,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const widget = await example("tree");
  await expect(widget.find(".of-panes button")).toHaveText(["Table", "Scores", "Further checks"]);
  await expect(widget.find(".scores-pane")).toHaveCount(0);
  await widget.button("Scores").click();
  await expect(widget.find(".scores-pane")).toContainText("27 / 30");
  await expect(widget.find(".table-pane")).toHaveCount(0);
  const place = () => widget.button("Step forward").evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const before = await place();
  await widget.button("Model").click();
  await expect(widget.find(".figure .drawing")).toContainText("setosa");
  expect(await place()).toBe(before);
});

test("no cell of an example is cut short", async ({ page, example }) => {
  for (const [id, language] of [
    ["houses", "en"],
    ["penguins", "ckb"],
    ["version-space", "bg"],
    ["iris", "nl"],
  ]) {
    await example(id, language);
    const cut = await page
      .locator(".scroller :is(input, button)")
      .evaluateAll((cells) =>
        cells.filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.value || cell.textContent),
      );
    expect(cut, id).toEqual([]);
  }
});

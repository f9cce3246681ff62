import { createRequire } from "node:module";
import { Driver, expect, test } from "./harness.ts";

const axe = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  await page.addScriptTag({ path: axe });
  const { violations: found } = await page.evaluate(
    (runOnly) => globalThis.axe.run({ runOnly, resultTypes: ["violations"] }),
    tags,
  );
  return found.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].target} ${nodes[0].failureSummary}`);
}

for (const [colorScheme, language] of [
  ["light", "en"],
  ["dark", "ckb"],
]) {
  test.describe(`axe finds nothing in ${colorScheme} ${language}`, () => {
    test.use({ colorScheme });

    test("in the playground, with each kind of picture", async ({ page, example }) => {
      test.slow();
      const widget = await example("delivery", language);
      const chooser = page.locator(".chooser select");
      const [found, seen] = [[], new Set()];
      for (const id of await chooser.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
        await chooser.selectOption(id);
        await expect(widget.element).toHaveId(new RegExp(`^${id}(-${language})?$`));
        const { model } = await widget.experiment();
        // Each kind of picture is checked in one of the two looks, and the first in both.
        if (seen.has(model.name)) continue;
        seen.add(model.name);
        if (seen.size > 1 && seen.size % 2 === Number(colorScheme === "dark")) continue;
        await widget.settled();
        found.push({ name: model.name, faults: await violations(page) });
      }
      expect(found.filter(({ faults }) => faults.length > 0)).toEqual([]);
    });

    test("in a lesson, the contents and the teacher's page", async ({ page, origin }) => {
      const found = [];
      for (const path of [
        `teacher.html?lang=${language}`,
        `course/${language}/index.html`,
        `course/${language}/2-neighbours.html`,
      ]) {
        await page.goto(`${origin}/dist/site/${path}`);
        await expect(page.locator("h1")).toBeVisible();
        for (const element of await page.locator("plainfit-exercise").all()) {
          await element.scrollIntoViewIfNeeded();
          await expect(new Driver(page, element).find(".prompt")).toBeVisible();
        }
        found.push(...(await violations(page)));
      }
      expect(found).toEqual([]);
    });
  });
}

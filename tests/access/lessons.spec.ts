import { readFileSync } from "node:fs";
import { expect, messageIn, test } from "../e2e/harness.ts";

const { lessons, languages } = JSON.parse(readFileSync("course/course.json", "utf8"));
/** So tall that every widget is in sight. */
const height = 12_000;

test.describe.configure({ mode: "parallel" });

for (const language of languages) {
  test(`every lesson in ${language} works on a phone, with no error and no outside request`, async ({
    page,
    origin,
  }) => {
    test.slow();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(origin) && faults.push(request.url()),
    );
    for (const lesson of lessons) {
      await page.setViewportSize({ width: 320, height });
      await page.goto(`${origin}/dist/site/course/${language}/${lesson}.html`);
      await expect(page.locator("plainfit-widget .bench").last()).toBeAttached();
      await expect(page.locator('[aria-busy="true"]'), lesson).toHaveCount(0);
      await expect(page.locator(".problem"), lesson).toHaveCount(0);
      await expect(page.getByText(messageIn(language, "study.skipped")), lesson).toHaveCount(0);
      expect(await page.locator(".root, .prose").allInnerTexts(), lesson).not.toContainEqual(
        expect.stringMatching(/NaN|undefined|\{\{|\[\[|\$/),
      );
      // The two are laid out differently.
      for (const width of [320, 360]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), lesson).toBe(width);
      }
    }
    expect(faults).toEqual([]);
  });
}

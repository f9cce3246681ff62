import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Driver, expect, messageIn, test } from "../e2e/harness.ts";

const axe = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const { lessons } = JSON.parse(readFileSync("course/course.json", "utf8"));
/** So tall that every widget is in sight. */
const wholeLesson = { width: 1200, height: 12_000 };
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function audit(page, what) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 60_000 });
  if (!(await page.evaluate("'axe' in globalThis"))) await page.addScriptTag({ path: axe });
  const { violations } = await page.evaluate(
    (runOnly) => globalThis.axe.run({ runOnly, resultTypes: ["violations"] }),
    tags,
  );
  const found = violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].target} ${nodes[0].failureSummary}`,
  );
  expect.soft(found, what).toEqual([]);
}

test.describe.configure({ mode: "parallel", timeout: 600_000 });

for (const [colorScheme, language] of [
  ["light", "en"],
  ["dark", "ckb"],
]) {
  test.describe(`axe finds nothing in ${colorScheme} ${language}`, () => {
    test.use({ colorScheme });
    const press = (page, key) =>
      page
        .getByRole("button", { name: messageIn(language, key), exact: true })
        .first()
        .click();

    test("in every example of the playground", async ({ page, example }) => {
      const widget = await example("delivery", language);
      const chooser = page.locator(".chooser select");
      for (const id of await chooser.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
        await chooser.selectOption(id);
        await expect(widget.element).toHaveId(new RegExp(`^${id}(-${language})?$`));
        await widget.settled();
        await audit(page, id);
      }
    });

    test("in what the playground opens", async ({ page, example }) => {
      const widget = await example("delivery", language);
      await widget.type(widget.cell(0, 0), "far");
      await widget.cell(-1, 1).click();
      await expect(widget.find(".problem")).toBeVisible();
      await audit(page, "a bad cell and a column's settings");
      await press(page, "action.undo");

      await press(page, "share.title");
      await audit(page, "the menu");
      const chooser = page.waitForEvent("filechooser");
      await press(page, "import.open");
      await (await chooser).setFiles("tests/fixtures/tables/title-row.csv");
      await expect(page.getByRole("button", { name: messageIn(language, "import.use") })).toBeVisible();
      await audit(page, "a file's preview");

      for (const key of ["builder.exercise", "builder.embed"]) {
        await example("delivery", language);
        await press(page, key);
        await expect(page.locator(".builder .root")).toBeVisible();
        await audit(page, key);
      }
      await press(page, "worksheet.add");
      await press(page, "worksheet.add-text");
      await audit(page, "a worksheet");
    });

    test("on the front page", async ({ page, origin }) => {
      await page.goto(`${origin}/dist/site/index.html?lang=${language}`);
      await expect(page.locator("a[href*=delivery]").first()).toBeVisible();
      await audit(page, "the gallery");
    });

    test("on the translator's page", async ({ page, origin }) => {
      await page.goto(`${origin}/dist/site/translate.html?lang=${language}&pack=tr`);
      await page.locator('[id="action.undo"]').fill("Geri {al}");
      await new Driver(page).settled();
      await audit(page, "a translation with a fault");
    });

    test("in every page of the course", async ({ page, origin }) => {
      await page.setViewportSize(wholeLesson);
      for (const name of ["../index", "index", "glossary", ...lessons]) {
        await page.goto(`${origin}/dist/site/course/${language}/${name}.html`);
        if (lessons.includes(name)) await expect(page.locator("plainfit-exercise .prompt").last()).toBeVisible();
        await audit(page, name);
      }
    });

    test("in a marked exercise, and on the teacher's page with its hand-in", async ({ page, origin }) => {
      await page.setViewportSize(wholeLesson);
      await page.goto(`${origin}/dist/site/course/${language}/2-neighbours.html`);
      const exercise = new Driver(page, page.locator("plainfit-exercise").first());

      await expect(exercise.find(".prompt")).toBeVisible();
      await exercise.element.evaluate((element) => element.check("1"));
      await expect(exercise.find(".verdict")).not.toBeEmpty();
      await audit(page, "a verdict");
      const score = new Driver(page, page.locator("plainfit-score"));
      await score.element.getByRole("textbox").first().fill("Learner 1");
      const handIn = await score.download(messageIn(language, "total.hand-in"));

      await page.goto(`${origin}/dist/site/teacher.html?lang=${language}`);
      await audit(page, "the empty page");
      await page.locator(".picker input").first().setInputFiles("dist/site/course/exercises.json");
      await page
        .locator(".picker input")
        .last()
        .setInputFiles([file("a.json", handIn), file("cut.json", "{")]);
      await expect(page.locator("tbody tr")).toHaveCount(1);
      await audit(page, "a class");
      await page.locator("tbody button").first().click();
      await expect(page.locator("dialog .prompt")).toBeVisible();
      await audit(page, "a learner's answer");
    });
  });
}

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Driver, expect, test } from "./harness.ts";

const hostile = '</script><img src="data:," onerror="throw 1"> <!-- ``` {{x}} &amp;';

async function openBuilder(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  return new Driver(page, page.locator(".builder"));
}

test("an author makes an exercise without JSON, and what they typed stays text in every format", async ({
  page,
  example,
  publish,
}) => {
  await example("delivery");
  const builder = await openBuilder(page, "Make this an exercise");
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
  await builder.field("Prompt").fill(hostile);
  await builder.choose("Decimal places", "1");
  await builder.element.getByLabel("At the width of a phone").check();
  await expect(builder.find(".preview .prompt")).toHaveText(hostile);

  const snippets = {};
  for (const format of ["Markdown", "iframe", "HTML"]) {
    await builder.choose("Format", format);
    snippets[format] = await builder.find(".snippet").inputValue();
  }
  expect(JSON.parse(/^```plainfit\n([^`]*)\n```$/.exec(snippets.Markdown)[1]).prompt).toEqual({ en: hostile });
  const file = resolve("build/pages/downloaded.html");
  const pages = [
    publish(snippets.HTML.replace("plainfit.js", "../../dist/plainfit.js")),
    pathToFileURL(file).href,
    publish(snippets.iframe),
  ];
  writeFileSync(file, await builder.download("Download as one HTML file"));

  for (const address of pages) {
    await page.goto(address);
    const root = address === pages[2] ? page.frameLocator("iframe") : page;
    const exercise = new Driver(page, root.locator("plainfit-exercise"));
    await expect(exercise.find(".prompt")).toHaveText(hostile);
    await exercise.type(exercise.field("Your answer"), "2.7");
    await expect(exercise.find(".verdict")).toHaveText("Correct.");
  }
  const inner = await page.frames()[1].evaluate(() => document.documentElement.scrollHeight);
  await expect(page.locator("iframe")).toHaveCSS("height", `${inner}px`);
  expect(inner).not.toBe(900);
});

test("a goal's solution is what the author does in the preview", async ({ page, example }) => {
  await example("by-hand");
  const builder = await openBuilder(page, "Make this an exercise");
  await builder.choose("Question", "Reach an MSE of at most 0.9 on the training rows.");
  await expect(builder.find(".audit")).toContainText("Reach the goal once in the preview");
  await builder.type(builder.field("Slope m"), "2");
  await builder.type(builder.field("Intercept b"), "0");
  await builder.button("Check").click();
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
});

test("an embedded widget has only what the author left it", async ({ page, example }) => {
  await example("delivery");
  const builder = await openBuilder(page, "Embed");
  await builder.find("fieldset").getByLabel("Model").selectOption({ label: "Hidden" });
  await builder.find("fieldset").getByLabel("k", { exact: true }).selectOption({ label: "Locked" });
  const preview = new Driver(page, builder.find("plainfit-widget"));
  await expect(preview.field("k")).toBeDisabled();
  await expect(preview.element.getByLabel("Model")).toHaveCount(0);
  await builder.choose("Language to write and preview in", "Nederlands");
  await preview.element.scrollIntoViewIfNeeded();
  await expect(preview.answer).toHaveText("2,7");
});

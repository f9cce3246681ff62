import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { generatedClass } from "../generated-class.ts";
import { Driver, expect, test } from "./harness.ts";

const scratch = (name) => join(mkdtempSync(join(tmpdir(), "plainfit-")), name);

test("the preview shows a lesson's blocks, asks no other host, and reloads with a fault in its place", async ({
  page,
}) => {
  const folder = scratch("course");
  execFileSync(process.execPath, ["dist/cli.js", "new", folder]);
  const write = (end) =>
    writeFileSync(
      join(folder, "lessons/first/en.md"),
      `# Title\n\n> [!NOTE]\n> Mind \\(\\overline{x}\\).[^a]\n\n> [!ANSWER] Why?\n> Because.\n\n::video https://youtu.be/abc A talk\n\n${end}\n\n[^a]: A mean.\n`,
    );
  write("::widget walks");
  const server = spawn(process.execPath, ["dist/cli.js", "serve", folder, "--port", "0"]);
  try {
    const { address } = JSON.parse(String(await once(server.stdout, "data")));
    const asked = [];
    await page.route(/^https:/, (route) => {
      asked.push(route.request().url());
      return route.fulfill({ body: "" });
    });
    await page.goto(`${address}en/first.html`);
    await expect(page.getByRole("note")).toContainText("Note");
    await expect(page.locator(".footnotes")).toContainText("A mean.");
    await expect(page.getByText("Because.")).toBeHidden();
    await new Driver(page).settled();
    expect(asked).toEqual([]);
    await page.locator("a.remote").click();
    await expect.poll(() => asked).toEqual(["https://www.youtube-nocookie.com/embed/abc?autoplay=1"]);
    write("::widget walk");
    await expect(page.locator(".block .preview-fault")).toContainText("walk");
  } finally {
    server.kill();
  }
});

test("a worksheet in two languages is answered from its file, handed in as text and marked", async ({
  page,
  example,
  origin,
}) => {
  await example("quiz");
  const site = new Driver(page, page);
  for (const kind of ["Embed", "Make this an exercise"]) {
    await site.button(kind).click();
    await expect(site.button("Add to the worksheet")).toBeEnabled();
    await site.button("Add to the worksheet").click();
  }
  await site.button("Change").click();
  await page.getByLabel("Points", { exact: true }).pressSequentially("2.5");
  await expect(page.locator(".preview")).toContainText("of 2.5 points");
  await site.button("Add to the worksheet").click();
  await site.button("Add a text").click();
  for (const [language, title] of [
    ["English", "Week <1>"],
    ["Nederlands", "Eerste week"],
  ]) {
    await page.getByLabel("Language to write in").selectOption({ label: language });
    await page.getByLabel("Title in this language").fill(title);
    await page.getByLabel("Text, in Markdown").fill(`**${language}** $x^2$`);
  }
  await page.reload();
  await site.button("Worksheet").click();
  expect(strFromU8(unzipSync(await site.download("Download as a SCORM package"))["imsmanifest.xml"])).toContain(
    "Week &#60;1&#62;",
  );
  const path = scratch("week.html");
  writeFileSync(path, await site.download("Download the worksheet"));

  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle("Week <1>");
  await expect(page.locator("plainfit-score")).toContainText("0 of 2.5 points");
  const exercise = page.locator("plainfit-exercise");
  await exercise.scrollIntoViewIfNeeded();
  await exercise.locator(".answering input").first().click();
  await page.locator("select.language").selectOption("nl");
  await expect(page.locator("main strong:visible")).toHaveText("Nederlands");
  await page.locator("select.language").selectOption("en");
  await exercise.evaluate((element) => element.check());
  await page.getByLabel("Your name").fill("Learner");
  await page.getByLabel("Student number").fill("٤٢");
  await site.button("Copy as text").click();
  const text = await page.locator("plainfit-score textarea").inputValue();

  await page.goto(`${origin}/dist/site/teacher.html`);
  await page.getByLabel("Your exercises").setInputFiles(path);
  await page.locator("summary", { hasText: "Paste hand-ins" }).click();
  await page.locator("textarea").fill(`Hello\n${text}`);
  await site.button("Add them").click();
  await expect(page.locator("tbody th")).toHaveText("Learner42");
  expect(readFileSync(path, "utf8")).toContain('id="licences"');
});

test("the builder and the worksheet take the focus with the press, and not from a field that is used next", async ({
  page,
  example,
}) => {
  await example("quiz");
  const site = new Driver(page, page);
  await site.button("Make this an exercise").click();
  await site.button("Add to the worksheet").click();
  await expect(page.locator(".worksheet")).toBeFocused();
  const points = page.getByLabel("Points", { exact: true });
  for (const [place, name] of ["Change", "Add to the worksheet", "Make this an exercise"].entries()) {
    await expect(site.button("Add to the worksheet")).toBeEnabled();
    // In one task, as on a phone so slow that the next touch is already waiting.
    await site.button(name).evaluate(
      (pressed, field) => {
        pressed.click();
        field.select();
      },
      await points.elementHandle(),
    );
    await expect(site.button("Add to the worksheet")).toBeEnabled();
    await page.keyboard.type(`${place + 2}.5`);
    await expect(page.locator(".preview")).toContainText(`of ${place + 2}.5 points`);
  }
});

test("on a phone, the worksheet and an exercise that is to be changed open at their headings", async ({
  page,
  example,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await example("quiz");
  const site = new Driver(page, page);
  const heading = (name) => page.getByRole("heading", { name, exact: true });
  await site.button("Make this an exercise").click();
  await site.button("Add to the worksheet").click();
  await expect(heading("Worksheet")).toBeInViewport();
  await site.button("Change").click();
  await expect(site.button("Add to the worksheet")).toBeEnabled();
  await expect(heading("Make this an exercise")).toBeInViewport();
});

test("a class of 120 comes in a zip, an answer opens, and a changed mark outlasts a reload", async ({
  page,
  origin,
}) => {
  const handIns = await generatedClass(120, ["6-overfitting", "8-networks-and-words"]);
  const entries = handIns.map((own, place) => [
    `${own.name}_${place}_assignsubmission_file_/a.json`,
    strToU8(JSON.stringify(own)),
  ]);
  await page.goto(`${origin}/dist/site/course/teacher.html`);
  const buffer = Buffer.from(zipSync({ ...Object.fromEntries(entries), "cut.json": strToU8("{") }));
  await page.getByLabel("The learners’ files").setInputFiles({ name: "all.zip", mimeType: "application/zip", buffer });
  await expect(page.locator(".marks tbody tr")).toHaveCount(120);
  const totals = page.locator("tbody td b");
  // Five of the eleven exercises with points ask for a number, and every third learner misses those.
  await expect(totals.nth(0)).toHaveText("6");
  await expect(totals.nth(1)).toHaveText("11");
  await page.getByLabel("Lesson", { exact: true }).selectOption({ label: "Overfitting" });
  await expect(page.locator(".questions > li", { hasText: "folds" })).toContainText("67% passed: 80 of the 120");

  const place = (await page.locator("thead th").allInnerTexts()).indexOf("folds");
  await page.locator("tbody tr").first().locator("> *").nth(place).getByRole("button").click();
  const dialog = new Driver(page, page.locator("dialog"));
  await expect(dialog.field("Your answer")).toHaveValue("53");
  await dialog.type(page.getByLabel("Points for Learner 1000"), "0.5");
  await dialog.button("Close").click();
  await expect(totals.nth(0)).toHaveText("6.5");
  await expect.poll(() => page.evaluate("Object.keys(localStorage).join()")).toContain("class");
  await page.reload();
  await expect(totals.nth(0)).toHaveText("6.5");
  await expect(page.locator(".faults")).toContainText("cut.json: This file is cut short");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Remove the files of Learner 1001" }).click();
  await expect(page.locator(".marks tbody tr")).toHaveCount(119);
  expect(String(await new Driver(page, page).download("Save for Moodle’s gradebook"))).toContain("\r\ns0,59.09,");
});

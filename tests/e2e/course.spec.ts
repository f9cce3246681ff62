import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Driver, expect, test } from "./harness.ts";

const plainfit = (...args) => execFileSync(process.execPath, ["dist/cli.js", ...args]);
const fileAddress = (path) => pathToFileURL(resolve(path)).href;

test("from a folder: terms open, listings follow, a second language stands beside, and progress is kept", async ({
  page,
}) => {
  await page.goto(fileAddress("dist/site/course/en/2-neighbours.html"));
  await page.getByRole("button", { name: "range", exact: true }).click();
  await expect(page.locator(":popover-open")).toContainText("largest value minus its smallest");
  await page.keyboard.press("Escape");

  const widget = new Driver(page, page.locator("#delivery"));
  await widget.element.scrollIntoViewIfNeeded();
  await expect(page.locator(".line.lit")).toContainText("return sum(");
  await widget.button("Step back").click();
  await expect(page.locator(".line.lit")).toContainText("ranked[:k]");
  await page.getByRole("button", { name: "7–8" }).click();
  await expect(page.locator(".line.lit")).toHaveCount(2);

  await page.getByLabel("Show beside it").selectOption("ckb");
  await expect(page.locator(".second").first()).toBeAttached();
  const [own, second] = await page
    .locator(".prose")
    .nth(1)
    .locator("> div")
    .evaluateAll((sides) => sides.map((side) => [side.getBoundingClientRect().top, side.dir]));
  expect(second).toEqual([own[0], "rtl"]);
  await expect(page.locator("plainfit-exercise .prompt .second").first()).toHaveText(/[\u0600-\u06ff]{3}/);

  const scored = page.evaluate(
    () => new Promise((done) => document.addEventListener("plainfit-score", ({ detail }) => detail.earned && done())),
  );
  await page
    .locator("plainfit-exercise")
    .nth(5)
    .evaluate((exercise) => exercise.check(4));
  await scored;
  await page.goto(fileAddress("dist/site/course/nl/index.html"));
  await expect(page.locator("progress:visible")).toHaveJSProperty("value", 1);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a course works offline after one visit, and an update loses no progress", async ({ page, context, origin }) => {
    const [folder, out] = ["build/pages/own-course", "build/pages/own-site"];
    for (const path of [folder, out]) rmSync(path, { recursive: true, force: true });
    plainfit("new", folder);
    plainfit("build", folder, "--out", out);
    await page.goto(`${origin}/${out}/en/index.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.getByRole("link", { name: "How long does the walk take?" }).click();
    await expect(new Driver(page).answer).toHaveText("52");
    const exercise = new Driver(page, page.locator("plainfit-exercise"));
    await exercise.element.scrollIntoViewIfNeeded();
    await exercise.type(exercise.field("Your answer"), "777");

    await context.setOffline(false);
    const lesson = `${folder}/lessons/first/en.md`;
    writeFileSync(lesson, readFileSync(lesson, "utf8").replace("How long", "How many minutes"));
    plainfit("build", folder, "--out", out);
    await page.reload();
    await expect(page.locator("h1")).toContainText("How many minutes");
    await exercise.element.scrollIntoViewIfNeeded();
    await expect(exercise.field("Your answer")).toHaveValue("777");
  });

  test("a course leaves the offline copy of one in a subfolder alone", async ({ page, context, origin }) => {
    rmSync("build/pages/uni", { recursive: true, force: true });
    plainfit("new", "build/pages/uni/source");
    for (const out of ["build/pages/uni/ml", "build/pages/uni"]) {
      plainfit("build", "build/pages/uni/source", "--out", out);
      await page.goto(`${origin}/${out}/en/index.html`);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    }
    await context.setOffline(true);
    expect(await page.evaluate(async () => (await caches.keys()).length)).toBe(2);
    await page.goto(`${origin}/build/pages/uni/ml/en/first.html`);
    await expect(new Driver(page).answer).toHaveText("52");
  });
});

test("a lesson as one file asks for nothing else", async ({ page }) => {
  rmSync("build/pages/one-course", { recursive: true, force: true });
  plainfit("new", "build/pages/one-course");
  plainfit("build", "build/pages/one-course", "--out", "build/pages/one", "--single-file");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(fileAddress("build/pages/one/first.en.html"));
  await expect(new Driver(page).answer).toHaveText("52");
  expect(asked.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(1);
});

test("a lesson lists its sections, and each link leads to its heading", async ({ page, origin }) => {
  await page.goto(`${origin}/dist/site/course/en/3-lines.html`);
  await page.getByText("In this lesson").click();
  const links = page.locator(".sections a");
  expect(await links.allInnerTexts()).toEqual(await page.locator("h2").allInnerTexts());
  await links.nth(4).click();
  await expect(page.locator("h2").nth(4)).toBeInViewport();
});

test("showing a second language keeps an answer that is being typed", async ({ page }) => {
  await page.goto(fileAddress("dist/site/course/en/3-lines.html"));
  const exercise = page.locator("plainfit-exercise").nth(1);
  await exercise.scrollIntoViewIfNeeded();
  await exercise.getByLabel("Your answer").fill("4.25");
  const prompt = await exercise.locator(".prompt .authored").textContent();
  await page.getByLabel("Show beside it").selectOption("bg");
  await expect(exercise.locator(".prompt .second")).toHaveText(/[а-я]{4}/);
  await expect(exercise.locator(".prompt .authored").first()).toHaveText(prompt);
  await expect(exercise.getByLabel("Your answer")).toHaveValue("4.25");
});

test("a listing follows its widget even under a heading of the same name", async ({ page }, { outputDir }) => {
  const [folder, out] = ["course", "site"].map((name) => resolve(outputDir, name));
  plainfit("new", folder);
  const lesson = (name) => resolve(folder, "lessons/first", name);
  const programs = { "fit.py": { follows: "walks", steps: { "step.knn.mean": "1, 3" } } };
  writeFileSync(
    lesson("lesson.json"),
    JSON.stringify({ ...JSON.parse(readFileSync(lesson("lesson.json"))), programs }),
  );
  writeFileSync(lesson("fit.py"), "a = 1\nb = 2\nc = 3\n");
  writeFileSync(lesson("en.md"), "# Walks\n\n::widget walks\n\n::program fit.py\n");
  plainfit("build", folder, "--out", out);
  await page.goto(fileAddress(resolve(out, "en/first.html")));
  await expect(page.locator(".line.lit")).toHaveText(["a = 1", "c = 3"]);
});

// Builds pages with the real Quarto and MkDocs Material. Run it with `npm run test:hosts`.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inEnvironment } from "../../tools/toolchain.ts";
import { markdownFence } from "../../web/hosts/embedding.ts";
import { documented } from "../documented.ts";
import { Driver, delivery, expect, test } from "../e2e/harness.ts";

const prompt = 'Is "a" < b & </script> {{< x >}} *text*?';
const fences = [
  markdownFence({ ...delivery, widget: { hide: "plot table" } }),
  markdownFence({ ...documented.bug, prompt }),
  markdownFence(documented["write-knn"]),
].join("\n\n");

function generate(folder, adapter, files, command) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(adapter, folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, text);
  }
  const [program, ...args] = inEnvironment("tools/toolchain/hosts.yml", command);
  execFileSync(program, args, { cwd: folder, stdio: "pipe" });
}

async function expectBothToWork(page) {
  await expect(new Driver(page).answer).toHaveText("2.7");
  await expect(page.locator("plainfit-widget plainfit-plot")).toHaveCount(0);
  const exercise = new Driver(page, page.locator("plainfit-exercise").first());
  await expect(exercise.find(".prompt")).toHaveText(prompt.replaceAll("*", ""));
  // These hosts have shortcuts such as "." for the next page and "s" for search.
  const field = new Driver(page).field("km");
  await field.clear();
  await field.pressSequentially("1.3 fsnp/,");
  await expect(field).toHaveValue("1.3 fsnp/,");
  await field.fill("140");
  expect(await exercise.element.evaluate((element) => element.check(2))).toMatchObject({ verdict: "correct" });
  const program = page.locator("plainfit-exercise").last();
  await program.scrollIntoViewIfNeeded();
  await expect(program.locator("plainfit-plot")).toBeVisible();
  await program.locator("plainfit-console").scrollIntoViewIfNeeded();
  await expect(program.locator(".cm-editor")).toBeVisible();
  const marked = await program.evaluate((element) => element.check(element.exercise.solution));
  expect(marked.verdict).toBe("correct");
}

test("the Quarto extension survives embed-resources", async ({ page }) => {
  const text = `---\ntitle: Lesson\nfilters: [plainfit]\nembed-resources: true\n---\n\n${fences}\n`;
  generate("build/pages/quarto", "dist/quarto", { "lesson.qmd": text }, ["quarto", "render", "lesson.qmd"]);
  cpSync("build/pages/quarto/lesson.html", "build/pages/quarto-alone.html");
  await page.goto(pathToFileURL(resolve("build/pages/quarto-alone.html")).href);
  await expectBothToWork(page);
});

test("the MkDocs hook works under Material's instant navigation", async ({ page, origin }) => {
  const site = `${origin}/build/pages/mkdocs/site/`;
  const settings = `site_name: Course\nsite_url: ${site}\nhooks: [plainfit_hook.py]\nplugins: []\ntheme: {name: material, font: false, features: [navigation.instant]}\n`;
  const files = {
    "mkdocs.yml": settings,
    "docs/index.md": "# Start\n\n[On to the lesson](lesson.md)\n",
    "docs/lesson.md": `# Lesson\n\n[Back again](index.md)\n\n${fences}\n`,
  };
  generate("build/pages/mkdocs", "dist/mkdocs", files, ["mkdocs", "build"]);
  const mapped = page.waitForResponse(/sitemap\.xml/);
  await page.goto(site);
  await mapped;
  await page.evaluate("window.sameLoad = true");
  for (const link of ["On to the lesson", "Back again", "On to the lesson"])
    await page.getByRole("link", { name: link }).click();
  await expectBothToWork(page);
  expect(await page.evaluate("window.sameLoad")).toBe(true);
});

test("Quarto's slides keep their keys apart from a widget's", async ({ page }) => {
  const text = `---\nformat: revealjs\nfilters: [plainfit]\n---\n\n## One\n\n${markdownFence({ ...delivery, widget: { hide: "plot table" } })}\n\n## Two\n`;
  generate("build/pages/slides", "dist/quarto", { "slides.qmd": text }, ["quarto", "render", "slides.qmd"]);
  await page.goto(pathToFileURL(resolve("build/pages/slides/slides.html")).href);
  const widget = new Driver(page);
  await expect(widget.answer).toHaveText("2.7");
  await widget.field("km").clear();
  await widget.field("km").pressSequentially("1 n.");
  await expect(widget.field("km")).toHaveValue("1 n.");
  await expect(page.locator("section.present h2")).toHaveText("One");
});

test("Quarto's other formats get the question and its table, and nothing of the answer", () => {
  const secret = { ...documented["light-parcel"], explanation: "SECRET", hints: ["SECRET"] };
  const files = { "lesson.qmd": `---\nfilters: [plainfit]\n---\n\n${markdownFence(secret)}\n\n${fences}\n` };
  generate("build/pages/paper", "dist/quarto", files, ["quarto", "render", "lesson.qmd", "--to", "latex"]);
  const paper = readFileSync("build/pages/paper/lesson.tex", "utf8");
  expect(paper).toContain(secret.experiment.table.columns[0]);
  expect(paper).toContain((secret.prompt.en ?? secret.prompt).split(" ").slice(0, 3).join(" "));
  expect(paper).not.toMatch(/SECRET|"kind"|solution/);
});

test("the MkDocs hook works in the default theme, with one box to hand in", async ({ page, origin }) => {
  const settings = "site_name: Course\nhooks: [plainfit_hook.py]\ntheme: {name: mkdocs, highlightjs: false}\n";
  generate("build/pages/plain", "dist/mkdocs", { "mkdocs.yml": settings, "docs/index.md": `# Lesson\n\n${fences}\n` }, [
    "mkdocs",
    "build",
  ]);
  await page.goto(`${origin}/build/pages/plain/site/`);
  await expectBothToWork(page);
  await expect(page.getByLabel("Your name")).toHaveCount(1);
});

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { documented } from "../documented.ts";
import { Driver, expect, test } from "./harness.ts";

const hostile = '</script><img src="data:," onerror="throw 1"> <!-- ``` {{x}} &amp;';

async function openBuilder(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  return new Driver(page, page.locator(".builder"));
}

async function ask(builder, words) {
  await builder.choose(
    "Question",
    await builder.element
      .getByRole("combobox", { name: "Question", exact: true })
      .locator("option")
      .filter({ hasText: words })
      .first()
      .textContent(),
  );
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

  await expect(builder.find(".audit")).toContainText("The exercise is sound");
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
  await ask(builder, /^Reach an MSE of at most/);
  await expect(builder.find(".audit")).toContainText("Reach the goal once in the preview");
  await builder.type(builder.field("Slope m"), "2");
  await builder.type(builder.field("Intercept b"), "0");
  await builder.button("Check").click();
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
});

test("every question about a judged classifier opens, and a group's goal is reached with the threshold", async ({
  page,
  example,
}) => {
  await example("stand-in");
  const builder = await openBuilder(page, "Make this an exercise");
  for (const question of await builder.element
    .getByRole("combobox", { name: "Question", exact: true })
    .locator("option")
    .allTextContents()) {
    await ask(builder, new RegExp(`^${question.slice(0, 20)}`));
    await expect(builder.find(".audit")).toBeVisible();
  }
  await ask(builder, /^Work out this score for the group/);
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
  await ask(builder, /^Bring this score for the group/);
  await expect(builder.find(".audit")).toContainText("Reach the goal once in the preview");
  await builder.button("More").click();
  await builder.type(builder.find('.preview input.number[aria-label^="Threshold"]').first(), "0.01");
  await builder.button("Check").click();
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
});

test("each example of structure and search starts with a sound question of its own, which shows what it needs", async ({
  page,
  example,
}) => {
  for (const [id, shown] of [
    ["cup", "handle(p2)"],
    ["ones", /Fitness: \d+, \d+/],
    ["dendrogram", "second merge"],
    ["density", "noise"],
    ["components", "variance"],
  ]) {
    await example(id);
    const builder = await openBuilder(page, "Make this an exercise");
    await expect(builder.find(".audit")).toContainText("The exercise is sound");
    await builder.find(".preview").scrollIntoViewIfNeeded();
    await expect(builder.find(".preview")).toContainText(shown);
    await builder.button("Close").click();
  }
});

test("an embedded widget has only what the author left it", async ({ page, example }) => {
  await example("delivery");
  const builder = await openBuilder(page, "Embed");
  await builder.find("fieldset").getByLabel("Model").selectOption({ label: "Hidden" });
  await builder.find("fieldset").getByLabel("k", { exact: true }).selectOption({ label: "Locked" });
  const preview = new Driver(page, builder.find("plainfit-widget"));
  await expect(preview.field("k")).toBeDisabled();
  await expect(preview.element.getByLabel("Model", { exact: true })).toHaveCount(0);
  await builder.choose("Language to write and preview in", "Nederlands");
  await preview.element.scrollIntoViewIfNeeded();
  await expect(preview.answer).toHaveText("2,7");
});

/** The exercise as it would be published. */
async function published(builder) {
  await expect(builder.find(".audit")).toContainText("The exercise is sound");
  return JSON.parse(/json">([^<]*)</.exec(await builder.find(".snippet").inputValue())[1]);
}

async function reopen(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  await new Driver(page, page).pick(file, "Open an exercise");
  return new Driver(page, page.locator(".builder"));
}

test("a draft survives a second press and a restart, and follows the table under the same id", async ({
  page,
  example,
}) => {
  const widget = await example("delivery");
  let builder = await openBuilder(page, "Make this an exercise");
  await builder.field("Prompt").fill("Mine");
  const { id } = await published(builder);
  await openBuilder(page, "Embed");
  builder = await openBuilder(page, "Make this an exercise");
  await page.reload();
  await expect(builder.field("Prompt")).toHaveValue("Mine");
  await widget.type(widget.cell(0, 0), "16");
  const corrected = await published(builder);
  expect([corrected.id, corrected.experiment.table.rows[0][0]]).toEqual([id, 16]);
});

test("a published exercise is opened again as it was, and can be made a new one", async ({ page, example }) => {
  await example("delivery");
  let builder = await openBuilder(page, "Make this an exercise");
  await builder.choose("Question", "A choice between options");
  await builder.field("Prompt").fill("Which?");
  await builder.find("textarea").nth(1).fill("one\n*two");
  const before = await published(builder);
  const html = await builder.download("Download as one HTML file");

  await example("houses");
  builder = await reopen(page, "plainfit.html", html);
  await expect(builder.find("textarea").nth(1)).toHaveValue("one\n*two");
  expect(await published(builder)).toEqual(before);
  await builder.button("Make it a new exercise").click();
  await expect.poll(async () => (await published(builder)).id).not.toBe(before.id);

  builder = await reopen(page, "own.json", JSON.stringify(documented.columns));
  await expect(builder.field("Prompt")).toHaveValue(documented.columns.prompt);
  expect(await published(builder)).toEqual({ ...documented.columns, prompt: { en: documented.columns.prompt } });
  builder = await reopen(page, "other.json", JSON.stringify(documented.nearest));
  await expect(builder.field("Prompt")).toHaveValue(documented.nearest.prompt);
  await builder.choose("Go back to another draft", "Which?");
  await expect.poll(async () => (await published(builder)).experiment).toEqual(before.experiment);
});

test("what has a fault cannot be published", async ({ page, example }) => {
  await example("delivery");
  const builder = await openBuilder(page, "Make this an exercise");
  const expectFault = async (text) => {
    await expect(builder.find(".audit")).toContainText(text);
    await expect(builder.button("Download as one HTML file")).toBeDisabled();
    await expect(builder.find(".snippet")).toHaveValue("");
  };
  await builder.field("Prompt").fill("");
  await expectFault("The prompt is empty");
  await builder.field("Prompt").fill("How many days for 140 km?");
  await builder.element.getByLabel("Give each learner other numbers").check();
  await expectFault("Write {/queries/0/0} in its place");
  for (const part of ["Plot", "Table"])
    await builder.find("fieldset").first().getByLabel(part).selectOption({ label: "Hidden" });
  await expectFault("cannot see the rows");
  await builder.choose("Question", "A choice between options");
  await builder.find("textarea").nth(1).fill("*one\ntwo");
  await builder.choose("Language to write and preview in", "Nederlands");
  await builder.find("textarea").nth(1).fill("een\n*twee");
  await expectFault("Option 1 has a * in one language but not in another");
});

test("the builder makes the other kinds as the parts of one question, with points and attempts, and opens that again", async ({
  page,
  example,
}) => {
  test.slow();
  await example("delivery");
  const builder = await openBuilder(page, "Make this an exercise");
  const solution = documented["write-knn"].solution;
  const parts = [
    [/^Write a function that predicts/, { "Your solution in Python": solution }],
    ["Items to sort into groups", { Prompt: "Sort.", "Items, one a line": "number: km\nlabel: town\nnumber: kg" }],
    ["Blanks to fill in", { Prompt: "Fill.", Code: "a = ___", "What each blank accepts": "1 | one" }],
    [
      "The faulty line of a program",
      { Prompt: "Find.", Code: "a = 1\nb = a / 0", "The number of the faulty line": "2" },
    ],
    ["A number or a text that you give", { Prompt: "Six times seven?", "The answer": "42" }],
    ["A written answer that you mark", { Prompt: "Why?", "A model answer": "Because." }],
  ];
  for (const [place, [question, fields]] of parts.entries()) {
    if (place > 0) await builder.button("Add another part").click();
    const chooser = builder.element.getByRole("combobox", { name: "Question", exact: true });
    await chooser.selectOption(await chooser.locator("option", { hasText: question }).getAttribute("value"));
    for (const [label, text] of Object.entries(fields))
      await builder.element.getByRole("textbox", { name: label }).first().fill(text);
  }
  await builder.type(builder.field("Points"), "3");
  await builder.type(builder.field("Attempts"), "2");
  await builder.field("Text before all the parts").fill("About *deliveries*.");
  await expect(builder.find(".audit")).toContainText("The exercise is sound", { timeout: 60_000 });
  const documentIn = () => builder.find(".preview plainfit-exercise").evaluate(({ exercise }) => exercise);
  const made = await documentIn();
  expect(made).toMatchObject({
    attempts: 2,
    parts: [
      { kind: "program", arguments: ["/table/rows", "/queries/0", "/model/params/k"] },
      { groups: [{ en: "number" }, { en: "label" }], items: [{ group: 0 }, { group: 1 }, { group: 0 }] },
      { blanks: [{ accept: [1, "one"] }] },
      { line: 2 },
      { answer: 42 },
      { points: 3 },
    ],
  });

  const buffer = await builder.download("Download as one HTML file");
  await new Driver(page, page).pick({ name: "made.html", mimeType: "text/html", buffer }, "Open an exercise");
  await expect(builder.field("Your solution in Python")).toHaveValue(solution);
  expect(await documentIn()).toEqual(made);
});

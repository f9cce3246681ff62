import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { documented } from "../documented.ts";
import { Driver, driverIn, exerciseTag, expect, test } from "./harness.ts";

test.describe.configure({ mode: "parallel" });

const knn = documented["write-knn"];
const listing = (language, code = "") =>
  `<plainfit-program language="${language}"><pre>${code}</pre></plainfit-program>`;
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function write(driver, source) {
  await driver.find(".cm-content").click();
  await driver.page.keyboard.press("ControlOrMeta+a");
  await driver.page.keyboard.insertText(source);
}

async function running(page, publish, language) {
  await page.goto(publish(listing(language)));
  const driver = new Driver(page, page.locator("plainfit-program"));
  await driver.button("Edit and run").click();
  return async (source) => {
    await write(driver, source);
    await driver.button("Run").click();
    await expect(driver.button("Run")).not.toHaveAttribute("aria-disabled");
    return driver.find(".output");
  };
}

test("a learner writes k-NN from a file: a mistake is named and drawn, the draft is kept, and the right program passes", async ({
  page,
  publish,
}) => {
  const address = publish(exerciseTag(knn), { scheme: "file" });
  const loaded = [];
  page.on("request", (request) => loaded.push(/parts\/(\w+)/.exec(request.url())?.[1]));
  await page.goto(address);
  const exercise = driverIn(page);
  await expect(exercise.find(".cm-content")).toContainText("def predict(rows, query, k):");
  expect(loaded.filter(Boolean)).toEqual(["editor"]);

  await write(exercise, knn.solution.replace("(a - b) / s", "a - b"));
  await exercise.button("Run").click();
  await expect(exercise.find(".output")).toContainText(/gives 2.*The right answer is 2.3333/);
  await exercise.button("Check").click();
  await expect(exercise.find(".verdict")).toContainText("without scaling");
  await expect(exercise.find("plainfit-comparison")).toContainText(/They differ at \d+ of 484 places/);
  await exercise.find(".trial summary").click();
  await expect(exercise.find(".trial plainfit-widget .told li[aria-current]")).toContainText("The prediction is");

  loaded.length = 0;
  await page.reload();
  await expect(exercise.find(".cm-content")).toContainText("(a - b) ** 2");
  await expect(exercise.find(".verdict")).toHaveText("Not yet.");
  expect(loaded.filter(Boolean)).toEqual(["editor"]);
  await write(exercise, knn.solution);
  await exercise.button("Check").click();
  await expect(exercise.find(".verdict")).toContainText("Correct.");
  await expect(exercise.find("plainfit-comparison")).toContainText("They agree");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("in a right-to-left page, the row of keys indents and types brackets, and an error has its line", async ({
    page,
    publish,
  }) => {
    await page.goto(
      publish(`<div lang="ar" dir="rtl">${exerciseTag({ ...knn, starter: "def predict(rows, query, k):" })}</div>`),
    );
    const exercise = driverIn(page);
    await exercise.find("plainfit-console").scrollIntoViewIfNeeded();
    await exercise.find(".cm-content").tap();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.press("Enter");
    await page.keyboard.type("return rows");
    await exercise.button("[]").tap();
    await page.keyboard.type("99");
    await exercise.find(".signs button").nth(1).tap();
    await exercise.find(".signs button").first().tap();
    await expect(exercise.find(".cm-line").last()).toHaveText("    return rows[99]");
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(exercise.find(".output .problem")).toContainText(/[\u0600-\u06ff].*IndexError/);
    await expect(exercise.find(".cm-line.faulty")).toContainText("rows[99]");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

for (const [language, endless, printing, recursing, fine] of [
  ["python", "while True: pass", "while True: print('a' * 50)", "def f(): f()\nf()", "print(6 * 7)"],
  [
    "javascript",
    "while (true) {}",
    "for (;;) console.log('a'.repeat(50))",
    "function f() { f() }\nf()",
    "console.log(6 * 7)",
  ],
]) {
  test(`in ${language}, an endless loop, huge output and deep recursion are survived`, async ({ page, publish }) => {
    const run = await running(page, publish, language);
    await expect(await run(endless)).toContainText("did not end in time");
    await expect(await run(printing)).toContainText("printed more than");
    await expect(await run(recursing)).toContainText("keeps calling itself");
    await expect(await run(fine)).toHaveText("42");
  });
}

test("a program reaches no server, no storage and no earlier run", async ({ page, publish }) => {
  const asked = [];
  const server = createServer((request, response) => response.end(asked.push(request.url) && ""));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `127.0.0.1:${server.address().port}`;
  const run = await running(page, publish, "javascript");
  const tries = [
    `fetch("http://${address}/fetch", { mode: "no-cors" }).catch(() => {})`,
    `import("http://${address}/import").catch(() => {})`,
    `new WebSocket("ws://${address}/socket")`,
    `importScripts("http://${address}/script")`,
    `{ const request = new XMLHttpRequest(); request.open("GET", "http://${address}/request", false); request.send() }`,
    'indexedDB.open("plainfit"); console.log("storage")',
  ];
  const source = `${tries.map((each) => `try { ${each} } catch {}`).join("\n")}\nself.trace = 1\nconsole.log(origin, typeof document)`;
  await expect(await run(source)).toHaveText("null undefined");
  await expect(await run("console.log(typeof trace)")).toHaveText("undefined");
  // The page's own request shows that the server would have heard.
  await page.evaluate((own) => fetch(`http://${own}/page`, { mode: "no-cors" }), address);
  server.close();
  expect(asked).toEqual(["/page"]);
});

for (const [name, policy, expected] of [
  ["inline scripts", "default-src 'self' 'wasm-unsafe-eval'", /content security policy/],
  ["evaluation", "default-src 'self' 'wasm-unsafe-eval' 'unsafe-inline' blob:", /content security policy/],
  [
    "nothing that is needed",
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src blob:",
    /^Correct/,
  ],
]) {
  test(`a policy that forbids ${name}`, async ({ page, publish }) => {
    await page.goto(`${publish(exerciseTag(knn))}?content-security-policy=${encodeURIComponent(policy)}`);
    const { message } = await driverIn(page).element.evaluate((element, source) => element.check(source), knn.solution);
    expect(message).toMatch(expected);
  });
}

test("in a single file, a listing is edited and run, its edit is kept, and a program is marked", async ({ page }, {
  testId,
}) => {
  const out = `build/pages/${testId}`;
  rmSync(out, { recursive: true, force: true });
  execFileSync(process.execPath, [
    "dist/cli.js",
    "build",
    "course",
    "--single-file",
    "--languages",
    "en",
    "--out",
    out,
  ]);
  await page.goto(pathToFileURL(resolve(out, "4-perceptron.en.html")).href);
  const program = new Driver(page, page.locator("plainfit-program"));
  await program.button("Edit and run").click();
  await program.button("Run").click();
  await expect(program.find(".printed")).toHaveText(await page.locator("samp").textContent());
  await write(program, "print('mine')");
  await page.reload();
  await program.element.scrollIntoViewIfNeeded();
  await expect(program.find(".cm-content")).toHaveText("print('mine')");

  const exercise = page.locator("plainfit-exercise", { hasText: "Write the perceptron" });
  const verdict = await exercise.evaluate((element) =>
    element.check({ language: "javascript", ...element.exercise.solution }),
  );
  expect(verdict.verdict).toBe("correct");
});

test("a teacher's page runs programs again, shows them, and takes points for a written answer", async ({
  page,
  publish,
  origin,
}) => {
  const own = exerciseTag(knn) + exerciseTag(documented["own-words"]);
  await page.goto(publish(`${own}<plainfit-score></plainfit-score>`));
  await driverIn(page).element.evaluate(
    (element, source) => element.check(source),
    knn.solution.replace("[:k]) / k", "[:k])"),
  );
  const written = driverIn(page, 1);
  await expect(written.find(".prompt math")).toHaveText("k=1");
  await written.field("Your answer").fill("<b>It finds itself.</b>");
  await written.button("Compare with a model answer").click();
  await expect(written.find(".solution")).toContainText("its own nearest neighbour");
  const score = new Driver(page, page.locator("plainfit-score"));
  await expect(score.element).toContainText("0 of 1 point");
  await score.field("Your name").fill("Learner 1");
  const forged = String(await score.download("Download the file to hand in")).replaceAll('"score":0', '"score":1');

  const load = async () => {
    await page.goto(`${origin}/dist/site/teacher.html`);
    await page.getByLabel("Your exercises").setInputFiles(file("lesson.html", own));
    await page.getByLabel("The learners’ files").setInputFiles(file("a.json", forged));
  };
  await load();
  await expect(page.locator(".mistakes")).toContainText("gave a sum for a mean");
  await expect(page.locator(".readings pre")).toContainText("def predict");
  await expect(page.locator(".readings li p")).toHaveText("<b>It finds itself.</b>");
  await expect(page.locator("tbody td b")).toHaveText("—");
  const teacher = new Driver(page, page);
  await teacher.type(page.getByLabel("Points for"), "1,5");
  await expect(page.locator("tbody td b")).toHaveText("1.5");
  await load();
  await expect(page.locator("tbody td b")).toHaveText("1.5");
  expect(String(await teacher.download("Save the table (CSV)"))).toContain("Learner 1,a.json,1.5,0,1.5");
});

test("a written part that is left empty costs no other part, and reaches the teacher unchecked", async ({
  page,
  publish,
  origin,
}) => {
  const { version, id, ...written } = documented["own-words"];
  const parts = [{ kind: "value", prompt: "1 + 1?", answer: 2 }, written];
  const own = exerciseTag({ version, id, kind: "parts", prompt: "Both.", parts });
  await page.goto(publish(`${own}<plainfit-score></plainfit-score>`));
  const exercise = driverIn(page);
  await exercise.find("input").fill("2");
  await exercise.button("Check").click();
  await expect(exercise.element).toContainText("1 of 1 point");
  await expect(exercise.element).not.toContainText(written.modelAnswer);
  await exercise.find("textarea").fill("Later words.");
  const score = new Driver(page, page.locator("plainfit-score"));
  await score.field("Your name").fill("Learner 1");
  const handIn = await score.download("Download the file to hand in");
  await page.goto(`${origin}/dist/site/teacher.html`);
  await page.getByLabel("Your exercises").setInputFiles(file("lesson.html", own));
  await page.getByLabel("The learners’ files").setInputFiles(file("a.json", handIn));
  await expect(page.locator(".readings li p")).toHaveText("Later words.");
});

test("parts are answered one by one, each with its own verdict", async ({ page, publish }) => {
  const goal = {
    kind: "goal",
    prompt: "Fit every row.",
    goal: [{ ask: "/metrics/train/mse", atMost: 0 }],
    may: ["k"],
    solution: { "/model/params/k": 1 },
  };
  const { variants: _, ...fixed } = documented["two-steps"];
  await page.goto(publish(exerciseTag({ ...fixed, parts: [...fixed.parts, goal] })));
  const exercise = driverIn(page);
  for (const row of ["Row 2", "Row 3"]) await exercise.element.getByLabel(row, { exact: true }).check();
  await exercise.field("Your answer").fill("9");
  await exercise.button("Check").click();
  await expect(exercise.find(".parts .verdict")).toHaveText(["Correct.", /That is a sum/, "Not answered yet."]);
  await exercise.field("Your answer").fill("4.5");
  await exercise.type(exercise.find(".parts").getByRole("textbox", { name: "k", exact: true }), "1");
  await exercise.button("Check").click();
  await expect(exercise.element).toContainText("4 of 4 points");
});

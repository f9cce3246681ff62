import { readFileSync } from "node:fs";
import { documented } from "../documented.ts";
import { Driver, expect, messageIn, tag, test } from "./harness.ts";

const exerciseTag = (document, attributes = "") => tag(document, attributes, "plainfit-exercise");
const driverIn = (page, index = 0, root = page) => new Driver(page, root.locator("plainfit-exercise").nth(index));
const varied = { ...documented["light-parcel"], variants: [{ at: "/queries/0/0", from: 20, to: 390 }] };

/** Presses Tab until the focus is there, and then the keys. Text is typed. */
async function keys(page, target, ...presses) {
  await expect(target).toBeVisible();
  for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
    expect(tabs, "it can be reached by Tab").toBeLessThan(150);
    await page.keyboard.press("Tab");
  }
  for (const press of presses) await (/^[A-Z]/.test(press) ? page.keyboard.press(press) : page.keyboard.type(press));
}

const byKeyboard = {
  output: (page, it) => keys(page, it.field("Your answer"), "[1, 2]"),
  async nearest(page, it) {
    for (const name of ["Row 2", "Row 3"]) await keys(page, it.element.getByRole("checkbox", { name }), "Space");
  },
  descend: (page, it) => keys(page, it.find(".parts input").first(), "0.2", "Tab", "0.2", "Tab", "0.88", "Tab", "0.54"),
  fit: (page, it) => keys(page, it.field("Slope m"), "2", "Enter"),
  async task(page, it) {
    await keys(page, it.find("[type=radio]").first(), "Space");
    if (!(await it.element.getByLabel("regression").isChecked())) await page.keyboard.press("ArrowDown");
  },
  async columns(page, it) {
    for (const select of await it.find("select").all())
      await keys(page, select, (await select.getAttribute("aria-label")) === "height" ? "nu" : "no");
  },
  method: (page, it) => keys(page, it.button("Move down: Take the nearest"), "Enter"),
  mean: (page, it) => keys(page, it.field("Blank 1"), "sum", "Tab", "3,0"),
  bug: (page, it) => keys(page, it.find("[type=radio]").first(), "ArrowDown"),
};

for (const [id, answer] of Object.entries(byKeyboard)) {
  test(`the ${documented[id].kind} exercise is done by keyboard alone`, async ({ page, publish }) => {
    await page.goto(publish(exerciseTag(documented[id])));
    const exercise = driverIn(page);
    await expect(exercise.button("Check")).toBeVisible();
    await answer(page, exercise);
    await keys(page, exercise.button("Check"), "Enter");
    await expect(exercise.find(".verdict")).toHaveText("Correct.");
  });
}

test("a card is turned by keyboard", async ({ page, publish }) => {
  await page.goto(publish(exerciseTag(documented.why)));
  const card = driverIn(page);
  await keys(page, card.button("Show the answer"), "Space");
  await expect(card.find(".solution")).toContainText("can remember its training rows");
});

test("in Arabic, with Arabic-Indic digits and by keyboard, a mistake is named and the answer stays hidden", async ({
  page,
  publish,
}) => {
  await page.goto(
    publish(exerciseTag({ ...documented["light-parcel"], attempts: 3 }, 'lang="ar" data-digits="arabic"')),
  );
  const exercise = driverIn(page);
  const say = (key) => messageIn("ar", "exercises", key);
  const field = exercise.field(say("exercise.answer"));
  await keys(page, field, "abc", "Enter");
  await expect(exercise.find(".verdict")).toContainText(say("verdict.unreadable"));
  await keys(page, field, "Control+a", "١٫٧", "Enter");
  await expect(exercise.find(".verdict")).toContainText(say("mistake.no-scaling"));
  await expect(exercise.find(".root")).toHaveAttribute("dir", "rtl");
  await expect(exercise.find(".answer, .told, td.prediction")).toHaveCount(0);
  await keys(page, field, "Control+a", "١٫٣", "Enter");
  await expect(exercise.find(".verdict")).toHaveText(say("verdict.correct"));
  await expect(exercise.step).toContainText("١٫٣");
});

test("a reload restores the variant, the answer, the hint and the marks; another variant can be asked for", async ({
  page,
  publish,
}) => {
  await page.goto(publish(exerciseTag(varied)));
  const exercise = driverIn(page);
  await exercise.type(exercise.field("Your answer"), "77");
  await exercise.button("Hint").click();
  await expect(exercise.find(".verdict")).toHaveText("Not yet.");
  const prompt = await exercise.find(".prompt").textContent();
  await page.reload();
  await expect(exercise.find(".verdict")).toHaveText("Not yet.");
  await expect(exercise.field("Your answer")).toHaveValue("77");
  await expect(exercise.find(".prompt, .hints")).toHaveText([prompt, "Scale each feature by its range."]);

  await exercise.button("Show the solution").click();
  const solution = await exercise.find(".solution input").inputValue();
  expect(await exercise.element.evaluate((element, answer) => element.check(answer), solution)).toMatchObject({
    verdict: "correct",
  });
  await expect(exercise.element).toContainText("0 of 1 point");
  await expect(async () => {
    await exercise.button("Other numbers").click();
    await expect(exercise.find(".prompt")).not.toHaveText(prompt, { timeout: 500 });
  }).toPass();
});

test("hand-ins are marked again on the teacher's page, and a damaged one is named", async ({
  page,
  publish,
  origin,
}) => {
  const lesson = exerciseTag(documented["light-parcel"]) + exerciseTag(documented.bug);
  await page.goto(publish(`${lesson}<plainfit-score></plainfit-score>`));
  await driverIn(page, 0).element.evaluate((element) => element.check("1.7"));
  await driverIn(page, 1).element.evaluate((element) => element.check(2));
  const score = new Driver(page, page.locator("plainfit-score"));
  await expect(score.element).toContainText("1 of 2 points");
  await score.field("Your name").fill("=1+1");
  const honest = String(await score.download("Download the file to hand in"));
  const forged = honest.replaceAll('"score":0', '"score":1').replace("=1+1", "<b>Learner 2");

  await page.goto(`${origin}/dist/site/teacher.html`);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .getByLabel("The learners’ files")
    .setInputFiles([file("a.json", honest), file("cut.json", honest.slice(0, 90)), file("b.json", forged)]);
  await page.getByLabel("Your exercises").setInputFiles(file("lesson.html", lesson));
  await expect(page.locator("tbody td b")).toHaveText(["1", "1"]);
  await expect(page.locator(".faults")).toContainText("cut.json");
  await expect(page.locator(".mistakes")).toHaveText("2 learners in light-parcel: did not scale the features");
  expect(String(await new Driver(page, page).download("Save the table (CSV)"))).toContain("'=1+1,a.json,1,0,1");
});

test("a score is posted from a frame to the origin that the author names, and to no other", async ({
  page,
  publish,
  origin,
}) => {
  const frames = [origin, "https://school.example", "*"].map(
    (to, index) =>
      `<iframe src="${publish(exerciseTag({ ...documented.bug, id: `to-${index}` }, `data-post-to="${to}"`))}"></iframe>`,
  );
  await page.goto(
    publish(`<script>heard = []; onmessage = ({ data }) => data.earned && heard.push(data)</script>${frames.join("")}`),
  );
  for (const frame of page.frames().slice(1).reverse())
    await frame.locator("plainfit-exercise").evaluate((element) => element.check(2));
  await expect
    .poll(() => page.evaluate("heard"))
    .toEqual([{ type: "plainfit-score", earned: 1, points: 1, exercises: [{ id: "to-0", earned: 1, points: 1 }] }]);
});

test("an LMS gets the score, and gives the answers back in a later sitting", async ({ page, publish }) => {
  const lesson = publish(exerciseTag(varied) + exerciseTag(documented.bug));
  const lms = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
  const launch = async (cmi) => {
    await page.goto(publish(""));
    await page.addScriptTag({ content: lms });
    await page.evaluate(
      ([saved, src]) => {
        window.API = new window.Scorm12API({ logLevel: 5 });
        window.API.loadFromJSON({ cmi: saved });
        document.body.append(Object.assign(document.createElement("iframe"), { src, width: 1000, height: 1400 }));
      },
      [cmi, lesson],
    );
    return [0, 1].map((index) => driverIn(page, index, page.frameLocator("iframe")));
  };
  let [days, bug] = await launch({});
  await days.type(days.field("Your answer"), "77");
  await bug.element.evaluate((element) => element.check(2));
  await expect
    .poll(() => page.evaluate("[API.cmi.core.score.raw, API.cmi.core.lesson_status]"))
    .toEqual(["50", "completed"]);
  const prompt = await days.find(".prompt").textContent();

  [days, bug] = await launch({ suspend_data: await page.evaluate("API.cmi.suspend_data") });
  await expect(days.find(".prompt")).toHaveText(prompt);
  await expect(days.field("Your answer")).toHaveValue("77");
  await expect(bug.find(".verdict")).toHaveText("Correct.");
  [days, bug] = await launch({});
  await expect(days.field("Your answer")).toHaveValue("");
});

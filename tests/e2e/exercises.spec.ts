import { ruleWith } from "../../web/families/trees/rule.ts";
import { documented } from "../documented.ts";
import { driverIn, exerciseTag, expect, messageIn, test, varied } from "./harness.ts";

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
  const say = (key) => messageIn("ar", key);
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
  await expect(exercise.find("[role=alert]")).toContainText("these numbers earn no more points");
  await exercise.button("Show it anyway").click();
  const solution = await exercise.find(".solution input").inputValue();
  expect(await exercise.element.evaluate((element, answer) => element.check(answer), solution)).toMatchObject({
    verdict: "correct",
    message: "Correct. It earns no points, because the solution was shown.",
  });
  await expect(exercise.element).toContainText("0 of 1 point");
  await exercise.button("Start again").click();
  await expect(exercise.field("Your answer")).toHaveValue("");
  await expect(exercise.find(".solution input, .working")).toHaveCount(0);
  await expect(async () => {
    await exercise.button("Other numbers").click();
    await expect(exercise.find(".prompt")).not.toHaveText(prompt, { timeout: 500 });
  }).toPass();
});

test("a right answer moves nothing, and the working opens below at the first step that was asked", async ({
  page,
  publish,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(publish(exerciseTag({ ...documented.descend, skip: 1, count: 1 })));
  const exercise = driverIn(page);
  await exercise.button("Check").scrollIntoViewIfNeeded();
  const top = () => exercise.button("Check").evaluate((button) => button.getBoundingClientRect().top + scrollY);
  await expect(exercise.find(".bench")).toHaveAttribute("aria-busy", "false");
  const before = await top();
  await exercise.element.evaluate((element) => element.check([[0.88, 0.54]]));
  await expect(exercise.step).toContainText(/0\.88[\s\S]*0\.54/);
  await expect(exercise.find(".solution")).toContainText("The steps below");
  expect(Math.abs((await top()) - before)).toBeLessThan(10);
});

test("a verdict comes into sight when the field is at the screen's edge", async ({ page, publish }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(publish(exerciseTag(documented["light-parcel"])));
  const exercise = driverIn(page);
  await exercise.field("Your answer").fill("9");
  await exercise.field("Your answer").evaluate((field) => field.scrollIntoView({ block: "end" }));
  await page.keyboard.press("Enter");
  await expect(exercise.find(".verdict.incorrect")).toBeInViewport({ ratio: 0.9 });
});

test("the question shows its model and its hand-written rules, and no rows can be the answer", async ({
  page,
  publish,
}) => {
  const params = { rules: [ruleWith([["x", ">", 99]], false, "pass")], otherwise: "fail" };
  const table = {
    columns: ["x", "y"],
    rows: [
      [1, "fail"],
      [100, "pass"],
    ],
  };
  const experiment = { version: 1, table, target: "y", model: { name: "rules-classifier", params } };
  await page.goto(
    publish(
      exerciseTag({ ...documented.nearest, prompt: "Which are wrong?", ask: "/misclassified/train", experiment }),
    ),
  );
  const exercise = driverIn(page);
  await expect(exercise.element.getByRole("combobox", { name: "Model" })).toBeDisabled();
  await expect(exercise.find(".rules input").first()).toHaveValue("99");
  await exercise.element.getByLabel("No rows").check();
  await exercise.button("Check").click();
  await expect(exercise.find(".verdict")).toHaveText("Correct.");
});

test("a sum in an Arabic prompt reads from the left", async ({ page, publish }) => {
  await page.goto(publish(exerciseTag({ ...documented.why, prompt: { ar: "لماذا 3 - 5 = -2 هنا؟" } }, 'lang="ar"')));
  const lefts = await driverIn(page)
    .find(".prompt .authored")
    .evaluate((span) => {
      const text = [...span.childNodes].find(({ data }) => data?.includes("="));
      return ["3", "5", "=", "2"].map((sign) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(sign));
        range.setEnd(text, text.data.indexOf(sign) + 1);
        return range.getBoundingClientRect().left;
      });
    });
  expect(lefts).toEqual([...lefts].sort((a, b) => a - b));
});

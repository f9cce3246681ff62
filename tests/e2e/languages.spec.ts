import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Driver, delivery, driverIn, exerciseTag, expect, messageIn, tag, test } from "./harness.ts";

const packTag = (code, pack) => tag({ version: 1, ...pack }, `lang="${code}"`, "plainfit-language");
const question = {
  version: 1,
  id: "half",
  kind: "value",
  prompt: { en: "Half of 5?", tr: "5'in yarısı?" },
  answer: 2.5,
};

test("a prompt is shown in the page's language with no pack, and a pack that comes later words the rest", async ({
  page,
  publish,
}) => {
  await page.goto(publish(`<div lang="tr-TR">${exerciseTag(question)}</div>`));
  const exercise = driverIn(page);
  await expect(exercise.find(".prompt [lang=tr]")).toHaveText("5'in yarısı?");
  await expect(exercise.button("Check")).toBeVisible();
  const pack = packTag("tr", { decimalMark: ",", messages: { "exercise.check": "Kontrol et" } });
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), pack);
  await exercise.field(messageIn("en", "exercise.answer")).fill("2,5");
  await exercise.button("Kontrol et").click();
  await expect(exercise.find(".verdict")).toHaveClass(/ correct/);
  await expect(page.locator("plainfit-language")).toBeHidden();
});

test("a pack that cannot be read says why, and the widget works without it", async ({ page, publish }) => {
  await page.goto(publish(packTag("tr", { direction: "up" }) + tag(delivery, 'lang="tr"')));
  await expect(page.locator("plainfit-language .problem")).toContainText("direction");
  await expect(new Driver(page).answer).toContainText(/\d/);
});

test("a translator sees a message live, finds it again, and saves a pack that the builder uses", async ({
  page,
  context,
  origin,
}) => {
  const site = new Driver(page, page.locator("body"));
  await page.goto(`${origin}/dist/site/translate.html?lang=en`);
  await site.type(site.field(messageIn("en", "translate.code")), "tr");
  await page.getByRole("searchbox").fill("action.undo");
  await page.locator('[id="action.undo"]').pressSequentially("Geri al");
  await expect(new Driver(page).button("Geri al")).toBeVisible();

  const second = await context.newPage();
  await second.goto(page.url());
  await second.getByRole("searchbox").fill("exercise.check");
  await second.locator('[id="exercise.check"]').fill("Kontrol {et}");
  await expect(second.locator(".messages")).toContainText("has {et}");
  await second.locator('[id="exercise.check"]').fill("Kontrol et");
  await driverIn(page).element.scrollIntoViewIfNeeded();
  await expect(driverIn(page).button("Kontrol et")).toBeVisible();
  await second.close();

  await page.reload();
  expect(JSON.parse(await site.download("Save the pack"))).toEqual({
    version: 1,
    name: "Türkçe",
    direction: "ltr",
    digits: "latin",
    decimalMark: ",",
    messages: { "action.undo": "Geri al", "exercise.check": "Kontrol et" },
  });

  await page.goto(`${origin}/dist/site/index.html?lang=en&example=delivery`);
  await new Driver(page).settled();
  await site.button(messageIn("en", "builder.exercise")).click();
  await site.choose(messageIn("en", "builder.language"), "Türkçe");
  await page.getByLabel(messageIn("en", "builder.prompt")).fill("Kaç gün?");
  await page.getByLabel(messageIn("en", "builder.hints")).fill("Komşulara bak.");
  await page.reload();
  await expect(page.locator(".audit")).toHaveText(messageIn("en", "builder.sound"));
  const file = test.info().outputPath("page.html");
  writeFileSync(file, await site.download(messageIn("en", "builder.download")));
  await page.goto(pathToFileURL(file).href);
  await expect(driverIn(page).find(".prompt")).toHaveText("Kaç gün?");
  await expect(driverIn(page).button("Kontrol et")).toBeVisible();
  await expect(page.locator('[aria-busy="true"], .problem')).toHaveCount(0);
});

test("a CSV file that was saved under a pack is known for ours without it", async ({ page, publish, open }) => {
  const pack = packTag("tr", { messages: { "table.prediction": "tahmin", "role.train": "eğitim" } });
  await page.goto(publish(pack + tag({ ...delivery, split: { test: 0.2 } }, 'lang="tr"')));
  const turkish = new Driver(page);
  await turkish.settled();
  await turkish.button("Share and save").click();
  await turkish.settled();
  const buffer = await turkish.download(messageIn("en", "share.csv"));
  const widget = await open(delivery);
  await widget.pick({ name: "tablo.csv", mimeType: "text/csv", buffer });
  await widget.button("Use this table").click();
  expect([(await widget.result()).features.length, (await widget.experiment()).target]).toEqual([3, delivery.target]);
});

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { frameAddress } from "../../web/hosts/embedding.ts";
import { documented } from "../documented.ts";
import { moodleApi } from "../moodle.ts";
import { Driver, delivery, driverIn, exerciseTag, expect, tag, test, varied } from "./harness.ts";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const check = (driver, answer) => driver.element.evaluate((element, given) => element.check(given), answer);
const scoreOn = (page) => new Driver(page, page.locator("plainfit-score"));
const lesson = `${exerciseTag(documented.bug)}${exerciseTag(documented.output)}<plainfit-score></plainfit-score>`;

test("hand-ins are marked again on the teacher's page, and a damaged one is named", async ({
  page,
  publish,
  origin,
}) => {
  const own = exerciseTag(documented["light-parcel"]) + exerciseTag(documented.bug);
  await page.goto(publish(`${own}<plainfit-score></plainfit-score>`));
  await driverIn(page, 0).element.evaluate((element) => element.check("1.7"));
  await driverIn(page, 1).element.evaluate((element) => element.check(2));
  const score = new Driver(page, page.locator("plainfit-score"));
  await expect(score.element).toContainText("1 of 2 points");
  await score.field("Your name").fill("=1+1");
  const honest = String(await score.download("Download the file to hand in"));
  const forged = honest.replaceAll('"score":0', '"score":1').replace("=1+1", "<b>Learner 2");

  await page.goto(`${origin}/dist/site/teacher.html`);
  await page
    .getByLabel("The learners’ files")
    .setInputFiles([file("a.json", honest), file("cut.json", honest.slice(0, 90)), file("b.json", forged)]);
  await page.getByLabel("Your exercises").setInputFiles(file("lesson.html", own));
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
  const address = publish(exerciseTag(varied) + exerciseTag(documented.bug));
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
      [cmi, address],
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

test("while a class is being marked there is progress and no table, and the CSV explains each doubtful mark", async ({
  page,
  publish,
  origin,
}) => {
  await page.goto(publish(lesson));
  await check(driverIn(page, 1), "[1,2]");
  await scoreOn(page).field("Your name").fill("NAME");
  const handIn = String(await scoreOn(page).download("Download the file to hand in"));
  await page.goto(`${origin}/dist/site/teacher.html`);
  await page.getByLabel("Your exercises").setInputFiles(file("lesson.html", lesson.replace('"[1, 2]"', '"[2, 1]"')));
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () =>
      window.seen.add(
        ["progress", "table"]
          .filter((name) => document.querySelector(name === "table" ? name : "label progress"))
          .join(),
      );
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  const files = Array.from({ length: 121 }, (_, index) =>
    file(
      `${index}.json`,
      handIn.replace("NAME", `Learner ${index % 120}`).replace(/"savedAt":"\d+/, `"savedAt":"${2000 + index}`),
    ),
  );
  await page.getByLabel("The learners’ files").setInputFiles(files);
  await expect(page.locator("tbody td b")).toHaveText(Array(120).fill("1"));
  expect(await page.evaluate("[...seen].filter(Boolean)")).toEqual(["progress", "table"]);
  expect(String(await new Driver(page, page).download("Save the table (CSV)"))).toMatch(
    /Learner 0,"0.json, 120.json",1,0,1,,2120-[^,]*,"A copy\?.* output: answered version \w+, which is not loaded/,
  );
});

test("two tabs both save, and clearing the page clears both, with its widgets", async ({ context, page, publish }) => {
  await page.goto(publish(lesson + tag(delivery)));
  const other = await context.newPage();
  await other.goto(page.url());
  await check(driverIn(other, 1), "[1, 2]");
  await check(driverIn(page, 0), 2);
  const widget = new Driver(page);
  await widget.type(widget.cell(4, 3), "6");
  await expect(scoreOn(other).element).toContainText("2 of 2 points");
  await page.reload();
  await expect(scoreOn(page).element).toContainText("2 of 2 points");

  await scoreOn(page).button("Clear this page").click();
  await scoreOn(page).button("Remove it all").click();
  await expect(driverIn(other, 1).field("Your answer")).toHaveValue("");
  await other.close();
  await page.reload();
  await expect(scoreOn(page).element).toContainText("0 of 2 points");
  await expect(widget.cell(4, 3)).toHaveValue("3");
});

test("a point stays through a correction in an iframe, and the learner is told", async ({ page, origin }) => {
  const open = async (changes) => {
    await page.goto("about:blank");
    await page.goto(frameAddress(`${origin}/dist/site/embed.html`, { ...documented.output, ...changes }, "en"));
    return driverIn(page);
  };
  await check(await open({}), "[1, 2]");
  await expect((await open({ hints: ["Sort first."] })).find(".verdict")).toHaveText("Correct.");
  const { element } = await open({ answer: "[1]" });
  await expect(element).toContainText(
    "This question has changed since you answered it. The points that you earned stay.",
  );
  await expect(element).toContainText("1 of 1 point");
});

test.describe("in Moodle", () => {
  async function launch(page, publish, src, stored = {}) {
    await page.goto(publish(""));
    await page.evaluate(
      `window.server = { stored: ${JSON.stringify(stored)} }; window.API = (${moodleApi})(server); 0`,
    );
    await page.evaluate(
      (address) =>
        document.body.append(
          Object.assign(document.createElement("iframe"), { src: address, width: 1000, height: 900 }),
        ),
      src,
    );
    return page.frameLocator("iframe");
  }

  test("answers that are given offline are warned of beside the verdict, and sent afterwards", async ({
    context,
    page,
    publish,
  }) => {
    const exercise = driverIn(page, 0, await launch(page, publish, publish(lesson)));
    await expect.poll(() => page.evaluate("server.stored['cmi.core.lesson_status']")).toBe("incomplete");
    expect(await page.evaluate("server.stored['cmi.core.score.raw']")).toBeUndefined();
    await context.setOffline(true);
    await page.evaluate("server.isDown = true");
    await check(exercise, 2);
    await expect(exercise.find(".verdict + .banner")).toContainText("You are offline");
    await page.evaluate("server.isDown = false");
    await context.setOffline(false);
    await expect.poll(() => page.evaluate("server.stored['cmi.core.score.raw']")).toBe(50);
    await expect(exercise.find(".banner")).toHaveCount(0);
  });

  test("a package with no exercises is completed with no grade, and says where things are sent", async ({
    page,
    publish,
    origin,
  }) => {
    const folder = "build/pages/reading";
    rmSync(folder, { recursive: true, force: true });
    execFileSync(process.execPath, ["dist/cli.js", "new", folder]);
    for (const name of ["lesson.json", "en.json"]) rmSync(`${folder}/lessons/first/${name}`);
    writeFileSync(`${folder}/lessons/first/en.md`, "# To read\n\nOnly words.\n");
    execFileSync(process.execPath, ["dist/cli.js", "build", folder, "--out", `${folder}/out`, "--scorm"]);
    writeFileSync(
      `${folder}/index.html`,
      strFromU8(unzipSync(readFileSync(`${folder}/out/first.en.zip`))["index.html"]),
    );
    const frame = await launch(page, publish, `${origin}/${folder}/index.html`);
    await expect(frame.locator("footer")).toContainText("sent to the course system");
    await expect.poll(() => page.evaluate("server.stored['cmi.core.lesson_status']")).toBe("completed");
    expect(await page.evaluate("server.stored['cmi.core.score.raw']")).toBeUndefined();
  });
});

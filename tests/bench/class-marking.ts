import { strToU8, zipSync } from "fflate";
import { generatedClass } from "../generated-class.ts";

/** From choosing a zip of hand-ins to the class's table. */
export async function* classMarking(browser, origin) {
  for (const lessons of [["2-neighbours"], ["3-lines"], ["1-examples", "2-neighbours", "3-lines", "4-perceptron"]]) {
    const handIns = await generatedClass(300, lessons);
    const zip = zipSync(
      Object.fromEntries(handIns.map((handIn) => [`${handIn.number}.json`, strToU8(JSON.stringify(handIn))])),
    );
    const page = await browser.newPage();
    await page.goto(`${origin}/dist/site/course/teacher.html`);
    await page.locator('main[aria-busy="false"]').waitFor();
    const start = performance.now();
    await page
      .getByLabel("The learners’ files")
      .setInputFiles({ name: "all.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
    await page.locator("tbody tr").nth(299).waitFor({ timeout: 120_000 });
    const attempts = handIns.flatMap(({ exercises }) => exercises.flatMap(({ progress }) => progress.attempts)).length;
    yield [
      `300 hand-ins for ${lessons.join(", ")}, with ${attempts} attempts`,
      `${((performance.now() - start) / 1000).toFixed(1)} s`,
    ];
    await page.close();
  }
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installEnvironment } from "../../tools/toolchain.ts";
import { delivery, expect, messageIn, tag, test } from "./harness.ts";

const poppler = (program, ...args) =>
  execFileSync(join(installEnvironment("tools/toolchain/pdf.yml"), "bin", program), args, { maxBuffer: 2 ** 28 });

/** The PDF's text without spaces, and the share of its first page that is dark and that is coloured. */
async function printed(page) {
  const path = test.info().outputPath("page.pdf");
  await page.pdf({ path, format: "A4", printBackground: true });
  const image = poppler("pdftoppm", "-r", "40", "-l", "1", path);
  const pixels = image.subarray(image.indexOf("255\n") + 4);
  const shares = { dark: 0, coloured: 0 };
  for (let first = 0; first < pixels.length; first += 3) {
    const [least, most] = [Math.min, Math.max].map((end) => end(...pixels.subarray(first, first + 3)));
    if (most < 90) shares.dark += 3 / pixels.length;
    if (most - least > 25) shares.coloured += 3 / pixels.length;
  }
  return { text: String(poppler("pdftotext", "-raw", path, "-")).replace(/\s/g, ""), ...shares };
}

test.use({ colorScheme: "dark" });

test("a lesson that has just been opened prints with every question and option, and no buttons", async ({
  page,
  origin,
}) => {
  await page.goto(`${origin}/dist/site/course/en/2-neighbours.html`);
  await expect(page.locator("plainfit-exercise .answering").last()).toBeAttached();
  await expect(page.locator('.exercise[aria-busy="true"]')).toHaveCount(0);
  const { text, dark } = await printed(page);
  const exercises = Object.values(JSON.parse(readFileSync("course/lessons/2-neighbours/en.json", "utf8")));
  const wanted = exercises.flatMap(({ prompt, options = [], groups = [] }) => [
    prompt.split(/[{`]/)[0],
    ...options.map((option) => option.text),
    ...groups,
  ]);
  expect(wanted.filter((each) => !text.includes(each.replace(/\s/g, "")))).toEqual([]);
  for (const key of ["widget.loading", "exercise.check", "exercise.hint", "table.add-row"])
    expect(text).not.toContain(messageIn("en", key).replace(/\s/g, ""));
  expect(dark).toBeLessThan(0.05);
});

test("a dark widget prints light, with its regions and more rows than it shows", async ({ page, publish }) => {
  const rows = Array.from({ length: 45 }, (_, row) => [7000 + row, row % 7, row % 5, row % 3]);
  const table = { columns: delivery.table.columns, rows };
  await page.goto(publish(tag({ ...delivery, table, queries: [] }, 'theme="dark"')));
  await expect(page.locator('.bench[aria-busy="false"] .told li').first()).toBeAttached();
  const { text, dark, coloured } = await printed(page);
  expect(text).toContain("7044");
  expect(dark).toBeLessThan(0.05);
  expect(coloured).toBeGreaterThan(0.05);
  await expect(page.locator(".root")).toHaveClass(/dark/);
});

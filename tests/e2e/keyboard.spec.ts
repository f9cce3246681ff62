import { documented } from "../documented.ts";
import { delivery, driverIn, exerciseTag, expect, test } from "./harness.ts";

test("a table is one stop for Tab", async ({ page, open }) => {
  const widget = await open(delivery);
  await widget.settled();
  await widget.cell(0, 0).focus();
  await page.keyboard.press("Tab");
  await expect(widget.find("[data-spot]:focus")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(widget.cell(0, 0)).toBeFocused();
});

/** Presses each button in turn by key, and gives the names of those after which the focus has left the element. */
async function droppingFocus(page, { element, find }) {
  const dropped = [];
  const buttons = find("button:enabled:visible:not([data-spot])");
  for (let place = 0; place < (await buttons.count()); place++) {
    const name = await buttons.nth(place).evaluate((button) => button.ariaLabel ?? button.textContent.trim());
    if (/^(Open a table|Play|Share)/.test(name)) continue;
    await buttons.nth(place).press("Enter");
    await expect(find('[aria-busy="true"]')).toHaveCount(0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (!(await element.evaluate((own) => own.shadowRoot.activeElement !== null))) dropped.push(name);
  }
  return dropped;
}

for (const id of ["delivery", "hand-rules", "network-xor", "arch", "version-space"]) {
  test(`no button of the example ${id} drops the focus`, async ({ page, example }) => {
    expect(await droppingFocus(page, await example(id))).toEqual([]);
  });
}

test("no button of an exercise drops the focus", async ({ page, publish }) => {
  for (const exercise of Object.values(documented)) {
    await page.goto(publish(exerciseTag(exercise, 'save="off"')));
    await expect(driverIn(page).find('.exercise[aria-busy="false"]')).toBeVisible();
    expect(await droppingFocus(page, driverIn(page)), exercise.id).toEqual([]);
  }
});

import { Driver, delivery, driverIn, exerciseTag, expect, messageIn, tag, test, varied } from "./harness.ts";

const script = "../../dist/parts/base.js";

function partsAskedFor(page) {
  const names = [];
  page.on("request", (request) => names.push(...(/parts\/([\w-]+)\.js/.exec(request.url())?.slice(1) ?? [])));
  return names;
}

test("a page loads what it shows, and the rest when the learner asks for it", async ({ page, open }) => {
  const names = partsAskedFor(page);
  const widget = await open(delivery, 'lang="nl"', { script });
  await widget.settled();
  expect(names.splice(0).sort()).toEqual(["base", "engine", "family-neighbours", "language-nl"]);
  await widget.choose(messageIn("nl", "setting.model"), messageIn("nl", "model.tree-regressor"));
  await expect(widget.find(".drawing .node").first()).toHaveCSS("stroke-width", "1px");
  await widget.button(messageIn("nl", "share.title")).click();
  expect(String(await widget.download(messageIn("nl", "share.python")))).toContain("DecisionTreeRegressor");
  expect(names).toEqual(["family-trees", "export"]);
});

test("parts load from a folder, from another origin and under a strict policy", async ({ page, publish, origin }) => {
  const body = tag(delivery) + exerciseTag(varied);
  const policy = "default-src 'none'; img-src data:; script-src 'nonce-a' 'wasm-unsafe-eval'";
  const withNonce = publish(`<script nonce="a" src="${script}"></script>${body}`, { script: "data:," });
  const addresses = [
    publish(body, { script, scheme: "file" }),
    publish(body, { script: `${origin.replace("127.0.0.1", "localhost")}/dist/parts/base.js` }),
    `${withNonce}?content-security-policy=${encodeURIComponent(policy)}`,
  ];
  for (const address of addresses) {
    await page.goto(address);
    await expect(new Driver(page).answer).toContainText(/\d/);
    expect((await driverIn(page).element.evaluate((exercise) => exercise.check("abc"))).verdict).toBe("unreadable");
  }
});

for (const part of ["engine", "family-neighbours", "language-bg"]) {
  test(`a missing ${part} is named in the learner's language, and can be tried again`, async ({ page, open }) => {
    await page.route(new RegExp(part), (route) => route.abort());
    const widget = await open(delivery, 'lang="bg"', { script });
    await expect(widget.find(".problem")).toContainText(`parts/${part}.js`);
    await widget.button(messageIn("bg", "loading.retry")).click();
    await expect(widget.find(".problem")).toContainText(`parts/${part}.js`);
    await page.unrouteAll();
    await widget.button(messageIn("bg", "loading.retry")).click();
    await expect(widget.answer).toContainText(/\d/);
    await widget.settled();
    await expect(widget.find(".problem")).toHaveCount(0);
  });
}

test("a file that is opened with no connection is read once that is back", async ({ page, context, open }) => {
  const widget = await open(delivery, "", { script });
  await widget.settled();
  await context.setOffline(true);
  await widget.pick("tests/fixtures/tables/plain.csv");
  await expect(widget.find(".problem")).toContainText("parts/table-reader.js");
  await context.setOffline(false);
  await expect(page.getByRole("button", { name: messageIn("en", "import.use") })).toBeVisible();
});

test("a part of another release is not run, and reloading keeps the work", async ({ page, open }) => {
  const widget = await open(delivery, "", { script });
  await widget.settled();
  await page.route(/family-trees/, async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: text.replace(/\["\w{8}"\]\?\?=/g, '["other"]??=') });
  });
  await widget.choose("Model", messageIn("en", "model.tree-regressor"));
  await expect(widget.find(".problem")).toContainText("has been updated");
  await page.unrouteAll();
  await widget.button("Reload the page").click();
  await expect(widget.find(".drawing .node").first()).toBeVisible();
});

test("the whole script asks for no part", async ({ page, open }) => {
  const names = partsAskedFor(page);
  const widget = await open(delivery, 'lang="fa"');
  await widget.choose(messageIn("fa", "setting.model"), messageIn("fa", "model.mlp-regressor"));
  await expect(widget.find(".network")).toHaveCSS("position", "relative");
  expect(names).toEqual([]);
});

test("a script right after the tags can set the experiment and have an answer marked", async ({ page, publish }) => {
  const early = `<script>
    const widget = document.querySelector("plainfit-widget");
    widget.experiment = { ...widget.experiment, queries: [[1, 2, 3]] };
    window.marked = document.querySelector("plainfit-exercise").check("2");
  </script>`;
  const sum = { version: 1, id: "sum", kind: "value", prompt: "1 + 1?", answer: 2 };
  await page.goto(publish(tag(delivery) + exerciseTag(sum) + early, { script }));
  expect((await page.evaluate(() => window.marked)).verdict).toBe("correct");
  expect((await new Driver(page).experiment()).queries).toEqual([[1, 2, 3]]);
});

test("an author's table stays readable while its reader is missing", async ({ page, publish }) => {
  await page.route(/table-reader/, (route) => route.abort());
  await page.goto(
    publish("<plainfit-widget><table><tr><th>x<th>y<tr><td>1<td>2</table></plainfit-widget>", { script }),
  );
  await expect(page.locator(".problem")).toContainText("table-reader");
  await expect(page.getByRole("cell", { name: "2" })).toBeVisible();
});

test("a browser that is too old keeps the lesson's text, and is told why in its language", async ({ page, origin }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${origin}/dist/site/course/nl/2-neighbours.html`);
  await expect(page.locator("plainfit-exercise").first()).toContainText(messageIn("nl", "problem.browser-too-old"), {
    useInnerText: true,
  });
  await expect(page.locator("h1")).toBeVisible();
  await expect(page.locator(".root")).toHaveCount(0);
});

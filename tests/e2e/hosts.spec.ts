import { Driver, delivery, expect, tag, test } from "./harness.ts";

const policy = (sources) =>
  `?content-security-policy=${encodeURIComponent(`default-src 'self' ${sources}; img-src data:`)}`;

const hosts = {
  "plain HTTP": { address: (publish) => publish(tag(delivery)) },
  "a file": { address: (publish) => publish(tag(delivery), { scheme: "file" }) },
  "a wrong type and charset": {
    address: (publish) =>
      publish(tag(delivery), {
        script: "../../dist/plainfit.js?content-type=text/plain",
        head: '<meta charset="windows-1251">',
        scheme: "http",
      }),
  },
  "another origin": {
    address: (publish, origin) =>
      publish(tag(delivery), { script: `${origin.replace("127.0.0.1", "localhost")}/dist/plainfit.js` }),
  },
  "a policy that forbids workers and style tags": {
    address: (publish) => publish(tag(delivery)) + policy("'wasm-unsafe-eval'"),
    workers: 0,
  },
};

for (const [name, { address, workers = 1 }] of Object.entries(hosts)) {
  test(`it trains on ${name}, asking for nothing but the script`, async ({ page, publish, origin }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(address(publish, origin));
    const widget = new Driver(page);
    await expect(widget.step).toContainText("(3 + 3 + 2) / 3 = 2.7");
    await expect(widget.find(".root")).toHaveCSS("padding-top", "12px");
    expect(asked.filter((url) => !/^(blob|data):/.test(url))).toHaveLength(2);
    await expect.poll(() => page.workers().length).toBe(workers);
  });
}

test("it trains in a sandboxed frame", async ({ page, publish }) => {
  await page.goto(
    publish(`<iframe sandbox="allow-scripts" width="900" height="900" src="${publish(tag(delivery))}"></iframe>`),
  );
  await expect(new Driver(page, page.frameLocator("iframe").locator("plainfit-widget")).answer).toHaveText("2.7");
});

test("where Wasm is forbidden it names the missing source", async ({ page, publish }) => {
  await page.goto(publish(tag(delivery)) + policy(""));
  await expect(new Driver(page).find(".problem")).toContainText("'wasm-unsafe-eval'");
});

// Debian's Firefox and WebKit, which Playwright cannot drive, behind the few calls that the flows need.
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../../tools/toolchain.ts";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1200, height: 1000 },
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (work, argument) => page.evaluate(work, argument),
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await findFreePort("127.0.0.1");
  const server = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1300x1100x24", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    { detached: true, stdio: "ignore" },
  );
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);
  const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
  const at = ([x, y]) => ({ x: Math.round(x), y: Math.round(y) });
  return {
    open: (page) => driver.get(page),
    evaluate: (work, argument) => driver.executeScript(work, argument),
    enter: (text) => driver.actions().sendKeys(text, Key.ENTER).perform(),
    drag: (from, to) => driver.actions().move(at(from)).press().move(at(to)).release().perform(),
    close: () => driver.quit().finally(() => process.kill(-server.pid)),
  };
}

export const drivers = { firefox, webkit };

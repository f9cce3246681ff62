import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium } from "./tools/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  outputDir: "build/e2e",
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1200, height: 1100 },
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});

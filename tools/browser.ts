import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { run, TaskFailure, toErrors } from "./shell.ts";
import { findProgram } from "./toolchain.ts";

export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export function findChromium(): string | undefined {
  const downloaded = chromium.executablePath();
  return (
    process.env.PLAINFIT_CHROMIUM ??
    findProgram("chromium", "google-chrome") ??
    (existsSync(downloaded) ? downloaded : undefined)
  );
}

export const canUseApt = (): boolean => process.getuid?.() === 0 && findProgram("apt-get") !== undefined;

export function installWithApt(...packages: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env, toErrors);
  run("apt-get", ["install", "-y", "-qq", ...packages], env, toErrors);
}

export function ensureChromium(): void {
  if (findChromium()) return;
  if (canUseApt()) installWithApt("chromium");
  else run("playwright", ["install", "chromium"]);
}

/** Firefox, and WebKit's driver with a display for it to draw on. */
export function ensureOtherBrowsers(): void {
  if (findProgram("firefox-esr", "firefox") && findProgram("WebKitWebDriver") && findProgram("xvfb-run")) return;
  if (!canUseApt())
    throw new TaskFailure(
      "Install Firefox, WebKitWebDriver and xvfb-run (Debian: firefox-esr webkit2gtk-driver xvfb xauth).",
    );
  installWithApt("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth");
}

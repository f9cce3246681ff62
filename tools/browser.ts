import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { run } from "./shell.ts";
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
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-y", "-qq", ...packages], env);
}

export function ensureChromium(): void {
  if (findChromium()) return;
  if (canUseApt()) installWithApt("chromium");
  else run("playwright", ["install", "chromium"]);
}

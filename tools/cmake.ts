import { existsSync } from "node:fs";
import { run, toErrors } from "./shell.ts";
import { toolchain } from "./toolchain.ts";

function buildPreset(preset: string, launcher: readonly string[]): void {
  const env = toolchain();
  if (!existsSync(`build/${preset}/build.ninja`)) {
    const [command = "", ...args] = [...launcher, "cmake", "--preset", preset];
    run(command, args, env, toErrors);
  }
  run("cmake", ["--build", `build/${preset}`], env, toErrors);
}

export const buildWasm = (): void => buildPreset("wasm", ["emcmake"]);
export const buildNative = (): void => buildPreset("native", []);
export const buildFuzzer = (): void => buildPreset("fuzz", []);

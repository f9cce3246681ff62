import { existsSync } from "node:fs";
import { run } from "./shell.ts";
import { toolchain } from "./toolchain.ts";

function buildPreset(preset: string, launcher: readonly string[]): void {
  const env = toolchain();
  if (!existsSync(`build/${preset}/build.ninja`)) {
    const [command = "", ...args] = [...launcher, "cmake", "--preset", preset];
    run(command, args, env);
  }
  run("cmake", ["--build", `build/${preset}`], env);
}

export const buildWasm = (): void => buildPreset("wasm", ["emcmake"]);
export const buildNative = (): void => buildPreset("native", []);

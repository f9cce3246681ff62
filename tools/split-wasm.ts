import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolchain } from "./toolchain.ts";

// Moves the functions of deep learning out of the engine. The two modules share their memory and their table of functions.

const folder = "build/wasm/wasm";
const [whole, main, deep, list] = ["engine.wasm", "main.wasm", "deep.wasm", "deep-functions.txt"].map((name) =>
  join(folder, name),
) as [string, string, string, string];

const features = [
  "simd",
  "exception-handling",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
].map((name) => `--enable-${name}`);

function binaryen(tool: string, args: string[]): string {
  const env = toolchain();
  const program = env.EM_BINARYEN_ROOT ? join(env.EM_BINARYEN_ROOT, "bin", tool) : tool;
  return execFileSync(program, [...features, ...args], { env, encoding: "utf8", maxBuffer: 2 ** 26 });
}

function split(): void {
  const names = binaryen("wasm-opt", [whole, "--quiet", "--print-function-map"])
    .split("\n")
    .map((line) => line.replace(/^\d+:/, ""));
  writeFileSync(list, names.filter((name) => name.includes("plainfit::deep::")).join("\n"));
  binaryen("wasm-split", [whole, `--split-funcs=@${list}`, "-o1", main, "-o2", deep]);
  for (const file of [main, deep]) binaryen("wasm-opt", [file, "-Oz", "--low-memory-unused", "-o", file]);
}

export function splitWasm(): { main: Buffer; deep: Buffer } {
  if (!existsSync(deep) || statSync(deep).mtimeMs < statSync(whole).mtimeMs) split();
  return { main: readFileSync(main), deep: readFileSync(deep) };
}

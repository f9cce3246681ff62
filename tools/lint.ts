import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildNative } from "./cmake.ts";
import { run } from "./shell.ts";
import { toolchain } from "./toolchain.ts";

function cppFiles(): string[] {
  const listed = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.h"], {
    encoding: "utf8",
  });
  return listed.split("\n").filter(existsSync);
}

export function format(): void {
  run("clang-format", ["-i", ...cppFiles()], toolchain());
  run("biome", ["check", "--write", "--max-diagnostics=60"]);
}

/** Needs a build, since the sources import generated modules. */
export function lint(): void {
  run("biome", ["ci", "--error-on-warnings"]);
  run("tsc", []);
  const env = toolchain();
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], env);
  buildNative();
  const jobs = String(availableParallelism());
  run("run-clang-tidy", ["-quiet", "-j", jobs, "-p", "build/native"], env);
  const wasmFlags = execFileSync("em++", ["--cflags"], { env, encoding: "utf8" }).trim().split(/\s+/);
  run(
    "clang-tidy",
    ["--quiet", "tests/fuzz/document_fuzzer.cpp", "docs/example/example.cpp", "--", "-std=c++20", "-Icore"],
    env,
  );
  run(
    "clang-tidy",
    ["--quiet", ...cppFiles().filter((file) => file.startsWith("wasm/")), "--", ...wasmFlags, "-std=c++20", "-Icore"],
    env,
  );
}

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { run, TaskFailure, toErrors } from "./shell.ts";

const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "plainfit");

export function findProgram(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

function findManager(): string {
  const manager = findProgram("micromamba", "mamba", "conda");
  if (!manager) throw new TaskFailure("Install micromamba (or mamba or conda): Plainfit gets its compilers with it.");
  return manager;
}

/** Installs a conda environment once. The folder is named after the file's content, so all clones share it. */
export function installEnvironment(file: string): string {
  const prefix = join(cacheFolder, createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 12));
  const finished = join(prefix, ".installed");
  if (existsSync(finished)) return prefix;
  const manager = findManager();
  console.error(`Installing ${file} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(manager, ["env", "create", "--yes", "--quiet", "--prefix", prefix, "--file", file], process.env, toErrors);
  writeFileSync(finished, "");
  return prefix;
}

/** The environment in which CMake, the compilers and the C++ linters run. */
export function toolchain(): NodeJS.ProcessEnv {
  if (process.env.PLAINFIT_TOOLCHAIN === "system") return process.env;
  const prefix = installEnvironment("tools/toolchain/environment.yml");
  return {
    ...process.env,
    PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: prefix,
    EM_BINARYEN_ROOT: installEnvironment("tools/toolchain/binaryen.yml"),
  };
}

/** A Python with scikit-learn, which has the digits and which the tests compare with. */
export const python = (): string =>
  process.env.PLAINFIT_TOOLCHAIN === "system"
    ? "python3"
    : join(installEnvironment("tools/toolchain/python.yml"), "bin", "python");

/** A command line that runs with an environment activated, which some programs need. */
export const inEnvironment = (file: string, command: string[]): string[] => [
  findManager(),
  "run",
  "--prefix",
  installEnvironment(file),
  ...command,
];

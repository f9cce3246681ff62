import { spawnSync } from "node:child_process";

/** A failure that its message explains in full, so no stack trace is printed. */
export class TaskFailure extends Error {}

export function run(command: string, args: readonly string[], env: NodeJS.ProcessEnv = process.env): void {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", env });
  if (status !== 0) throw new TaskFailure(`${command} ${args[0] ?? ""} failed: ${error?.message ?? `exit ${status}`}`);
}

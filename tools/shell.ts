import { type StdioOptions, spawnSync } from "node:child_process";

/** A failure that its message explains in full, so no stack trace is printed. */
export class TaskFailure extends Error {}

/** For a build's own chatter, which must stay out of output such as the benchmark's JSON. */
export const toErrors: StdioOptions = ["inherit", 2, 2];

export function run(
  command: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = process.env,
  stdio: StdioOptions = "inherit",
): void {
  const { status, error } = spawnSync(command, args, { stdio, env });
  if (status !== 0) throw new TaskFailure(`${command} ${args[0] ?? ""} failed: ${error?.message ?? `exit ${status}`}`);
}

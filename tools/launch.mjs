// The one script that runs before anything is installed: it installs the npm packages, then starts a task.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["inherit", 2, 2] });
}

const { register } = await import("tsx/esm/api");
register();
await import("./tasks.ts");

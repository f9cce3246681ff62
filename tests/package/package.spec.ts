// Installs Plainfit as others would, in empty folders outside the checkout. Run it with `npm run test:package`.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { toolchain } from "../../tools/toolchain.ts";
import { Driver, delivery, expect, tag, test } from "../e2e/harness.ts";

test.describe.configure({ timeout: 900_000 });

const emptyFolder = () => mkdtempSync(join(tmpdir(), "plainfit-"));
const runIn = (cwd, [program, ...args], env = process.env) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8" });

const sources = {
  "the tarball"(folder) {
    runIn(".", ["npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder]);
    return [join(folder, `plainfit-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`)];
  },
  "the last commit, by git": () => [`git+${pathToFileURL(resolve("."))}`],
};

for (const [name, source] of Object.entries(sources)) {
  test(`from ${name}, the command, the module, its types and the script work`, async ({ page }) => {
    const folder = emptyFolder();
    const write = (file, text) => writeFileSync(join(folder, file), text);
    const plainfit = (...args) => runIn(folder, ["npx", "--no", "plainfit", ...args]);
    write("package.json", '{"type": "module"}');
    runIn(folder, ["npm", "install", "--no-audit", "--no-fund", ...source(folder)]);

    write("delivery.json", JSON.stringify(delivery));
    expect(JSON.parse(plainfit("run", "delivery.json")).predictions[0]).toBeCloseTo(8 / 3);
    plainfit("new", "course");
    plainfit("build", "course", "--out", "site");
    expect(existsSync(join(folder, "site/en/first.html"))).toBe(true);

    write(
      "use.ts",
      `import { run } from "plainfit";\nconsole.log((await run(${JSON.stringify(delivery)})).neighbours?.join());`,
    );
    runIn(folder, [resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.ts"]);
    expect(runIn(folder, ["node", "use.js"])).toBe("4,7,3\n");

    write("page.html", `<!doctype html><script src="node_modules/plainfit/dist/plainfit.js"></script>${tag(delivery)}`);
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
    await expect(new Driver(page).answer).toHaveText("2.7");
  });
}

test("the installed C++ library builds the example", () => {
  const [prefix, example] = [emptyFolder(), emptyFolder()];
  const cmake = (...args) => runIn(".", ["cmake", ...args], toolchain());
  cmake("-S", ".", "-B", "build/library", "-G", "Ninja");
  cmake("--build", "build/library");
  cmake("--install", "build/library", "--prefix", prefix);
  cmake("-S", "docs/example", "-B", example, "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake("--build", example);
  expect(JSON.parse(runIn(example, ["./example"])).reply.result.predictions[0]).toBeCloseTo(20);
});

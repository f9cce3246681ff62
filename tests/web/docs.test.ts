import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { reference } from "../../tools/reference.ts";
import { examples } from "../../web/families/gallery.ts";
import { run } from "../../web/library/index.ts";
import { sourceFiles } from "./helpers.ts";

const pages = ["README.md", "CHANGELOG.md", ...sourceFiles("docs", /\.md$/)];

test("the reference of the models is up to date (npm run reference)", () => {
  const unpadded = (markdown) => markdown.replace(/\s|-{3,}/g, "");
  expect(unpadded(readFileSync("docs/models.md", "utf8"))).toBe(unpadded(reference()));
});

test.each(pages)("every link in %s leads somewhere", (page) => {
  for (const [, file, anchor] of readFileSync(page, "utf8")
    .replace(/`[^`\n]+`/g, "")
    .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
    const path = file ? join(dirname(page), file) : page;
    expect(existsSync(path), path).toBe(true);
    if (anchor)
      expect(readFileSync(path, "utf8")).toMatch(
        new RegExp(`^#+ ${[...anchor].join("\\.?").replaceAll("-", ".")}$`, "im"),
      );
  }
});

test("the manual names every example of the gallery, and no other", () => {
  const [table] = /\| In the gallery.*?(\n\n|$)/s.exec(readFileSync("docs/courses.md", "utf8"));
  expect([...table.matchAll(/`([^`]+)`/g)].map(([, name]) => name).sort()).toEqual(examples.map(({ id }) => id).sort());
});

test("the README's experiment gives the answer that it promises", async () => {
  const [, text] = /application\/json">([^<]*)</.exec(readFileSync("README.md", "utf8"));
  expect((await run(JSON.parse(text))).predictions).toEqual([52]);
});

test.each([
  ["core", /#include "(.*)"/g, (_file, used) => join("core", used)],
  ["web", /(?:from |import |import\()"(\.[^"]*)"/g, (file, used) => join(dirname(file), used)],
])("in %s/ a folder uses only those that the architecture lists before it", (root, use, resolve) => {
  const [table] = new RegExp(`\\| \`${root}/\`.*?\\n\\n`, "s").exec(readFileSync("docs/architecture.md", "utf8"));
  const order = [...table.matchAll(/^\|[^|]*/gm)].flatMap(([cell]) => cell.match(/(?<=`)[\w.]+(?=`)/g) ?? []);
  const rank = (path) => order.indexOf(path.split("/")[1]);
  const uses = sourceFiles(root, /\.(ts|h|cpp)$/).flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(use)].map(([, used]) => [file, resolve(file, used)]),
  );
  expect(uses.length).toBeGreaterThan(100);
  expect(uses.filter(([file, used]) => rank(used) < 0 || rank(used) > rank(file))).toEqual([]);
});

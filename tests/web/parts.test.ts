import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { expect, test } from "vitest";
import { hashOf } from "../../web/course/linked-files.ts";
import { partsUsed } from "../../web/hosts/parts-used.ts";
import { gzipped, lessonSize } from "../lesson-size.ts";
import { plainfit, scratchFile, sourceFiles } from "./helpers.ts";

const { lessons, languages } = JSON.parse(readFileSync("course/course.json", "utf8"));

test("no lesson fetches more than 300 kB before its first plot, or the engine more than 350 kB after it", () => {
  const sizes = languages.flatMap((language) => lessons.map((lesson) => lessonSize(language, lesson)));
  expect(Math.min(...sizes)).toBeGreaterThan(100_000);
  expect(Math.max(...sizes)).toBeLessThan(300_000);
  expect(gzipped("dist/parts/engine.js")).toBeLessThan(350_000);
});

test("the editor and Python come to at most 700 kB, and plainfit.js has neither", () => {
  expect(gzipped("dist/parts/editor.js") + gzipped("dist/parts/python.js")).toBeLessThanOrEqual(700_000);
  expect(readFileSync("dist/plainfit.js", "utf8").match(/\["(editor|python|tex)"\]=/g)).toEqual(['["tex"]=']);
});

test("every part can be read as a script", () => {
  for (const file of sourceFiles("dist/parts", /\.js$/))
    expect(() => new Script(readFileSync(file, "utf8")), file).not.toThrow();
});

test("every part is ASCII", () => {
  expect(sourceFiles("dist/parts", /\.js$/).filter((file) => readFileSync(file).some((byte) => byte > 127))).toEqual(
    [],
  );
});

test("a page carries what its learner can reach, and no more", () => {
  const tree = { model: { name: "tree-classifier" } };
  const least = ["language-nl", "family-trees", "engine"];
  expect(partsUsed([{ kind: "value", experiment: tree }], "nl-BE")).toEqual(least);
  expect(partsUsed([{ ...tree, widget: { lock: "model table", hide: "toolbar checks" } }], "nl")).toEqual(least);
  const inParts = { kind: "parts", prompt: "$x$", parts: [{ kind: "program", language: ["python", "javascript"] }] };
  const shipped = sourceFiles("dist/parts", /^(?!base|language|licences)/).map(
    (file) => /[\w-]+(?=\.js)/.exec(file)[0],
  );
  expect(partsUsed([tree, inParts], "tr").sort()).toEqual([...shipped, "language-en"].sort());
});

test("a build of one language renews the parts that another's pages use", () => {
  const out = dirname(scratchFile("note.txt", ""));
  plainfit("build", "course", "--out", out, "--languages", "nl");
  // As an earlier release would have left it.
  const [part, listFile] = ["parts/language-nl.js", ".plainfit-files.json"].map((name) => join(out, name));
  const list = JSON.parse(readFileSync(listFile, "utf8"));
  list.files["parts/language-nl.js"].hash = hashOf("old");
  writeFileSync(part, "old");
  writeFileSync(listFile, JSON.stringify(list));
  expect(plainfit("build", "course", "--out", out, "--languages", "bg").status).toBe(0);
  expect(readFileSync(part).equals(readFileSync("dist/parts/language-nl.js"))).toBe(true);
});

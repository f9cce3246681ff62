import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { partsUsed } from "../../web/hosts/parts-used.ts";
import { gzipped, lessonSize } from "../lesson-size.ts";
import { sourceFiles } from "./helpers.ts";

const { lessons, languages } = JSON.parse(readFileSync("course/course.json", "utf8"));

test("no lesson fetches more than 450 kB before its first plot is whole", () => {
  const sizes = languages.flatMap((language) =>
    lessons.map((lesson) => lessonSize(language, lesson) + gzipped("dist/parts/engine.js")),
  );
  expect(Math.min(...sizes)).toBeGreaterThan(200_000);
  expect(Math.max(...sizes)).toBeLessThan(450_000);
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
  expect(partsUsed([{ ...tree, widget: { lock: "model table", hide: "toolbar" } }], "nl")).toEqual(least);
  const shipped = sourceFiles("dist/parts", /^(?!base|language)/).map((file) => /[\w-]+(?=\.js)/.exec(file)[0]);
  expect(partsUsed([tree], "tr").sort()).toEqual([...shipped, "language-en"].sort());
});

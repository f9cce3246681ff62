// Our Python against the real one.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runProgram } from "#runner";
import { python } from "../../tools/toolchain.ts";
import { seeded, sourceFiles } from "./helpers.ts";

const programsIn = (file) =>
  readFileSync(`tests/fixtures/${file}`, "utf8")
    .split(/^#### /m)
    .slice(1)
    .map((text) => /(.*)\n([\s\S]*)/.exec(text).slice(1));

async function both(source) {
  const { stdout, stderr } = spawnSync(python(), ["-X", "utf8", "-"], { input: source, encoding: "utf8" });
  const line = [...stderr.matchAll(/File "<stdin>", line (\d+)/g)].at(-1)?.[1];
  const type = /(\w+)(?::.*)?$/.exec(stderr.trim().split("\n").at(-1).split(": ")[0])?.[1];
  const { printed, failure } = await runProgram({ language: "python", source });
  return [
    { printed, type: failure?.type, line: failure?.line },
    { printed: stdout, type, line: line && Number(line) },
  ];
}

test("of 100 learners' programs, all but the two that the manual tells of end as in CPython", async () => {
  const programs = programsIn("learner-programs.txt");
  const differing = [];
  for (const [name, source] of programs) {
    const [ours, theirs] = await both(source);
    if (JSON.stringify(ours) !== JSON.stringify(theirs)) differing.push(name);
  }
  expect(programs).toHaveLength(100);
  expect(differing).toEqual(["log-loss-of-zero", "ngram-unicode-characters"]);
}, 120_000);

const listings = sourceFiles("course", /\.py$/).map((file) => [file, readFileSync(file, "utf8")]);

test.each([...listings, ...programsIn("python-corners.txt")])("%s ends as in CPython", async (_, source) => {
  const [ours, theirs] = await both(source);
  expect(ours).toEqual(theirs);
});

test("floats are formatted as in CPython", async () => {
  const value = fc.oneof(
    fc.double({ min: -1e20, max: 1e20, noNaN: true }),
    fc.integer({ min: -999, max: 999 }).map((whole) => whole / 8),
  );
  const choice = (options) => fc.constantFrom(...options.split("|"));
  const format = fc.tuple(
    choice("|<|*^|>|="),
    choice("|+| "),
    choice("|9|012"),
    choice("|.0|.1|.3|.12"),
    choice("|f|e|g|%|E"),
  );
  const lines = fc
    .sample(fc.tuple(value, format), { ...seeded, numRuns: 300 })
    .map(([number, parts]) => `print(format(float("${number}"), "${parts.join("")}"))`);
  const [ours, theirs] = await both(lines.join("\n"));
  expect(ours.printed.split("\n")).toEqual(theirs.printed.split("\n"));
});

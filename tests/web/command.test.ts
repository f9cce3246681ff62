import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture, plainfit, scratchFile } from "./helpers.ts";

const delivery = fixture("cases/knn-delivery.json").experiment;
const run = (experiment, ...options) =>
  plainfit("run", scratchFile("experiment.json", JSON.stringify(experiment)), ...options);

test("run prints the result, and with --steps the narration in the chosen language", () => {
  const { status, json } = run(delivery, "--steps", "--lang", "nl");
  expect(status).toBe(0);
  expect(json.neighbours[0]).toEqual([4, 7, 3]);
  expect(json.steps.find(({ code }) => code === "step.knn.mean").text).toContain("(3 + 3 + 2) / 3 = 2,7");
});

test("a fault exits with 1 and names its cause and place on both streams", () => {
  const rows = delivery.table.rows.with(1, [40, "heavy", 35, 2]);
  const { status, json, stderr } = run({ ...delivery, table: { ...delivery.table, rows } });
  expect(status).toBe(1);
  expect(json.problems[0]).toMatchObject({ code: "problem.text-in-number-column", column: "kg" });
  expect(stderr).toContain("Row 2, column kg: “heavy” is not a number");
});

test("broken JSON is reported by line, and a byte order mark is no fault", () => {
  expect(plainfit("run", scratchFile("a.json", '{\n"version": 1\n"table": {}}')).json.problems[0].line).toBe(3);
  expect(plainfit("run", scratchFile("b.json", `\ufeff${JSON.stringify(delivery)}`)).status).toBe(0);
});

test("a missing file, an unknown option and an unknown language are refused", () => {
  expect(plainfit("run", "no-such-file.json").json.problems[0].code).toBe("problem.cannot-read-file");
  expect(run(delivery, "--stepz").json.problems[0].message).toContain("--stepz");
  expect(run(delivery, "--lang", "xx").status).toBe(1);
});

test("--help names the commands", () => {
  expect(plainfit("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("plainfit run EXPERIMENT") });
});

test("the script for pages is ASCII, so that it survives any charset", () => {
  expect(readFileSync("dist/plainfit.js").findIndex((byte) => byte > 127)).toBe(-1);
});

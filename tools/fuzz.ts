import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildFuzzer } from "./cmake.ts";

import { run } from "./shell.ts";

const corpus = "build/fuzz/corpus";

/** The reference cases, one example of each model and the documented exercises, as requests to the core. */
function writeSeeds(): void {
  const read = (path: string) => JSON.parse(readFileSync(`tests/fixtures/${path}`, "utf8"));
  const experiments = [
    ...readdirSync("tests/fixtures/cases").map((file) => read(`cases/${file}`).experiment),
    ...Object.values(read("samples.json")),
  ];
  const examples = readFileSync("docs/exercises.md", "utf8").matchAll(/(?<=^```plainfit\n)[^`]*(?=^```)/gm);
  const exercises = [...examples].map(([text]) => JSON.parse(text));
  const requests = [
    ...experiments.map((experiment) => ({ ask: "load", experiment })),
    ...exercises.map((exercise) => ({ ask: "mark", exercise, seed: 1, answer: 1 })),
  ].map((request) => JSON.stringify(request));
  mkdirSync(corpus, { recursive: true });
  for (const [number, request] of requests.entries()) writeFileSync(`${corpus}/seed-${number}`, request);
}

/** Options go to libFuzzer. What it finds is written to build/fuzz. */
export function fuzz(options: string[]): void {
  buildFuzzer();
  writeSeeds();
  const defaults = ["-max_total_time=120", "-max_len=4000", "-timeout=20", "-artifact_prefix=build/fuzz/"];
  run("build/fuzz/tests/fuzz/document-fuzzer", [...defaults, ...options, corpus]);
}

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { python } from "../../tools/toolchain.ts";
import { connectHere } from "../../web/engine/connect-here.ts";
import { Engine } from "../../web/engine/engine.ts";
import { Session } from "../../web/engine/session.ts";
import { kindOf } from "../../web/exercises/exercise.ts";
import { rightDraftsOf } from "../../web/exercises/kind.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";

export const engine = new Engine(connectHere);
export const seeded = { seed: 20261231, numRuns: 300 };

export const fixture = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}`, "utf8"));

export const sourceFiles = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => join(folder, file));

/** A trained session of the release Wasm. */
export async function train(document) {
  const { tidied: experiment } = openExperiment(document);
  const session = new Session(engine);
  const { overview } = await session.load(experiment);
  await session.ask("train", {});
  const { result, snapshot } = await session.ask("scene", {});
  return { session, experiment, overview, result, snapshot };
}

/** The steps of learning and of each query. */
export async function allSteps({ session, experiment, overview }, memory = 400) {
  const whole = { level: "detail", memory };
  const asked = [];
  asked.push(
    await session.ask("scene", { at: { ...whole, step: memory } }),
    await session.ask("scene", { at: { level: "epoch", memory: 5 } }),
  );
  if (overview.predicts) {
    for (const query of (experiment.queries ?? []).keys())
      asked.push(await session.ask("explain", { query, upTo: whole }));
    asked.push(await session.ask("explain", { row: 0, upTo: whole }));
  }
  return asked.flatMap(({ story }) => story.steps);
}

/** Where `got` differs from `want`, which may name only some keys. Empty if nowhere. */
export function differences(want, got, tolerance, path = "") {
  const unless = (holds) => (holds ? [] : [`${path} is ${JSON.stringify(got)}, not ${JSON.stringify(want)}`]);
  const sorted = (list) => String(list?.map((item) => JSON.stringify(item)).sort());
  if (typeof want === "number")
    return unless(typeof got === "number" && Math.abs(got - want) <= tolerance * Math.max(1, Math.abs(want)));
  if (want === null || typeof want !== "object") return unless(got === want);
  if ("$atLeast" in want) return unless(got >= want.$atLeast);
  if ("$nonEmpty" in want) return unless(got?.length > 0);
  if ("$anyOrder" in want) return unless(sorted(got) === sorted(want.$anyOrder));
  if (Array.isArray(want) && got?.length !== want.length) return unless(false);
  return Object.keys(want).flatMap((key) => differences(want[key], got?.[key], tolerance, `${path}/${key}`));
}

/** Runs Python scripts in one process, since loading scikit-learn takes seconds, and gives the value of `last` after each. */
export function runPython(scripts, last) {
  const runner = `import contextlib, io, json, sys
answers = []
for script in json.load(open(sys.argv[1], encoding="utf-8")):
    names = {"__name__": "script"}
    try:
        with contextlib.redirect_stdout(io.StringIO()) as names["printed"]:
            exec(script, names)
        answers.append(eval(sys.argv[2], names))
    except Exception as error:
        answers.append(repr(error))
print(json.dumps(answers).replace("NaN", "null"))`;
  const file = scratchFile("scripts.json", JSON.stringify(scripts));
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  return JSON.parse(execFileSync(python(), ["-W", "ignore", "-c", runner, file, last], { encoding: "utf8", env }));
}

export function scratchFile(name, content) {
  const path = join(mkdtempSync(join(tmpdir(), "plainfit-")), name);
  writeFileSync(path, content);
  return path;
}

export function plainfit(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: stdout.startsWith("{") ? JSON.parse(stdout) : undefined };
}

/** Numbers from 0 up to 1 that are the same in every run (Park and Miller's generator). */
export function randomFrom(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const modelAnswer = (exercise, posed, words) => rightDraftsOf(kindOf(exercise), { exercise, posed, words })[0];

// Damaged input gives a result or a Problem that can be worded, and nothing else. FUZZ_RUNS makes a long, unseeded run.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentIn, fragmentFor, linkIn } from "../../web/document/link.ts";
import { Problem } from "../../web/document/message.ts";
import { freshProgress } from "../../web/document/progress.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { Words } from "../../web/i18n/words.ts";
import { readTable } from "../../web/table/import/read-table.ts";
import { documented } from "../documented.ts";
import { markClass } from "./classroom.ts";
import { fixture, seeded, train } from "./helpers.ts";

const runs = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : seeded;
const words = new Words({ language: "fa" });
const samples = Object.values(fixture("samples.json"));

function fuzz(name, input, read) {
  const holds = async (value) => {
    try {
      await read(value);
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "problem.engine-failed") throw error;
      expect(words.tell(error)).not.toBe("");
    }
  };
  test(name, () => fc.assert(fc.asyncProperty(input, holds), runs), 600_000);
}

/** A few of the items replaced, dropped or added to. */
const spliced = (wholes, item) =>
  fc
    .tuple(
      fc.constantFrom(...wholes),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(item, { maxLength: 3 })), { maxLength: 4 }),
    )
    .map(([whole, edits]) =>
      edits.reduce(
        (items, [at, count, added]) => items.toSpliced(at % (items.length + 1), count, ...added),
        [...whole],
      ),
    );

/** A copy with one part, at the end of a path of picks, replaced. */
function replaced(value, [pick, ...path], part) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (pick === undefined || keys.length === 0) return part;
  const key = keys[pick % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], path, part) });
}

const anything = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
const signs = fc.constantFrom(..."0159٠٣۴.,٫٬ -−+e%/'\u00a0\u200f");

fuzz("numbers", fc.string({ unit: signs }), (text) => {
  const { value = 0 } = words.read(text);
  expect(Number.isFinite(value)).toBe(true);
});

const files = readdirSync("tests/fixtures/tables")
  .map((name) => readFileSync(`tests/fixtures/tables/${name}`))
  .filter(({ length }) => length < 12_000);
const bytes = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\t\r\n.0')));
fuzz("tables", spliced(files, bytes), async (content) => {
  const { table, inquiry } = await readTable(Uint8Array.from(content), {}, words);
  for (const row of table.rows) expect(row).toHaveLength(table.columns.length);
  for (const fault of inquiry.faults) words.tell(fault);
});

fuzz(
  "links",
  spliced(
    samples.map((sample) => fragmentFor(sample)),
    fc.constantFrom(..."A_z9.=%é"),
  ),
  (text) => {
    const link = linkIn(text.join(""));
    if (link) documentIn(link);
  },
);

fuzz(
  "experiments",
  fc.tuple(fc.constantFrom(...samples), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), anything),
  async ([sample, path, part]) => {
    const { result, session } = await train(replaced(sample, path, part));
    session.close();
    for (const notice of result.notices) words.tell(notice);
  },
);

const exercises = Object.values(documented).map(readExercise);
fuzz(
  "hand-ins",
  fc.tuple(
    fc.constantFrom(...exercises),
    anything,
    fc.string({ maxLength: 3 }),
    fc.option(fc.array(fc.nat(), { maxLength: 6 })),
  ),
  async ([{ id }, answer, language, path]) => {
    const progress = { ...freshProgress(), seed: 1, attempts: [{ seed: 1, answer, language, score: 1 }] };
    const whole = {
      version: 1,
      kind: "hand-in",
      name: "",
      page: "",
      savedAt: "",
      exercises: [{ id, logic: "", progress }],
    };
    await markClass([{ exercises }], [path ? replaced(whole, path, answer) : whole]);
  },
);

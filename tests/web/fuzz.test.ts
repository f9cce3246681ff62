// Damaged input gives a result or a Problem that can be worded, and nothing else. FUZZ_RUNS makes a long, unseeded run.

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { handInText } from "../../web/document/hand-in-text.ts";
import { documentIn, fragmentFor, linkIn } from "../../web/document/link.ts";
import { Problem } from "../../web/document/message.ts";
import { freshProgress } from "../../web/document/progress.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { readStatements, written } from "../../web/families/concepts/statements.ts";
import { packFaults } from "../../web/i18n/pack-faults.ts";
import { readPack } from "../../web/i18n/packs.ts";
import { Words } from "../../web/i18n/words.ts";
import { fitted } from "../../web/images/resample.ts";
import { blocksOf } from "../../web/markdown/blocks.ts";
import { handInsIn, handInsWritten } from "../../web/site/teacher/hand-in-files.ts";
import { readTable } from "../../web/table/import/read-table.ts";
import { documented } from "../documented.ts";
import { markClass } from "./classroom.ts";
import { allSteps, fixture, seeded, train } from "./helpers.ts";
import { messagesOf } from "./locales.ts";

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

const pieces = (...texts) => fc.constantFrom(...texts.flatMap((text) => text.split(" ")), " ", "\n");

const arff =
  "% remark\n@relation r\n@attribute 'x y' real\n@attribute a {'a b',NA,1}\n@attribute t string\n@data\n1,'a b',\"u\"\n?,NA,v\n{0 2, 1 1},{2}\n";
const story =
  "Once there was a cat, a dog and a hen. They lived, as friends, in a barn.\nThe end came soon; nobody cried.\n";
fuzz(
  "ARFF and prose",
  spliced([arff, story], pieces("' \" { } , ? % \\ -1 1e999 length @data @attribute __proto__")),
  async (text) => {
    const { table } = await readTable(text.join(""), {}, words);
    for (const row of table.rows) expect(row).toHaveLength(table.columns.length);
  },
);

const side = fc.integer({ min: 1, max: 24 });
const rasters = fc.tuple(side, side, fc.array(fc.constantFrom(0, 1, 128, 254, 255), { minLength: 1, maxLength: 40 }));
fuzz("pictures of any shape", fc.tuple(rasters, side, side), ([[width, height, greys], across, down]) => {
  const values = Array.from({ length: width * height }, (_, pixel) => greys[pixel % greys.length]);
  const small = fitted({ width, height, values }, { width: across, height: down });
  expect(small).toHaveLength(across * down);
  expect(small.every(Number.isFinite)).toBe(true);
});

const { "cnn-classifier": pictures, ...others } = fixture("samples.json");
fuzz("pictures in cells", spliced([pictures.table.rows[0][0]], fc.constantFrom(..."A/+=_ é")), async (cell) => {
  const document = replaced(pictures.table.rows, [0, 0], cell.join(""));
  (await train({ ...pictures, table: { ...pictures.table, rows: document } })).session.close();
});

const ruled = Object.values(others).filter(({ model }) => model.params?.rules);
fuzz(
  "rules",
  fc.tuple(fc.constantFrom(...ruled), fc.array(fc.nat(), { maxLength: 5 }), anything),
  async ([sample, path, part]) => {
    const params = { ...sample.model.params, rules: replaced(sample.model.params.rules, path, part) };
    const trained = await train({ ...sample, model: { ...sample.model, params } });
    for (const step of await allSteps(trained, 20)) words.tell(step);
    trained.session.close();
  },
);

fuzz("typed statements", spliced(["part(?x, left leg), is light(?x)"], pieces("( ) , ? ؟ ، ; \u2068")), (text) => {
  for (const atom of readStatements(words, text.join(""), ["part"]) ?? []) written(words, atom);
});

const english = Object.entries(messagesOf("en")).filter(([, text]) => text.includes(", "));
const damagedMessages = fc
  .constantFrom(...english)
  .chain(([key, text]) =>
    fc.tuple(fc.constant(key), spliced([text], pieces("{ } , # ' < plural select other =1 number date {x}"))),
  );
fuzz(
  "language packs",
  fc.tuple(damagedMessages, fc.array(fc.nat(), { maxLength: 2 }), fc.option(anything)),
  ([[key, text], path, part]) => {
    const whole = { version: 1, direction: "rtl", messages: { [key]: text.join("") } };
    const pack = readPack(part === null ? whole : replaced(whole, path, part));
    for (const fault of packFaults(pack)) words.tell(fault);
    const args = Object.fromEntries([...messagesOf("en")[key].matchAll(/\{(\w+)/g)].map(([, name]) => [name, 2]));
    expect(new Words({ language: "ur", packs: [pack] }).tell({ code: key, args })).toBeTypeOf("string");
  },
);

const handIn = { version: 1, kind: "hand-in", name: "A", page: "", savedAt: "", exercises: [] };
const inner = zipSync({ "b.txt": strToU8(handInText(handIn)) }, { mtime: "2020-01-01" });
const zip = zipSync(
  { "A B_1_assignsubmission_file/a.json": strToU8(JSON.stringify(handIn)), "b.zip": inner },
  { mtime: "2020-01-01" },
);
const overwritten = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.constantFrom(0, 1, 8, 127, 255)), { maxLength: 4 });
const zips = fc.oneof(
  spliced([zip], fc.nat(255)),
  overwritten.map((edits) => Object.assign([...zip], Object.fromEntries(edits))),
);
fuzz(
  "zips and pasted hand-ins",
  fc.tuple(zips, spliced([handInText(handIn)], pieces("A = - >"))),
  async ([content, text]) => {
    const unzipped = await handInsIn(new File([Uint8Array.from(content)], "class.zip"));
    for (const read of [...unzipped, ...handInsWritten(text.join(""), { file: "pasted" })])
      expect(read.handIn ?? words.tell(read.problem)).toBeTruthy();
  },
);

const lesson =
  "# Title\n\nA *b* $x^2$ [c](d.csv) ![e](f.png) {{g/h:2}}[^1]\n\n::: note\nInside\n:::\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```python\nx = 1\n```\n\n[^1]: Foot\n";
const references = {
  docId: "en",
  figure: () => "1",
  term: String,
  image: String,
  link: String,
  media: String,
  say: String,
};
fuzz("Markdown", spliced([lesson], pieces('$ $$ ::: ``` [ ] ( ) {{ }} | # > \\ <script> javascript: "')), (text) => {
  for (const block of blocksOf(text.join("")))
    expect(block.render(references)).not.toMatch(/<script|href="javascript:/);
});

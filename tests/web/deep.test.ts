import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Problem } from "../../web/document/message.ts";
import { imageCell } from "../../web/document/pixels.ts";
import { setParameters } from "../../web/document/setting-edits.ts";
import { models } from "../../web/engine/catalogue.ts";
import { connectHere } from "../../web/engine/connect-here.ts";
import { Engine } from "../../web/engine/engine.ts";
import { Session } from "../../web/engine/session.ts";
import { tokenTexts } from "../../web/families/deep/joined-letters.ts";
import { examples } from "../../web/families/gallery.ts";
import { documentOf, textsMadeBy } from "../../web/gallery/open-example.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { siteText } from "../../web/i18n/site-words.ts";
import { Words } from "../../web/i18n/words.ts";
import { joinPixels, likelyPixelRun, resizeImages } from "../../web/images/image-edits.ts";
import { labelInName } from "../../web/images/picture-files.ts";
import { fitted } from "../../web/images/resample.ts";
import { centred, greysOf } from "../../web/images/strokes.ts";
import { run, train as trainModel } from "../../web/library/index.ts";
import { adoptTable, arrivalOf, readTable } from "../../web/table/import/index.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { differences, engine, fixture, train } from "./helpers.ts";

const samples = fixture("samples.json");
const example = (id, language = "en") =>
  documentOf(
    engine,
    examples.find((each) => each.id === id),
    language,
  );
const withModel = (document, name, params = {}) => ({ ...document, model: { name, params } });
const bytesOf = (cell) => [...Buffer.from(cell, "base64")];
const drawn = (strokes, side = 16) =>
  greysOf(centred(strokes, { width: side, height: side }), { width: side, height: side });

describe("the convolutional network, with its defaults,", () => {
  test("reads 97% of held-out digits", async () => {
    const digits = await example("digits");
    for (const seed of [1, 2, 3]) expect((await run({ ...digits, seed })).metrics.test.accuracy).toBeGreaterThan(0.97);
  });

  test("reads digits that are drawn on the pad", async () => {
    const strokes = {
      0: "50 22 15 28 59 78 85 72 50",
      1: "50 59",
      2: "22 50 72 65 29 89",
      3: "21 50 72 44 76 68 28",
      4: "40 15 86;63 59",
      5: "70 30 24 64 77 59 28",
      6: "60 33 27 49 77 65 26",
      7: "10 80 39;25 85",
      8: "50 22 77 59 27 72 50",
      9: "73 50 22 44 73 77 49",
    };
    const pointsOf = (stroke) => stroke.split(" ").map((point) => [...point].map((digit) => digit / 10));
    const queries = Object.values(strokes).map((digit) => [imageCell(drawn(digit.split(";").map(pointsOf), 8))]);
    const { predictions } = await run({ ...(await example("digits")), queries });
    expect(predictions.filter((answer, digit) => answer === digit).length, String(predictions)).toBeGreaterThanOrEqual(
      9,
    );
  });

  test.each(["en", "ar", "bg"])("learns five letters from ten pictures each in %s", async (language) => {
    const { metrics } = await run(await example("letters", language));
    expect([metrics.train.count, metrics.train.confusion.length]).toEqual([50, 5]);
    expect(metrics.test.accuracy).toBeGreaterThan(0.95);
  });
});

test("the manual's pictures give their answer", async () => {
  const [, text] = /```json([^`]*)/.exec(readFileSync("docs/images-and-language.md", "utf8"));
  expect((await run(JSON.parse(text))).predictions).toEqual(["level"]);
});

test.each(languageCodes)(
  "in %s the transformer gets the verb of new sentences right, and no n-gram does",
  async (language) => {
    const document = await example("attention", language);
    const known = new Set(document.table.rows.flat());
    const cases = siteText(language, "sample.agreement")
      .split("|")
      .flatMap((template) => {
        const [, verb] = /\] ([^\s[\].]+)[ .]/.exec(template);
        return textsMadeBy(template.trim())
          .filter((text) => !known.has(text))
          .map((text) => [text.slice(0, text.lastIndexOf(` ${verb}`)), verb]);
      });
    const shareRight = async (model) => {
      const { predictions } = await run({ ...model, queries: cases.map(([start]) => [start]) });
      return predictions.filter((word, place) => word === cases[place][1]).length / cases.length;
    };
    expect(cases.length).toBeGreaterThan(100);
    expect(await shareRight(document)).toBeGreaterThan(0.95);
    expect(await shareRight(withModel(document, "n-gram", { n: 5 }))).toBeLessThan(0.65);
  },
);

test("writing follows the temperature and the draw, marks its copies, and needs no new training", async () => {
  const document = await example("attention");
  const { session, experiment } = await train(withModel(document, "transformer", { heldOut: 0, length: 200 }));
  const resultWith = async (params) => {
    const { isTrained } = await session.load(setParameters(params)(experiment));
    expect(isTrained).toBe(true);
    return (await session.ask("scene", {})).result;
  };
  const [plain, hot, again] = [
    await resultWith({}),
    await resultWith({ temperature: 2 }),
    await resultWith({ draw: 2 }),
  ];
  const odds = ({ next: [[first, second]] }) => first.chance / second.chance;
  expect(odds(hot) ** 2 / odds(plain)).toBeCloseTo(1, 6);
  expect(again.generated).not.toEqual(plain.generated);
  const fresh = await run(withModel(document, "transformer", { heldOut: 0, length: 200, draw: 2 }));
  expect(fresh.generated).toEqual(again.generated);

  const known = document.table.rows.map(([text]) => text.toLowerCase());
  const [words, copied] = [hot.generated[0], hot.copied[0]];
  const ends = [...words.keys()].filter((place) => words[place] === ".");
  const areKnown = ends.slice(1).map((end, place) => known.includes(`${words.slice(ends[place] + 1, end).join(" ")}.`));
  expect(ends.slice(1).map((end) => copied[end])).toEqual(areKnown);
  expect(new Set(areKnown).size).toBe(2);
});

test("by letters, a space at the end of a query counts, and a number's point ends no sentence", async () => {
  const table = { columns: [{ name: "text", type: "text" }], rows: [["Ab 1.5 cd."]] };
  const { predictions, learned } = await run({
    ...withModel({ version: 1, table }, "transformer", { tokens: "letters" }),
    queries: [["ab"], ["ab "], ["ab 1.5 cd"]],
  });
  expect(predictions).toEqual([" ", "1", "."]);
  expect(learned.tokenCount).toBe(10);
});

test("letters that stand apart keep their joined forms", () => {
  expect(tokenTexts([..."باب هو"]).map((text) => text.replaceAll("\u200d", "-"))).toEqual([
    "ب-",
    "-ا",
    "ب",
    "␣",
    "ه-",
    "-و",
  ]);
});

test.each(["knn-classifier", "k-means", "pca", "mlp-classifier"])(
  "%s makes of a picture what it makes of its pixel columns",
  async (name) => {
    const sample = samples["cnn-classifier"];
    // One picture more, so that no pixel is constant: a number column would then be left out.
    const rows = [...sample.table.rows, [imageCell(Array(20).fill(9)), "flat"]];
    const greys = (cell) => bytesOf(cell).map((grey) => grey / 255);
    const common = { ...withModel(sample, name), split: {}, scaling: "none" };
    const columns = [...Array(20).keys()].map(String).concat("y");
    const [own, plain] = await Promise.all([
      run({ ...common, table: { ...sample.table, rows } }),
      run({
        ...common,
        table: { columns, rows: rows.map(([cell, y]) => [...greys(cell), y]) },
        queries: sample.queries.map(([cell]) => greys(cell)),
      }),
    ]);
    expect(differences({ ...own, features: [] }, { ...plain, features: [] }, 1e-12)).toEqual([]);
  },
);

test.each([
  ["problem.image-size", { width: 65 }, {}],
  ["problem.image-size", { height: undefined }, {}],
  ["problem.not-an-image", { width: 4 }, {}],
  ["problem.query-not-an-image", {}, { queries: [["AAAA"]] }],
  ["problem.image-as-label", {}, { target: "picture", queries: [] }],
  ["problem.reads-no-images", {}, { model: { name: "tree-classifier" } }],
  [
    "problem.maps-after-dense",
    {},
    withModel({}, "cnn-classifier", { layers: [{ type: "dense", units: 2 }, { type: "pooling" }] }),
  ],
])("%s is told", async (code, heading, changes) => {
  const sample = samples["cnn-classifier"];
  const columns = [{ ...sample.table.columns[0], ...heading }, "y"];
  await expect(run({ ...sample, table: { ...sample.table, columns }, ...changes })).rejects.toMatchObject({ code });
});

test.each([
  ["problem.too-many-images", 2000, "knn-classifier", {}],
  ["problem.too-many-pixels", 2, "knn-classifier", {}],
  ["problem.too-much-work", 2, "cnn-classifier", { layers: Array(2).fill({ type: "convolution", filters: 32 }) }],
  ["problem.too-many-weights", 2, "cnn-classifier", { layers: [{ type: "dense", units: 256 }] }],
])("large pictures get %s", async (code, count, name, params) => {
  const cell = imageCell(new Uint8Array(4096));
  const table = {
    columns: [{ name: "p", type: "image", width: 64, height: 64 }, "y"],
    rows: Array.from({ length: count }, (_, row) => [cell, row % 2]),
  };
  await expect(run(withModel({ version: 1, table, target: "y" }, name, params))).rejects.toMatchObject({ code });
});

test("a model goes on answering after a query that it refuses", async () => {
  const sample = samples["cnn-classifier"];
  const model = await trainModel(sample);
  await expect(model.predict([["?"]])).rejects.toMatchObject({ code: "problem.query-not-an-image" });
  expect(await model.predict(sample.queries)).toEqual(model.result.predictions);
  model.close();
});

test("only the deep models ask for their part", async () => {
  const refusing = new Engine(connectHere);
  refusing.addPart = () => Promise.reject(new Problem("asked"));
  const asking = [];
  for (const { name } of models) {
    const session = new Session(refusing);
    const { tidied } = openExperiment(samples[name]);
    await session.run(tidied).catch(({ code }) => asking.push([name, code]));
    session.close();
  }
  expect(asking).toEqual([
    ["cnn-classifier", "asked"],
    ["transformer", "asked"],
  ]);
});

test("a drawing gives the same picture wherever it stands and however large it is", () => {
  const hook = [
    [
      [0.1, 0.1],
      [0.1, 0.5],
      [0.3, 0.4],
    ],
    [[0.3, 0.1]],
  ];
  const moved = hook.map((stroke) => stroke.map(([x, y]) => [0.4 + 2 * x, 2 * y - 0.1]));
  expect(Math.max(...drawn(hook).map((grey, pixel) => Math.abs(grey - drawn(moved)[pixel])))).toBeLessThanOrEqual(1);
  expect(Math.max(...drawn(hook))).toBe(255);
});

test("a cross in a corner of grey paper becomes white on black, in the middle", () => {
  const isInk = (x, y) =>
    Math.max(Math.abs(x - 30), Math.abs(y - 25)) <= 15 && Math.min(Math.abs(x - 30), Math.abs(y - 25)) <= 1;
  const values = Array.from({ length: 200 * 100 }, (_, pixel) =>
    isInk(pixel % 200, Math.floor(pixel / 200)) ? 40 : 170 + (pixel % 200) / 10,
  );
  const signs = fitted({ width: 200, height: 100, values }, { width: 5, height: 5 }).map((grey) =>
    grey > 200 ? "#" : grey < 1 ? "." : "?",
  );
  expect(signs.join("")).toBe("..#....#..#####..#....#..");
});

test.each([
  ["a shadow", (x) => 230 - x / 2],
  ["a strip of desk", (x) => (x < 14 ? 60 : 220)],
])("writing is found on paper with %s", (_, paperAt) => {
  const isInk = (x, y) =>
    x >= 120 && x < 150 && y >= 30 && y < 60 && (Math.abs(x - 134.5) < 3 || Math.abs(y - 44.5) < 3);
  const values = Array.from({ length: 200 * 100 }, (_, pixel) =>
    isInk(pixel % 200, Math.floor(pixel / 200)) ? 40 : paperAt(pixel % 200),
  );
  const signs = fitted({ width: 200, height: 100, values }, { width: 5, height: 5 }).map((grey) =>
    grey > 200 ? "#" : grey < 1 ? "." : "?",
  );
  expect(signs.join("")).toBe("..#....#..#####..#....#..");
});

test("a story is read as running text, with its wrapped lines joined, and keeps the model's settings", async () => {
  const story = `The old fox, who had not eaten since the snow came down, sat by the
gate and waited.

"Who is there?" said the hen.
Nobody answered her.`;
  const reading = await readTable(story, {}, new Words({ language: "en" }));
  expect(reading.inquiry.faults).toEqual([]);
  const old = openExperiment(await example("letter-by-letter")).tidied;
  const adopted = adoptTable(arrivalOf(reading), old, { file: "story.txt", mayChangeModel: true });
  expect(adopted.table.rows.flat()).toEqual([
    "The old fox, who had not eaten since the snow came down, sat by the gate and waited.",
    '"Who is there?" said the hen.',
    "Nobody answered her.",
  ]);
  expect(adopted).toMatchObject({
    model: { name: "transformer", params: { tokens: "letters" } },
    queries: [["Nobody answered"]],
  });
});

test("sentences with labels stay a table", async () => {
  const text = "spam, Win a prize now.\nham, See you at six.\nham, Is it raining?";
  expect((await readTable(text, {}, new Words({ language: "en" }))).table.columns).toHaveLength(2);
});

test("pixel columns become a picture, which can be resized", () => {
  const pixels = [...Array(36).keys()];
  const table = {
    columns: ["id", ...pixels.map((pixel) => `p${pixel}`), "y"],
    rows: [
      [900, ...pixels.map((pixel) => (pixel < 18 ? 16 : 4)), 1],
      [901, ...pixels.map(() => null), 2],
    ],
  };
  const { tidied } = openExperiment({ version: 1, table, target: "y" });
  const joined = joinPixels(likelyPixelRun(tidied), "picture")(tidied);
  expect([joined.features, joined.table.rows[1]]).toEqual([
    ["picture", "id"],
    [901, null, 2],
  ]);
  expect(bytesOf(resizeImages(1, { width: 1, height: 2 })(joined).table.rows[0][1])).toEqual([255, 64]);
});

test.each([
  ["cat_02.png", "cat"],
  ["cat (2).PNG", "cat"],
  ["7-1.png", "7"],
  ["7.png", "7"],
  ["ب ٣.jpg", "ب"],
  ["IMG_2041.jpg", ""],
  ["photon1.png", "photon"],
])("the file %s has the label “%s”", (name, label) => expect(labelInName(name)).toBe(label));

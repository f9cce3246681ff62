// Which columns an imported table starts with, in the page and in the command.
import { expect, test } from "vitest";
import { setUse } from "../../web/document/column-edits.ts";
import { models } from "../../web/engine/catalogue.ts";
import { Words } from "../../web/i18n/words.ts";
import { followTarget, switchModel } from "../../web/table/columns/follow.ts";
import { columnDecisions } from "../../web/table/columns/notes.ts";
import { adoptTable, arrivalOf } from "../../web/table/import/adopt.ts";
import { readTable } from "../../web/table/import/read-table.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { fixture, plainfit, randomFrom, scratchFile, train } from "./helpers.ts";

const words = new Words({ language: "en" });
const caseNamed = (name) => openExperiment(fixture(`cases/${name}.json`).experiment).tidied;
const random = randomFrom(3);
const size = () => (10 * random()).toFixed(2);

/** A file of 40 rows, from each column's name and its cell in a given row. */
const csvOf = (columns) =>
  [
    Object.keys(columns),
    ...Array.from({ length: 40 }, (_, row) => Object.values(columns).map((cellIn) => cellIn(row))),
  ].join("\n");
const kind = (row) => (row < 20 ? "cat" : "dog");

async function imported(text, { target, over = caseNamed("knn-delivery") } = {}) {
  const reading = await readTable(text, { missing: "leave-out" }, words);
  return adoptTable(arrivalOf(reading), over, { file: "mine.csv", target, mayChangeModel: true });
}

const told = (experiment) =>
  columnDecisions(experiment).map(({ message }) => [message.args.column.column, message.code]);

test.each([
  "id",
  "PassengerId",
  "student_no",
  "Unnamed: 0",
  "#",
  "volgnummer",
  "Номер",
  "الرقم",
  "ردیف",
  "ژمارە",
  "Respondent",
  "م",
  "",
])("a count of the rows called '%s' is left out", async (name) => {
  const experiment = await imported(csvOf({ [name]: (row) => row + 1, size, kind }));
  expect(experiment.features).toEqual(["size"]);
  expect(told(experiment)).toHaveLength(1);
});

test.each([
  ["week", (row) => row + 1],
  ["x", (row) => row],
  ["year", (row) => 1980 + row],
  ["week number", (row) => row + 1],
  ["number of rooms", (row) => 1 + (row % 6)],
  ["body mass index", (row) => 18.5 + row / 4],
  ["humid", (row) => (row * 37) % 100],
])("%s is a real feature, and stays", async (name, cellIn) => {
  const mixed = (row) => (row % 3 ? "cat" : "dog");
  expect((await imported(csvOf({ [name]: cellIn, size, mixed }))).features).toEqual([name, "size"]);
});

test("over rows that are sorted by class, a count of any name is left out, and a mark that decides passing is named", async () => {
  const experiment = await imported(
    csvOf({ plant: (row) => row + 1, mark: (row) => (row / 4 + 0.1).toFixed(2), size, kind }),
  );
  expect(experiment.features).toEqual(["mark", "size"]);
  expect(told(experiment)).toEqual([
    ["plant", "choice.row-number"],
    ["mark", "choice.gives-away"],
  ]);
});

test("k-means gets all rows and the number that was the target, and a later model gets a target and test rows", async () => {
  const named = (name) => models.find((model) => model.name === name);
  const grouped = switchModel(named("k-means"))(await imported(csvOf({ income: size, spending: size })));
  expect(grouped).toMatchObject({ features: ["income", "spending"], split: undefined });
  const fitted = switchModel(named("linear-regression"))(grouped);
  expect(fitted).toMatchObject({ features: ["income"], target: "spending", split: { test: 0.2 } });
});

test("in a file with no header, a count of the rows does not give sorted classes away", async () => {
  const text = csvOf({ a: (row) => row + 1, b: size, c: (row) => (row < 20 ? 1 : 2) }).replace(/.*\n/, "");
  const experiment = await imported(text, { over: caseNamed("knn-packing") });
  expect(experiment.features).toHaveLength(1);
  expect((await train(experiment)).result.metrics.test.accuracy).toBeLessThan(0.9);
});

const passengers = csvOf({
  ticket: (row) => `T${row * 7}x`,
  deck: (row) => (row % 5 === 0 ? "ABC"[row % 3] : ""),
  alive: (row) => (row % 2 ? "yes" : "no"),
  survived: (row) => row % 2,
  age: size,
  fare: size,
});

test("each choice is told by column, and its one edit reverses it", async () => {
  const experiment = await imported(passengers, { target: "survived" });
  expect(told(experiment)).toEqual([
    ["ticket", "choice.unique-labels"],
    ["deck", "choice.gaps"],
    ["alive", "choice.gives-away"],
    ["survived", "choice.classes"],
  ]);
  const reversed = columnDecisions(experiment).map(({ reverse }) => reverse.edit(experiment));
  expect(reversed.map(({ features, model }) => `${features} ${model.name}`)).toEqual([
    "alive,age,fare,ticket knn-classifier",
    "alive,age,fare,deck knn-classifier",
    "age,fare knn-classifier",
    "alive,age,fare knn-regressor",
  ]);
  for (const each of reversed) expect(told(each)).toHaveLength(3);
});

test("a target that is picked afterwards gives what picking it first does", async () => {
  const first = await imported(passengers);
  const picked = followTarget(first, setUse("survived", "target")(first), true);
  const direct = await imported(passengers, { target: "survived" });
  expect(first.target).toBe("fare");
  expect([picked.features, picked.model.name, told(picked)]).toEqual([direct.features, "knn-classifier", told(direct)]);
});

test("an imported table is scored on held-out rows, by a model with its usual settings", async () => {
  const { result, experiment } = await train(await imported(csvOf({ size, kind }), { over: caseNamed("knn-quiz-k1") }));
  expect(experiment.model.params?.k).toBeUndefined();
  expect([result.metrics.train.count, result.metrics.test.count]).toEqual([32, 8]);
});

test("a model that takes no table gives way to one that does", async () => {
  const over = openExperiment({ version: 1, model: { name: "q-learning" } }).tidied;
  const { result } = await train(await imported(csvOf({ size, kind }), { over }));
  expect([result.features, result.metrics.test.count]).toEqual([["size"], 8]);
});

test("gaps that are spread over the columns are filled, so that neither rows nor columns are lost", async () => {
  const gappy = (every) => (row) => (row % 5 === every ? "" : size());
  const { result } = await train(await imported(csvOf({ a: gappy(0), b: gappy(1), c: gappy(2), kind })));
  expect([result.features, result.metrics.train.count]).toEqual([["a", "b", "c"], 32]);
});

test("the command chooses as the page does, but a document keeps its own columns", async () => {
  const settings = { version: 1, target: "survived", model: { name: "tree-classifier" } };
  const run = (document, ...options) =>
    plainfit("run", scratchFile("e.json", JSON.stringify(document)), ...options).json;
  const file = ["--table", scratchFile("p.csv", passengers), "--missing", "leave-out"];
  const { features, notices, metrics } = run(settings, ...file);
  expect([features, metrics.train.count]).toEqual([["alive", "age", "fare"], 40]);
  expect(notices.map(({ code }) => code)).toEqual(expect.arrayContaining(["choice.gaps", "choice.gives-away"]));
  expect(run({ ...settings, features: ["ticket"] }, ...file).features).toEqual(["ticket"]);

  const table = { columns: ["id", "survived"], rows: [1, 2, 3, 4].map((id) => [id, id % 2]) };
  expect(run({ ...settings, table }).features).toEqual(["id"]);
});

test("a classifier on prices says what it has done", async () => {
  const experiment = await imported(csvOf({ size, price: (row) => 1000.5 + row }));
  const { result } = await train({ ...experiment, model: { name: "tree-classifier" } });
  expect(result.notices).toContainEqual({
    code: "notice.numbers-as-classes",
    args: { count: 40, column: { column: "price" } },
  });
});

import { expect, test } from "vitest";
import { appendColumn, deleteColumn, renameColumn, setUse } from "../../web/document/column-edits.ts";
import { History } from "../../web/document/history.ts";
import { deleteRow } from "../../web/document/row-edits.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { fixture, train } from "./helpers.ts";

const open = (name) => openExperiment(fixture(`cases/${name}.json`).experiment).tidied;

test("deleting a row keeps the same rows in the test set", () => {
  const before = open("knn-quiz-k1");
  const testRows = ({ table, split }) => split.test.map((row) => table.rows[row]);
  expect(testRows(deleteRow(2)(before))).toEqual(testRows(before));
  expect(testRows(deleteRow(14)(before))).toEqual(testRows(before).slice(1));
});

test("renaming or adding a column changes no prediction", async () => {
  const delivery = open("knn-delivery");
  const { predictions } = (await train(delivery)).result;
  for (const edit of [renameColumn(0, "far"), renameColumn(3, "wait"), appendColumn("new")]) {
    expect((await train(edit(delivery))).result.predictions).toEqual(predictions);
  }
});

test("queries follow the features", () => {
  const delivery = { ...open("knn-delivery"), queries: [[140, 10, 30]] };
  expect(deleteColumn(1)(delivery).queries).toEqual([[140, 30]]);
  expect(setUse("km", "target")(delivery)).toMatchObject({
    features: ["kg", "parcels", "days"],
    queries: [[10, 30, 3]],
  });
});

test("a drag is undone as one change", () => {
  const history = new History(0);
  const drag = {};
  history.record(1);
  for (const state of [2, 3, 4]) history.record(state, drag);
  history.undo();
  expect(history.present).toBe(1);
  history.redo();
  expect(history.present).toBe(4);
});

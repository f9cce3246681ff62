// A widget's state on the real engine, with no browser.
import { expect, test, vi } from "vitest";
import { appendRow, deleteRow, setCell } from "../../web/document/row-edits.ts";
import { setParameters } from "../../web/document/setting-edits.ts";
import { connectHere } from "../../web/engine/connect-here.ts";
import { Engine } from "../../web/engine/engine.ts";
import { readExercise } from "../../web/exercises/exercise.ts";
import { CheckChoices } from "../../web/state/checks.ts";
import { ExerciseState } from "../../web/state/exercise-state.ts";
import { ExerciseWidgets } from "../../web/state/exercise-widgets.ts";
import { WidgetState } from "../../web/state/widget-state.ts";
import { openExperiment } from "../../web/table/open-experiment.ts";
import { engine } from "./helpers.ts";

const table = {
  columns: ["x", "y"],
  rows: [
    [1, 10],
    [2, 20],
    [4, 40],
    [8, 80],
  ],
};
const nearest = {
  version: 1,
  table,
  target: "y",
  model: { name: "knn-regressor", params: { k: 1 } },
  queries: [[3.5]],
};
const host = { voice: { language: "en" }, onChange: () => undefined };

const settled = (state) => vi.waitFor(() => expect(state.isBusy).toBe(false), { timeout: 20_000, interval: 5 });
const prediction = (state) => state.findings.scene.result.predictions[0];

/** A state in sight, and the kinds of request that it has sent. */
async function open(document, attributes = {}) {
  const asked = [];
  const watched = new Engine(async () => {
    const { host: core, end } = await connectHere();
    const begin = (session, request, ...rest) => {
      asked.push(JSON.parse(request).ask);
      return core.begin(session, request, ...rest);
    };
    return { host: { ...core, begin }, end };
  });
  const state = new WidgetState(
    watched,
    { ...host, setting: (name) => attributes[name] ?? null },
    openExperiment(document).tidied,
  );
  state.setInSight(true);
  await settled(state);
  return { state, asked };
}

test("an edit reaches the findings, and undo takes it back", async () => {
  const { state } = await open(nearest);
  expect(prediction(state)).toBe(40);
  state.edit(setCell(2, 1, 44));
  await settled(state);
  expect(prediction(state)).toBe(44);
  state.travel("undo");
  await settled(state);
  expect(prediction(state)).toBe(40);
});

test("edits that are made together are trained once", async () => {
  const { state, asked } = await open(nearest);
  asked.length = 0;
  state.edit(setParameters({ k: 2 }));
  state.edit(setCell(1, 1, 30));
  await settled(state);
  expect(prediction(state)).toBe((30 + 40) / 2);
  expect(asked.filter((ask) => ask === "load")).toHaveLength(1);
});

test("out of sight nothing is asked, and back in sight the last edit is", async () => {
  const { state, asked } = await open(nearest);
  state.setInSight(false);
  asked.length = 0;
  state.edit(setCell(2, 1, 44));
  await settled(state);
  expect(asked).toEqual([]);
  state.setInSight(true);
  await settled(state);
  expect(prediction(state)).toBe(44);
});

test("a check runs once it is opened, with nothing drawn", async () => {
  const { state, asked } = await open(nearest);
  expect(asked).not.toContain("trial");
  Object.assign(state.memory(CheckChoices), { open: "folds", folds: 4 });
  state.update();
  await settled(state);
  // Each row is answered by its nearest other: 20, 10, 20 and 40.
  expect(state.study("folds").reports[0].metrics.validation.mae).toBe((10 + 10 + 20 + 40) / 4);
});

test("a view's study runs unless its diagrams are hidden", async () => {
  const groups = { version: 1, table, model: { name: "k-means" } };
  expect((await open(groups)).state.study("elbow").reports).toHaveLength(4);
  expect((await open(groups, { hide: "diagrams" })).asked).not.toContain("trial");
});

test("a fault replaces the findings until it is mended", async () => {
  const { state } = await open(nearest);
  state.edit(setCell(0, 0, "one"));
  await settled(state);
  expect([state.findings, [...state.lit.rows]]).toEqual([undefined, [0]]);
  state.edit(setCell(0, 0, 1));
  await settled(state);
  expect([state.training.problem, prediction(state)]).toEqual([undefined, 40]);
});

test("a locked parameter stays as it is in an experiment that is received", async () => {
  const { state } = await open(nearest, { lock: "k" });
  state.receive(setParameters({ k: 4 })(state.experiment));
  await settled(state);
  expect([prediction(state), state.remarks[0].code]).toEqual([40, "notice.locks-held"]);
});

const edits = {
  feature: setCell(0, 0, 3.4),
  target: setCell(2, 1, 41),
  addition: appendRow([3.5, 7]),
  deletion: deleteRow(2),
};

test.each([
  ["points", ["feature"]],
  ["labels", ["target"]],
  ["cells", ["feature", "target"]],
  ["new-rows", ["addition"]],
])("a goal's widget that may change %s allows just what marking does", async (may, allowed) => {
  const exercise = readExercise({
    version: 1,
    id: "g",
    kind: "goal",
    prompt: "?",
    experiment: nearest,
    goal: [{ ask: "/predictions/0", changes: true }],
    may: [may],
    solution: {},
  });
  const passed = [];
  for (const [name, edit] of Object.entries(edits)) {
    const state = new ExerciseState(engine, exercise);
    const {
      editing: [question],
    } = new ExerciseWidgets(engine, host, state, await state.pose());
    if (question.may(["addition", "deletion"].includes(name) ? "rows" : "cells")) question.edit(edit);
    if (!question.editor.history.canUndo) continue;
    passed.push(name);
    expect((await state.check(state.progress.draft, "en")).verdict, name).toBe("correct");
  }
  expect(passed).toEqual(allowed);
});

test("slow scores wait for the rest, show their progress, and can be stopped and taken up again", async () => {
  // Until it is let go, scoring gets no further than half way.
  let isHeld = true;
  const held = new Engine(async () => {
    const { host: core, end } = await connectHere();
    let waiting = false;
    const halfWay = async () => {
      await new Promise((waited) => setTimeout(waited, 5));
      return isHeld ? { text: '{"progress": 0.5}', bulk: new Float64Array(), following: [] } : waiting();
    };
    const begin = (session, request, bulk) => {
      const { ask, withoutScores } = JSON.parse(request);
      waiting = ask === "scene" && !withoutScores && (() => core.begin(session, request, bulk));
      return waiting ? halfWay() : core.begin(session, request, bulk);
    };
    return { host: { ...core, begin, resume: (session) => (waiting ? halfWay() : core.resume(session)) }, end };
  });
  const onResult = vi.fn();
  const state = new WidgetState(held, { ...host, setting: () => null, onResult }, openExperiment(nearest).tidied);
  state.setInSight(true);
  await vi.waitFor(() => expect([state.findings?.isPartial, state.training.progress]).toEqual([true, 0.5]), 20_000);
  expect(prediction(state)).toBe(40);
  state.training.stoppedAt = state.experiment;
  state.update();
  await settled(state);
  expect([state.findings.scene.result.metrics, onResult.mock.calls]).toEqual([{}, []]);
  isHeld = false;
  state.training.stoppedAt = undefined;
  state.update();
  await settled(state);
  expect(state.findings.isPartial).toBe(false);
  expect(onResult.mock.calls.map(([{ metrics }]) => metrics.train.mse)).toEqual([0]);
});

import { expect, test, vi } from "vitest";
import { run, train } from "../../dist/index.js";
import { Session } from "../../web/engine/session.ts";
import * as source from "../../web/library/index.ts";
import { fixture } from "./helpers.ts";

const samples = Object.entries(fixture("samples.json")).filter(([, sample]) => sample.queries);

test.each(samples)("a kept %s answers as a whole run does, several calls at once", async (_name, sample) => {
  const model = await train({ ...sample, queries: [] });
  const { predictions } = await run(sample);
  expect(await Promise.all([model.predict(sample.queries), model.predict(sample.queries)])).toEqual([
    predictions,
    predictions,
  ]);
  model.close();
});

test("a refusal has a code and is worded, and the model goes on", async () => {
  const table = {
    columns: ["x", "y"],
    rows: [
      [1, 2],
      [2, 4],
      [3, 6],
    ],
  };
  const model = await train({ version: 1, table, target: "y", model: { name: "linear-regression" } }, { lang: "nl" });
  await expect(model.predict([["abc"]])).rejects.toMatchObject({
    code: "problem.query-not-a-number",
    message: expect.stringMatching(/abc.*getal|getal.*abc/),
  });
  expect((await model.predict([[10]]))[0]).toBeCloseTo(20);
});

test("a kept model answers for known labels without training again, and refuses others", async () => {
  const rows = [
    ["red", 1, "a"],
    ["blue", 2, "b"],
    ["red", 3, "a"],
    ["green", 9, "c"],
  ];
  const model = await source.train({
    version: 1,
    table: { columns: ["colour", "size", "y"], rows },
    target: "y",
    model: { name: "knn-classifier", params: { k: 1 } },
  });
  const load = vi.spyOn(Session.prototype, "load");
  expect(
    await model.predict([
      ["green", 2],
      ["blue", 9],
      ["red", 2],
    ]),
  ).toEqual(["c", "b", "a"]);
  expect(load).not.toHaveBeenCalled();
  await expect(model.predict([["pink", 9]])).rejects.toThrow("the table has no value");
});

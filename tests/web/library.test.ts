import { expect, test } from "vitest";
import { run, train } from "../../dist/index.js";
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

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Problem } from "../../web/document/message.ts";
import { differences, fixture, train } from "./helpers.ts";

const cases = ["cases", "scikit-learn"].flatMap((folder) =>
  readdirSync(`tests/fixtures/${folder}`).map((name) => `${folder}/${name}`),
);

test.each(cases)("the release Wasm gives the reference answer for %s", async (name) => {
  const { experiment, expect: expected, tolerance, trial } = fixture(name);
  if (trial) {
    const { session } = await train(experiment);
    expect(
      differences(
        expected,
        await session.ask("trial", { model: experiment.model, scaling: experiment.scaling, ...trial }),
        tolerance,
      ),
    ).toEqual([]);
  } else if (expected.$refused) await expect(train(experiment)).rejects.toThrow(Problem);
  else expect(differences(expected, (await train(experiment)).result, tolerance)).toEqual([]);
});

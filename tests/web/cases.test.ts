import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Problem } from "../../web/document/message.ts";
import { differences, fixture, train } from "./helpers.ts";

test.each(readdirSync("tests/fixtures/cases"))("the release Wasm gives the reference answer for %s", async (name) => {
  const { experiment, expect: expected, tolerance } = fixture(`cases/${name}`);
  if (expected.$refused) await expect(train(experiment)).rejects.toThrow(Problem);
  else expect(differences(expected, (await train(experiment)).result, tolerance)).toEqual([]);
});

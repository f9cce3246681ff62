// The part of the models' contract that needs the Wasm or the wording. The rest is in tests/core/contract_test.cpp.
import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { models, spelledOut } from "../../web/engine/catalogue.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { Words } from "../../web/i18n/words.ts";
import { formulasIn, sidesOf } from "./arithmetic.ts";
import { allSteps, differences, fixture, train } from "./helpers.ts";

const samples = fixture("samples.json");

function askNatively(requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync("build/native/tests/core/core-pipe", { input, encoding: "utf8", maxBuffer: 2 ** 28 })
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line).reply);
}

describe.each(models.map(({ name }) => name))("%s", (name) => {
  test("tells the same steps natively and in Wasm", async () => {
    const at = { level: "detail", memory: 100_000 };
    const [, , native] = askNatively([
      { ask: "load", experiment: samples[name] },
      { ask: "train" },
      { ask: "scene", at },
    ]);
    const { session } = await train(samples[name]);
    const { story, result } = await session.ask("scene", { at });
    expect(story.steps.length).toBeGreaterThan(0);
    expect(differences({ story: native.story, result: native.result }, { story, result }, 1e-9)).toEqual([]);
  });

  test("has a whole sentence for each step in each language", async () => {
    const trained = await train(samples[name]);
    const messages = [...(await allSteps(trained)), ...trained.result.notices];
    for (const language of languageCodes) {
      const words = new Words({ language, experiment: trained.experiment });
      for (const message of messages)
        expect(words.tell(message), message.code).not.toMatch(/NaN|undefined|object|\{[a-z]|^$/);
    }
  });

  test("writes only arithmetic that holds", async () => {
    for (const formula of formulasIn(await allSteps(await train(samples[name])))) {
      const [first, ...others] = sidesOf(formula);
      for (const side of others) expect(differences(first, side, 1e-9), JSON.stringify(formula)).toEqual([]);
    }
  });

  test("gives the same result from its saved document", async () => {
    const { experiment, result } = await train(samples[name]);
    expect((await train(JSON.parse(JSON.stringify(spelledOut(experiment))))).result).toEqual(result);
  });
});

test("the check on arithmetic can tell a wrong sum", () => {
  expect(sidesOf(["√", "(", "(", 1, "−", 4, ")", "²", "+", 4, "^", 2, ")", "=", 6])).toEqual([5, 6]);
});

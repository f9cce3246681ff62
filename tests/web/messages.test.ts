import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mistakes } from "#generated/rules.ts";
import { models } from "../../web/engine/catalogue.ts";
import { examples, gallery } from "../../web/families/gallery.ts";
import { sourceFiles } from "./helpers.ts";
import { english } from "./locales.ts";

const sources = [...sourceFiles("core", /\.(cpp|h)$/), ...sourceFiles("web", /\.ts$/)]
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");
const groups = [...new Set(Object.keys(english).map((key) => key.split(".")[0]))];
const named = new Set(sources.match(new RegExp(`(?<=")(${groups.join("|")})\\.[a-z][a-z0-9.-]*(?=")`, "g")));
const missing = (keys) => [...keys].filter((key) => !(key in english) && !/\.(css|json|html|js|csv|png|h)$/.test(key));

test("every key in the sources has a message", () => {
  expect(named.size).toBeGreaterThan(150);
  expect(missing(named)).toEqual([]);
});

test("every model, parameter, option and example has its messages", () => {
  const ofParameter = (model, { name, options }) => [
    `parameter.${name}`,
    `help.${model.algorithm}.${name}`,
    ...options.map((option) => `option.${option}`),
  ];
  expect(
    missing(
      models.flatMap((model) => [
        `model.${model.name}`,
        ...model.parameters.flatMap((each) => ofParameter(model, each)),
      ]),
    ),
  ).toEqual([]);
  expect(missing(examples.flatMap(({ id }) => [`example.${id}`, `example.${id}.about`]))).toEqual([]);
  expect(missing(Object.keys(gallery).map((shelf) => `shelf.${shelf}`))).toEqual([]);
});

test("every mistake has its messages", () => {
  expect(missing(mistakes.flatMap((name) => [`mistake.${name}`, `slip.${name}`]))).toEqual([]);
});

test("no step, notice or problem has a message that nothing uses", () => {
  expect(Object.keys(english).filter((key) => /^(step|notice|problem)\./.test(key) && !named.has(key))).toEqual([]);
});

test("every model has an example in the gallery", () => {
  const shown = examples.map(({ experiment }) => experiment.model.name);
  expect(models.map(({ name }) => name).filter((name) => !shown.includes(name))).toEqual([]);
});

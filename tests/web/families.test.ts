import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { models } from "../../web/engine/catalogue.ts";
import { loadFamily } from "../../web/families/families.ts";
import { examples } from "../../web/families/gallery.ts";
import { documentOf } from "../../web/gallery/open-example.ts";
import { settingNames } from "../../web/views/stage.ts";
import { engine, fixture, sourceFiles, train } from "./helpers.ts";

const shapesOf = async ({ family, view }) => (await import(`../../web/families/${family}/snapshot.ts`)).shapes[view];

/** Each file outside the families that has one of the signs, with that sign. */
function found(root, signs) {
  const generic = sourceFiles(root, /\.(ts|h|cpp)$/).filter((file) => !file.startsWith(`${root}/families/`));
  expect(generic.length).toBeGreaterThan(50);
  return generic.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    return signs.filter((sign) => sign.test(text)).map((sign) => `${file}: ${sign}`);
  });
}

const names = models.map(({ name }) => new RegExp(`["'\`]${name}["'\`]`));

test("outside its families, the core includes none of them and names no model", () => {
  expect(found("core", [/#include "families\//, ...names])).toEqual([]);
});

test("outside its families, the page names no model, view, parameter or field of one", () => {
  // The contract has assignments, and the shared pictures say which fields they take.
  const fields = /\b(learned|snapshot|details|params)\??\.(?!assignments|equation|losses|weightTable|ts\b|json\b)\w/;
  const parameters = [...new Set(models.flatMap((model) => model.parameters.map(({ name }) => name)))].filter(
    (name) => !settingNames.includes(name),
  );
  expect(
    found("web", [
      /families\/\w+\/\w+\.(ts|json)"/,
      ...names,
      fields,
      /\.view [!=]==/,
      new RegExp(`(may|shows)\\("(${parameters.join("|")})"`),
    ]),
  ).toEqual([]);
});

describe.each(models)("$name", (model) => {
  test("has its view in its own family", async () => {
    expect((await loadFamily(model.family)).views[model.view].picture).toBeTypeOf("function");
  });

  test("reports what its view's types say, at any step", async () => {
    const shape = await shapesOf(model);
    const own = examples.filter(({ experiment }) => experiment.model.name === model.name);
    const documents = [
      fixture("samples.json")[model.name],
      ...(await Promise.all(own.map((example) => documentOf(engine, example, "en")))),
    ];
    for (const document of documents.filter(({ table }) => table?.rows.length !== 0)) {
      const { session, experiment, overview } = await train(document);
      for (const at of [undefined, ...[1, 2, 3, 9, 40].map((step) => ({ level: "detail", step }))]) {
        const { snapshot, result } = await session.ask("scene", { at });
        const isAsked = overview.predicts && experiment.queries?.length > 0;
        const { details } = isAsked
          ? await session.ask("explain", { at, query: 0, upTo: { level: "detail" } })
          : { details: {} };
        const { issues } = v.safeParse(shape, {
          snapshot,
          result,
          learned: result.learned,
          details,
          params: overview.params,
        });
        expect(issues && v.summarize(issues), `at step ${at?.step}`).toBeUndefined();
      }
      session.close();
    }
  });
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mistakes } from "#generated/rules.ts";
import { applyChanges, changesBetween } from "../../web/document/changes.ts";
import { models } from "../../web/engine/catalogue.ts";
import { auditExercise } from "../../web/exercises/audit.ts";
import { Examiner, verdictText } from "../../web/exercises/examiner.ts";
import { exerciseSchema, readExercise } from "../../web/exercises/exercise.ts";
import { withSumsIsolated } from "../../web/i18n/isolate-sums.ts";
import { languageCodes } from "../../web/i18n/languages.ts";
import { Words } from "../../web/i18n/words.ts";
import { documented } from "../documented.ts";
import { engine, fixture, modelAnswer, plainfit, scratchFile, seeded } from "./helpers.ts";
import { english } from "./locales.ts";

async function marking(exercise, typed, language = "en") {
  const examiner = new Examiner(engine, readExercise(exercise));
  return examiner.mark(await examiner.pose(1), 1, typed, { language });
}

test("the docs have a sound example of every kind", async () => {
  const all = Object.values(documented);
  expect(new Set(all.map(({ kind }) => kind)).size).toBe(exerciseSchema.options.length);
  for (const exercise of all) expect(await auditExercise(engine, readExercise(exercise)), exercise.id).toBeUndefined();
});

test.each([
  ["1.3", "correct"],
  ["1,3", "correct"],
  ["1.33", "correct"],
  ["١٫٣", "correct"],
  ["1.7", "incorrect"],
  ["abc", "unreadable"],
  ["1,333", "unreadable"],
  [" ", "incomplete"],
  [undefined, "incomplete"],
])("%j is %s for the light parcel", async (typed, verdict) => {
  const marked = await marking(documented["light-parcel"], typed);
  expect(marked.verdict).toBe(verdict);
  expect(verdictText(marked, new Words({ language: "en" }))).not.toMatch(verdict === "incorrect" ? /1\.3/ : /^$/);
});

test("a class is read in any language and letter case, and a share as a percentage", async () => {
  const experiment = {
    ...fixture("cases/knn-quiz-k3.json").experiment,
    queries: [[8, 7]],
    wording: { nl: { pass: "geslaagd" } },
  };
  const exercise = { version: 1, id: "x", kind: "value", prompt: "", experiment, ask: "/predictions/0" };
  const verdicts = await Promise.all(
    ["Geslaagd", "pass", "fail", "maybe"].map(async (typed) => (await marking(exercise, typed, "nl")).verdict),
  );
  expect(verdicts).toEqual(["correct", "correct", "incorrect", "unreadable"]);
  expect((await marking({ ...exercise, ask: "/metrics/test/accuracy" }, "۸۳٪", "fa")).verdict).toBe("correct");
});

test("every mistake has words for the learner and for the teacher", () => {
  expect(
    mistakes.flatMap((mistake) => [`mistake.${mistake}`, `slip.${mistake}`]).filter((key) => !(key in english)),
  ).toEqual([]);
});

test.each(models.filter(({ hasDrill }) => hasDrill).map(({ name }) => name))(
  "the steps of %s can be set, in every language",
  async (name) => {
    const exercise = readExercise({
      version: 1,
      id: name,
      kind: "steps",
      prompt: "?",
      count: 2,
      experiment: fixture("samples.json")[name],
    });
    expect(await auditExercise(engine, exercise)).toBeUndefined();
    const { start, parts } = await new Examiner(engine, exercise).pose(1);
    for (const language of languageCodes) {
      for (const message of [start, ...parts.map(({ question }) => question)])
        expect(new Words({ language }).tell(message)).not.toMatch(/NaN|undefined|object/);
    }
  },
);

test("the changes between two experiments turn the one into the other", () => {
  const row = fc.array(fc.option(fc.integer({ min: 0, max: 2 })), { minLength: 2, maxLength: 2 });
  const document = fc.record({
    table: fc.record({ rows: fc.array(row, { maxLength: 13 }) }),
    params: fc.dictionary(fc.constantFrom("k", "a/b", "~"), fc.nat(2)),
  });
  fc.assert(
    fc.property(document, document, (before, after) => {
      expect(applyChanges(before, JSON.parse(JSON.stringify(changesBetween(before, after))))).toEqual(after);
    }),
    seeded,
  );
});

const valued = (answer, more = {}) => ({ version: 1, id: "x", kind: "value", prompt: "?", answer, ...more });
const blank = (code, ...accept) => ({ version: 1, id: "x", kind: "blanks", prompt: "?", code, blanks: [{ accept }] });

test.each([
  ["5/6", valued(0.8333), "correct"],
  ["2.5 / 3", valued(0.8333), "correct"],
  ["۲/۷", valued(2.7), "correct"],
  ["1/0", valued(1), "unreadable"],
  ["83.3%", valued(83.3), "correct"],
  ["150 %", valued(1.5), "correct"],
  ["0.83%", valued(0.83), "incorrect"],
  ["52 minutes", valued(52), "correct"],
  ["٥٢ دقيقة", valued(52), "correct"],
  ["€ 52", valued(52), "correct"],
  ["k = 3", valued(3), "correct"],
  ["20 percent", valued(0.2), "correct"],
  ["۲۰ درصد", valued(0.2), "correct"],
  ["52 thousand", valued(52), "unreadable"],
  ["52k", valued(52), "unreadable"],
  ["52 km", valued(52), "correct"],
  ["52 or 53", valued(52), "unreadable"],
  ["1.5 x 10^5", valued(150000), "correct"],
  ["3×10⁻³", valued(0.003), "correct"],
  ["1.5e5", valued(150000), "correct"],
  ["Overfitting.", valued("overfitting"), "correct"],
  ["true", valued("True"), "incorrect"],
  ["hello", valued("HELLO", { code: 'print("hello".upper())' }), "incorrect"],
  ["يادگيري", valued("یادگیری"), "correct"],
  ["[1,2]", valued("[1, 2]"), "correct"],
  ["[12]", valued("[1 2]"), "incorrect"],
  [["Overfitting"], blank("Learning by heart is called ___.", "overfitting"), "correct"],
  [["Sum"], blank("mean = ___(days) / 3", "sum"), "incorrect"],
  [['"age"'], blank("row[___]", "'age'"), "correct"],
  [["1/2"], blank("w = ___", 0.5), "correct"],
  [["50%"], blank("w = ___", 0.5), "correct"],
])("%j for %j is %s", async (typed, exercise, verdict) => {
  expect((await marking(exercise, typed)).verdict).toBe(verdict);
});

test("a seed draws the variant that it drew in version 1", async () => {
  for (const { exercise, queries } of fixture("stored/version-1-variants.json")) {
    const examiner = new Examiner(engine, readExercise(exercise));
    for (const [seed, query] of queries.entries())
      expect((await examiner.pose(seed)).experiment.queries[0]).toEqual(query);
  }
});

test("no rows is an answer, and no answer is not", async () => {
  const none = {
    ...documented.nearest,
    ask: "/misclassified/train",
    experiment: fixture("cases/knn-quiz-k1.json").experiment,
  };
  const verdicts = [
    [none, []],
    [none, undefined],
    [documented.nearest, []],
  ].map(async (asked) => (await marking(...asked)).verdict);
  expect(await Promise.all(verdicts)).toEqual(["correct", "incomplete", "incorrect"]);
});

test("the solution as it is shown is right, in every language and at any precision", async () => {
  const nearlyHalfWay = fc
    .tuple(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: -40, max: 40 }))
    .map(([whole, off]) => whole * 0.005 * (1 + off * 1e-16));
  const truth = fc.oneof(nearlyHalfWay, fc.double({ min: -1e12, max: 1e12, noNaN: true }));
  const precision = fc.oneof(
    fc.constant({}),
    fc.record({ decimals: fc.nat(12) }),
    fc.record({ tolerance: fc.constantFrom(0, 1e-9, 0.5) }),
  );
  const holds = async (answer, more, language) => {
    const exercise = readExercise(valued(answer, more));
    const shown = modelAnswer(exercise, await new Examiner(engine, exercise).pose(1), new Words({ language }));
    expect((await marking(exercise, shown, language)).verdict, shown).toBe("correct");
  };
  await fc.assert(fc.asyncProperty(truth, precision, fc.constantFrom(...languageCodes), holds), seeded);
});

test.each([
  ["احسب 3 - 5 = -2 ثم تابع.", "احسب [3 - 5 = -2] ثم تابع."],
  ["الوزن = -2.", "الوزن = [-2]."],
  ["هل (x + 1)² > 4؟", "هل [(x + 1)² > 4]؟"],
  ["النتيجة (أي 3 - 5) سالبة", "النتيجة (أي [3 - 5]) سالبة"],
  ["۳ − ۵ = −۲ است", "[۳ − ۵ = −۲] است"],
  ["الصفوف 3-5، مع k-means", "الصفوف 3-5، مع k-means"],
])("in %s a sum is kept left to right", (text, marked) => {
  expect(withSumsIsolated(text).replaceAll("\u2066", "[").replaceAll("\u2069", "]")).toBe(marked);
});

test.each([
  [{ promt: "x" }, "problem.unknown-key"],
  [{ hints: [{ en: "only English" }] }, "problem.missing-language"],
  [{ prompt: { en: " ", ar: "؟" } }, "problem.empty-prompt"],
  [{ prompt: "And for 90 km?", variants: [{ at: "/queries/0/0", from: 20, to: 390 }] }, "problem.fixed-number"],
  [valued(0.003, { decimals: 2 }), "problem.takes-zero"],
  [{ ask: "/predictions/7" }, "problem.pointer"],
  [{ variants: [{ at: "/queries/0", oneOf: [[140, 10, 30]] }] }, "problem.no-variant"],
  [{ ...documented.fit, solution: { "/model/params/slope": 9 } }, "problem.solution-fails"],
  [{ ...documented.fit, goal: [{ ask: "/metrics/train/mse", below: 99 }] }, "problem.goal-already-met"],
])("check names the file and the place of %j", (changes, code) => {
  const exercise = changes.kind ? changes : { ...documented["light-parcel"], ...changes };
  const file = scratchFile(
    "page.html",
    `<h1>Page</h1>\n<plainfit-exercise><script type="application/json">${JSON.stringify(exercise)}</script></plainfit-exercise>`,
  );
  const { status, json } = plainfit("check", file);
  expect([status, json.problems[0]]).toMatchObject([
    1,
    { code, file, line: 2, message: expect.stringContaining(exercise.id) },
  ]);
});

test("the published schema has every kind", () => {
  const { oneOf, anyOf = oneOf } = JSON.parse(readFileSync("dist/schemas/exercise.json", "utf8"));
  expect(new Set(anyOf.map(({ properties }) => properties.kind.const))).toEqual(
    new Set(Object.values(documented).map(({ kind }) => kind)),
  );
});

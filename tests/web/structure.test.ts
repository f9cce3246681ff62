// Models that scikit-learn does not have, held to their definitions.
import { expect, test } from "vitest";
import { ruleWith } from "../../web/families/concepts/statements.ts";
import { randomFrom, train } from "./helpers.ts";

const random = randomFrom(18);
const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const below = (count) => Math.floor(random() * count);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function resultOf(name, params, others = {}) {
  const { session, result } = await train({ version: 1, model: { name, params }, ...others });
  session.close();
  return result;
}

const guessed = (rows) =>
  sum(
    rows[0].flatMap((_, column) =>
      [..."abc"].map((label) => (rows.filter((row) => row[column] === label).length / rows.length) ** 2),
    ),
  );

test("COBWEB's utility is that of its top classes", async () => {
  for (let trial = 0; trial < 30; trial++) {
    const rows = listOf(5 + below(40), () => listOf(4, () => "abc"[below(3)]));
    const { learned } = await resultOf("cobweb", {}, { table: { columns: [..."wxyz"], rows } });
    const classes = listOf(learned.classes, (group) => rows.filter((_, row) => learned.assignments[row] === group));
    expect(sum(classes.map(({ length }) => length))).toBe(rows.length);
    const gains = classes.map((own) => (own.length / rows.length) * (guessed(own) - guessed(rows)));
    expect(learned.utility).toBeCloseTo(sum(gains) / classes.length, 10);
  }
});

/** All that follows, found forwards and by trying every thing for every variable. */
function consequences(rules, facts, things) {
  const known = new Set(facts.map(String));
  for (let before = -1; before < known.size; ) {
    before = known.size;
    for (const rule of rules) {
      const variables = [...new Set([...rule.if, rule.then].flat().filter((term) => term.startsWith("?")))];
      for (let choice = 0; choice < things.length ** variables.length; choice++) {
        const thingFor = (term) =>
          things[Math.floor(choice / things.length ** variables.indexOf(term)) % things.length];
        const filled = (atom) => String(atom.map((term) => (term.startsWith("?") ? thingFor(term) : term)));
        if (rule.if.every((atom) => known.has(filled(atom)))) known.add(filled(rule.then));
      }
    }
  }
  return known;
}

test("a goal is explained just when it follows, and the new rule says nothing that the old ones do not", async () => {
  const things = ["a", "b"];
  const someFacts = () => listOf(5, () => [`p${3 + below(2)}`, things[below(2)], things[below(2)]]);
  let proofs = 0;
  for (let trial = 0; trial < 80; trial++) {
    const rules = listOf(5, (place) => {
      const later = () => `p${(place % 3) + 1 + below(4 - (place % 3))}`;
      return ruleWith(
        [
          [later(), "?x", "?z"],
          [later(), "?z", "?y"],
        ],
        [`p${place % 3}`, "?x", "?y"],
      );
    });
    const [facts, goal] = [someFacts(), ["p0", "a", "b"]];
    const { learned } = await resultOf("explanation-based", { rules, facts, goal });
    expect(learned.proved).toBe(consequences(rules, facts, things).has(String(goal)));
    if (!learned.proved || learned.conditions > 8) continue;
    proofs++;
    const used = learned.usedFacts.map((place) => facts[place]);
    expect(consequences([learned.rule], used, things)).toContain(String(goal));
    const others = someFacts();
    const allowed = consequences(rules, others, things);
    expect([...consequences([learned.rule], others, things)].filter((atom) => !allowed.has(atom))).toEqual([]);
  }
  expect(proofs).toBeGreaterThan(15);
});

test("rules that go round in circles end, with a notice", async () => {
  const rules = [
    ruleWith(
      [
        ["near", "?x", "?z"],
        ["near", "?z", "?y"],
      ],
      ["near", "?x", "?y"],
    ),
  ];
  const { outcome, notices } = await resultOf("explanation-based", {
    rules,
    facts: [["near", "a", "b"]],
    goal: ["near", "b", "a"],
  });
  expect([outcome, notices[0].code]).toEqual(["unfinished", "notice.circular-rules"]);
});

test("evolution never loses its best, and beats the climber on the bumpy curve", async () => {
  let wins = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const [early, late] = [
      await resultOf("genetic", { generations: 3 }, { seed }),
      await resultOf("genetic", {}, { seed }),
    ];
    expect(late.learned.fitness).toBeGreaterThanOrEqual(early.learned.fitness);
    wins += late.learned.fitness > late.learned.climberFitness + 0.1;
    const { best, fitness } = (await resultOf("genetic", { problem: "ones" }, { seed })).learned;
    expect(fitness).toBe(best.replaceAll("0", "").length);
  }
  expect(wins).toBeGreaterThan(10);
});

test("an evolved line on raw units comes near to least squares", async () => {
  const rows = listOf(60, () => [1990 + 30 * random(), random() / 100]).map(([year, dose]) => [
    year,
    dose,
    900 * year - 2e6 * dose + 9000 * random(),
  ]);
  const data = { table: { columns: ["year", "dose", "y"], rows }, target: "y" };
  const [evolved, exact] = [await resultOf("genetic-line", {}, data), await resultOf("linear-regression", {}, data)];
  expect(evolved.metrics.train.r2).toBeGreaterThan(exact.metrics.train.r2 - 0.02);
});

test.each([
  ["hierarchical", {}, 5001, "problem.too-many-training-rows"],
  ["cobweb", {}, 10_001, "problem.too-many-training-rows"],
  ["svm-classifier", {}, 20_001, "problem.too-many-training-rows"],
  ["forest-classifier", { trees: 2000 }, 10_001, "problem.too-many-trees"],
  ["dbscan", { radius: 100 }, 50_000, "problem.dbscan-work"],
])("%s refuses work past its limit", async (name, params, count, code) => {
  const table = { columns: ["x", "y"], rows: listOf(count, (row) => [random(), row % 2 ? "a" : "b"]) };
  await expect(resultOf(name, params, { table, target: "y" })).rejects.toMatchObject({ code });
});

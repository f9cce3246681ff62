import { range } from "d3-array";
import datasets from "#generated/datasets.ts";
import { pointerTo } from "../../document/changes.ts";
import type { Result } from "../../engine/protocol.ts";
import { collected, generated, invented, type Showcase } from "../../gallery/example.ts";
import type { Rows } from "./snapshot.ts";

const measures = ["flipper length", "body mass", "beak length", "beak depth"];
const logistic = { name: "logistic-regression" };
const mistypedRow = 60;
const ringColours: Record<string, string> = { Adelie: "red", Chinstrap: "green", Gentoo: "blue" };

/** The penguins with three faults put in: a running number, a mass with a zero too many, and a ring that tells the species. */
const untidy = {
  columns: ["number", ...datasets.penguins.columns, "ring"],
  rows: datasets.penguins.rows.map((cells, row) => [
    row + 1,
    ...cells.map((cell, column) =>
      row === mistypedRow && datasets.penguins.columns[column] === "body mass" ? 10 * Number(cell) : cell,
    ),
    ringColours[String(cells[datasets.penguins.columns.indexOf("species")])] ?? null,
  ]),
};

function figures(result: Result): ReturnType<NonNullable<Showcase["figures"]>> {
  const [first, second] = Object.keys((result as Partial<Rows["result"]>).summary?.correlations ?? {});
  if (first === undefined) return [];
  const args = { column: { column: first }, other: { column: second ?? "" } };
  const paths = { mean: ["mean"], median: ["quartiles", 1], deviation: ["deviation"] };
  return [
    ...Object.entries(paths).map(([key, path]) => ({
      key,
      args,
      ask: pointerTo("summary", "columns", first, ...path),
    })),
    ...(second === undefined
      ? []
      : [{ key: "correlation", args, ask: pointerTo("summary", "correlations", first, second) }]),
  ];
}

export const showcase: Showcase = {
  shelves: {
    data: [
      collected("first-look", "penguins", "no-model", { features: [...measures, "island", "sex"] }),
      collected("untidy-table", "penguins", "no-model", {
        table: untidy,
        features: ["body mass", "flipper length", "number", "sex", "ring"],
      }),
      invented("towns", "towns", { model: { name: "no-model" }, features: ["bakeries", "accidents", "people"] }),
    ],
    judging: [
      invented(
        "rare-faults",
        "pumps",
        { model: logistic, target: "pump", positive: "faulty", split: { validation: 0.4, test: 0.2 } },
        { check: "threshold" },
      ),
      invented(
        "one-sided",
        "clinic",
        {
          model: logistic,
          target: "ill",
          features: ["marker", "temperature"],
          positive: "yes",
          groupBy: "patient",
          split: { test: range(300, 500) },
        },
        { check: "groups" },
      ),
      invented(
        "stand-in",
        "applicants",
        {
          model: logistic,
          target: "hired",
          features: ["test score", "distance", "experience"],
          positive: "yes",
          groupBy: "town",
          split: { test: 0.5 },
        },
        { check: "groups" },
      ),
      {
        ...collected("importance", "penguins", "linear-regression", {
          target: "body mass",
          features: ["flipper length", "beak length", "beak depth", "species", "island", "sex"],
          split: { test: 0.25 },
        }),
        attributes: { check: "why" },
      },
      generated("residuals", "wave", 60, 0.4, { model: { name: "linear-regression" } }, { check: "residuals" }),
    ],
  },
  controls: {
    "first-look": "model",
    "untidy-table": "model",
    towns: "",
    "rare-faults": "threshold classWeights",
    "one-sided": "",
    "stand-in": "",
    importance: "model",
    residuals: "degree",
  },
  figures,
};

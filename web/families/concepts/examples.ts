import type { ExperimentDocument, TableDocument } from "../../document/experiment.ts";
import { type Showcase, stored, tableless } from "../../gallery/example.ts";
import animals from "./examples/animals.json" with { type: "json" };
import arch from "./examples/arch.json" with { type: "json" };
import cup from "./examples/cup.json" with { type: "json" };
import { sketches } from "./sketches.ts";

const nominal = (name: string, ...values: string[]) => ({ name, type: "nominal" as const, values });
const rowsOf = (...lines: string[]): string[][] => lines.map((line) => line.split(" "));

function concept(
  columns: TableDocument["columns"],
  rows: string[][],
  queries: string[][],
  params = {},
): ExperimentDocument {
  return {
    version: 1,
    table: { columns: [...columns, nominal("concept", "no", "yes")], rows },
    target: "concept",
    model: { name: "version-space", params: { positive: "yes", ...params } },
    queries,
  };
}

const size = nominal("size", "small", "large");

const versionSpace = concept(
  [size, nominal("shape", "round", "square"), nominal("colour", "red", "green", "yellow")],
  rowsOf("small round red yes", "large round green no", "small square yellow no", "large square red no"),
  rowsOf("small round green"),
);

const disjunction = concept(
  [nominal("colour", "red", "blue"), nominal("shape", "ball", "block")],
  rowsOf("red ball yes", "blue ball no", "blue block yes", "red block no"),
  rowsOf("blue block"),
);

const hierarchy = concept(
  [size, nominal("shape", "square", "oblong", "round")],
  rowsOf("small square yes", "large oblong yes", "small round no"),
  rowsOf("large square"),
  { hierarchy: { shape: { square: "rectangle", oblong: "rectangle" } } },
);

export const showcase: Showcase = {
  shelves: {
    concepts: [
      stored("version-space", versionSpace),
      stored("disjunction", disjunction),
      stored("hierarchy", hierarchy),
      tableless("bits", "bit-patterns", { pattern: "1##0" }),
      stored("arch", arch),
    ],
    structure: [stored("animals", animals), stored("cup", cup)],
  },
  controls: {
    "version-space": "",
    disjunction: "disjuncts",
    hierarchy: "",
    bits: "bits",
    arch: "",
    animals: "",
    cup: "",
  },
  questions: [
    {
      key: "utility",
      kind: "value",
      ask: "/learned/utility",
      applies: ({ learned }) => typeof learned.utility === "number",
    },
    {
      key: "conditions",
      kind: "value",
      ask: "/learned/conditions",
      applies: ({ learned }) => typeof learned.conditions === "number",
    },
  ],
  sketches,
};

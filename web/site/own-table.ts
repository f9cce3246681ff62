import { models } from "../engine/catalogue.ts";
import type { Example } from "../gallery/example.ts";

const firstModel = models.find(({ input, target }) => input === "table" && target === "classes");

/** A few rows to type over. An opened or pasted table takes their place. */
export const ownTable: Example = {
  id: "own",
  experiment: {
    version: 1,
    table: {
      columns: ["x", "y", "kind"],
      rows: [
        [1, 2, "A"],
        [2, 4, "A"],
        [3, 3, "A"],
        [5, 1, "B"],
        [6, 3, "B"],
        [7, 2, "B"],
      ],
    },
    target: "kind",
    model: { name: firstModel?.name ?? "" },
    queries: [[4, 3]],
  },
};

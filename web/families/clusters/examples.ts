import { generated, type Showcase, stored } from "../../gallery/example.ts";
import customers from "./examples/customers.json" with { type: "json" };

export const showcase: Showcase = {
  shelves: {
    rewards: [stored("customers", customers)],
    structure: [
      stored("dendrogram", customers, { model: { name: "hierarchical" }, queries: [] }),
      generated("density", "moons", 160, 0.06, {
        model: { name: "dbscan", params: { radius: 0.35 } },
        split: undefined,
      }),
    ],
  },
  controls: { customers: "k", dendrogram: "linkage k", density: "radius minRows" },
  questions: [
    {
      key: "merge",
      kind: "value",
      ask: "/learned/heights/1",
      applies: ({ learned }) => Array.isArray(learned.heights) && learned.heights.length > 1,
    },
    { key: "noise", kind: "value", ask: "/learned/noise", applies: ({ learned }) => typeof learned.noise === "number" },
  ],
};

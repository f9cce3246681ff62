import { collected, type Showcase, stored } from "../../gallery/example.ts";
import cycling from "../trees/examples/cycling.json" with { type: "json" };
import { sketches } from "./sketches.ts";

export const showcase: Showcase = {
  shelves: {
    words: [
      collected("bells", "penguins", "gaussian-naive-bayes", {
        features: ["beak length", "flipper length"],
        split: { test: 0.2 },
        queries: [[45, 205]],
      }),
      stored("counts", cycling, { model: { name: "label-naive-bayes" } }),
      {
        id: "spam",
        samples: { labels: ["spam", "ham"], query: "spam-query" },
        experiment: { version: 1, target: "kind", model: { name: "text-naive-bayes" } },
      },
    ],
  },
  controls: { bells: "", counts: "alpha", spam: "" },
  sketches,
};

import { collected, type Showcase } from "../../gallery/example.ts";
import { sketches } from "./sketches.ts";

export const showcase: Showcase = {
  shelves: {
    words: [
      collected("bells", "penguins", "gaussian-naive-bayes", {
        features: ["beak length", "flipper length"],
        split: { test: 0.2 },
        queries: [[45, 205]],
      }),
      {
        id: "spam",
        samples: { labels: ["spam", "ham"], query: "spam-query" },
        experiment: { version: 1, target: "kind", model: { name: "text-naive-bayes" } },
      },
    ],
  },
  controls: { bells: "", spam: "" },
  sketches,
};

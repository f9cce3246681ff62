import type { Showcase } from "../../gallery/example.ts";
import { sketches } from "./sketches.ts";

export const showcase: Showcase = {
  shelves: {
    words: [
      {
        id: "next-word",
        samples: { labels: ["story"], query: "story-query" },
        experiment: { version: 1, model: { name: "n-gram" } },
      },
    ],
  },
  controls: { "next-word": "n temperature" },
  sketches,
};

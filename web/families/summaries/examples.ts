import { collected, type Showcase } from "../../gallery/example.ts";

export const showcase: Showcase = {
  shelves: {
    data: [
      collected("first-look", "penguins", "no-model", {
        features: ["flipper length", "body mass", "beak length", "beak depth"],
      }),
    ],
  },
  controls: { "first-look": "model" },
};

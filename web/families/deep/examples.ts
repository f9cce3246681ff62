import type { Example, Settings, Showcase } from "../../gallery/example.ts";
import { sketches } from "./sketches.ts";

function onPictures(id: string, pictures: Example["pictures"], name: string, settings: Settings = {}): Example {
  const [side, target] = pictures === "digits" ? [8, "digit"] : [16, pictures ? "letter" : "label"];
  const columns = [
    { name: "picture", type: "image" as const, width: side, height: side },
    { name: target, type: "nominal" as const },
  ];
  return {
    id,
    ...(pictures && { pictures, credit: pictures === "digits" ? "digits" : "letters" }),
    experiment: {
      version: 1,
      table: { columns, rows: [] },
      target,
      split: { test: 0.2 },
      model: { name },
      ...settings,
    },
  };
}

const onText = (id: string, params: Record<string, unknown>): Example => ({
  id,
  samples: { labels: ["agreement"], query: "agreement-query" },
  experiment: { version: 1, model: { name: "transformer", params } },
});

export const showcase: Showcase = {
  shelves: {
    pictures: [
      onPictures("digits", "digits", "cnn-classifier"),
      onPictures("letters", "letters", "cnn-classifier"),
      onPictures("your-drawings", undefined, "cnn-classifier", { split: {} }),
      onPictures("three-scripts", "three-scripts", "cnn-classifier"),
      onPictures("shifted-letters", "shifted-letters", "knn-classifier"),
      onPictures("digit-weights", "digits", "mlp-classifier", {
        model: { name: "mlp-classifier", params: { layers: [], epochs: 20 } },
      }),
      onPictures("digit-groups", "digits", "k-means", { split: {}, model: { name: "k-means", params: { k: 10 } } }),
      onPictures("digit-components", "digits", "pca", { split: {}, model: { name: "pca", params: { components: 8 } } }),
    ],
    words: [onText("attention", {}), onText("letter-by-letter", { tokens: "letters" })],
  },
  controls: {
    digits: "model epochs",
    letters: "model shift turn",
    "your-drawings": "model",
    "three-scripts": "model epochs",
    "shifted-letters": "model k",
    "digit-weights": "epochs",
    "digit-groups": "k",
    "digit-components": "components",
    attention: "temperature epochs",
    "letter-by-letter": "tokens temperature",
  },
  sketches,
};

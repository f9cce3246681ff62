import { collected, generated, type Showcase, stored } from "../../gallery/example.ts";
import delivery from "../neighbours/examples/delivery.json" with { type: "json" };
import quiz from "../neighbours/examples/quiz.json" with { type: "json" };
import { ruleWith } from "./rule.ts";

export const showcase: Showcase = {
  shelves: {
    trees: [
      stored(
        "hand-rules",
        delivery,
        {
          model: {
            name: "rules-regressor",
            params: {
              rules: [ruleWith([["km", "<", 100]], false, 1), ruleWith([["km", "<", 250]], false, 2)],
              otherwise: 3,
            },
          },
        },
        { rival: "knn-regressor" },
      ),
      stored(
        "pass-rules",
        quiz,
        {
          model: {
            name: "rules-classifier",
            params: { rules: [ruleWith([["study", ">", 5]], false, "pass")], otherwise: "fail" },
          },
        },
        { rival: "tree-classifier" },
      ),
      collected("tree", "iris", "tree-classifier", {
        features: ["petal length", "petal width"],
        model: { name: "tree-classifier", params: { maxDepth: 3 } },
        split: { test: 0.2 },
        queries: [[4.8, 1.6]],
      }),
      generated("tree-steps", "wave", 40, 0.5, {
        model: { name: "tree-regressor", params: { maxDepth: 2 } },
        queries: [[4]],
      }),
    ],
  },
  controls: { "hand-rules": "", "pass-rules": "", tree: "maxDepth", "tree-steps": "maxDepth" },
};

import { pointerTo } from "../../document/changes.ts";
import { collected, generated, type Showcase, stored } from "../../gallery/example.ts";
import delivery from "../neighbours/examples/delivery.json" with { type: "json" };
import quiz from "../neighbours/examples/quiz.json" with { type: "json" };
import cycling from "./examples/cycling.json" with { type: "json" };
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
      stored("label-tree", cycling),
    ],
    ensembles: [
      generated("forest", "moons", 120, 0.25, {
        model: { name: "forest-classifier", params: { trees: 30 } },
        queries: [[0.5, 0.25]],
      }),
      generated("forest-curve", "wave", 40, 0.7, {
        model: { name: "forest-regressor", params: { trees: 30 } },
        queries: [[4]],
      }),
      generated("adaboost", "circles", 50, 0.1, {
        model: { name: "adaboost", params: { rounds: 25 } },
        queries: [[0.2, 0.1]],
      }),
      generated("boosting", "wave", 40, 0.4, {
        model: { name: "boosting-regressor", params: { rounds: 12, learningRate: 0.3, maxDepth: 2 } },
        queries: [[4]],
      }),
      generated("boosting-classes", "moons", 100, 0.2, {
        model: { name: "boosting-classifier", params: { rounds: 12, learningRate: 0.3, maxDepth: 2 } },
        queries: [[0.5, 0.25]],
      }),
    ],
  },
  controls: {
    "hand-rules": "",
    "pass-rules": "",
    tree: "maxDepth",
    "tree-steps": "maxDepth",
    "label-tree": "criterion branches",
    forest: "trees",
    "forest-curve": "trees",
    adaboost: "rounds",
    boosting: "rounds learningRate",
    "boosting-classes": "rounds learningRate",
  },
  sketches: {
    "label-tree": `<path class="line" d="M60 16L24 42M60 16v26M60 16l36 26M60 46L48 66M60 46l12 20M96 46L86 66M96 46l12 20"/><path class="c7" d="M46 8h28v12H46zM49 36h22v12H49zM85 36h22v12H85z"/><path class="c1" d="M14 36h20v12H14zM40 62h16v10H40zM79 62h16v10H79z"/><path class="c0" d="M60 62h16v10H60zM99 62h16v10H99z"/>`,
  },
  questions: [
    { key: "say", kind: "value", ask: "/learned/says/0", applies: ({ learned }) => Array.isArray(learned.says) },
  ],
  figures: ({ learned }) =>
    Object.keys(Object(learned.rootGains))
      .slice(0, 6)
      .map((column) => ({ key: "gain", ask: pointerTo("learned", "rootGains", column), args: { column: { column } } })),
};

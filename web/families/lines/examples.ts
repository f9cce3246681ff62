import type { Result } from "../../engine/protocol.ts";
import { collected, generated, invented, type Showcase, stored, tableless } from "../../gallery/example.ts";
import doubling from "./examples/doubling.json" with { type: "json" };
import houses from "./examples/houses.json" with { type: "json" };
import { sketches } from "./sketches.ts";

const hasLine = ({ learned }: Result): boolean => typeof learned.intercept === "number";

export const showcase: Showcase = {
  shelves: {
    lines: [
      tableless("slope", "straight-line", { slope: 1, intercept: 0 }, { lines: "2 -3; -0.5 2" }),
      stored("doubling", doubling),
      stored("houses", houses),
      stored("by-hand", doubling, {
        model: { name: "hand-line", params: { slope: 0.5, intercept: 3, residuals: "squares" } },
        queries: [[3]],
      }),
      stored("plane", houses, { features: ["area", "rooms"], queries: [[110, 3]] }),
      stored("trial", houses, { model: { name: "trial-and-undo" } }),
      stored("descent", houses, { model: { name: "sgd-regressor", params: { learningRate: 0.1 } } }),
      collected("penguin-mass", "penguins", "linear-regression", {
        features: ["flipper length"],
        target: "body mass",
        split: { test: 0.2 },
        queries: [[205]],
      }),
      generated("line", "line", 30, 0.7, { model: { name: "linear-regression" }, queries: [[5]] }),
      generated("wave", "wave", 40, 0.5, {
        model: { name: "linear-regression", params: { degree: 3 } },
        queries: [[4]],
      }),
      generated(
        "overfitting",
        "wave",
        30,
        0.9,
        {
          model: { name: "linear-regression", params: { degree: 11 } },
          split: { validation: 0.3, test: 0.2 },
          queries: [[4]],
        },
        { check: "curve", sealed: "" },
      ),
    ],
    ensembles: [
      invented("lasso", "farms", {
        target: "harvest",
        model: { name: "linear-regression", params: { l1: 80 } },
        split: { test: 0.25 },
      }),
    ],
  },
  controls: {
    slope: "slope intercept",
    doubling: "",
    houses: "",
    "by-hand": "slope intercept",
    plane: "",
    trial: "stepSize",
    descent: "learningRate scaling",
    "penguin-mass": "",
    line: "",
    wave: "degree",
    overfitting: "degree l2",
    lasso: "l1",
  },
  sketches,
  questions: [
    { key: "weight", kind: "value", ask: "/learned/weights/0", applies: hasLine },
    { key: "program-fit", kind: "program", ask: ["/learned/weights", "/learned/intercept"], applies: hasLine },
    { key: "intercept", kind: "value", ask: "/learned/intercept", applies: hasLine },
  ],
};

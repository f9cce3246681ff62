import { call, type Params } from "../../python/recipe.ts";
import type { Family } from "../../views/stage.ts";
import { streetView } from "./street.ts";

const kernelOf = ({ kernel, gamma, degree }: Params): Params =>
  kernel === "polynomial"
    ? { kernel: "poly", gamma, degree, coef0: 1 }
    : kernel === "rbf"
      ? { kernel, gamma }
      : { kernel };

export const family: Family = {
  views: { street: streetView },
  recipes: { "svm-classifier": (p) => call("svm.SVC", { C: p.c, ...kernelOf(p), tol: 1e-6 }) },
};

import { extent } from "d3-array";
import { columnIndex, featureNames, labelsOf, numbersOf } from "../../document/columns.ts";
import type { Experiment } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import type { Result } from "../../engine/protocol.ts";
import { grainOf } from "../../plot/axis.ts";

/** Something that can be asked about an experiment. Its name, which is also the first prompt, is `ask.<key>`. */
export interface Question {
  key: string;
  args?: Arguments;
  fields: Record<string, unknown>;
}

export function questionsAbout(experiment: Experiment, result: Result | undefined): Question[] {
  const { metrics = {}, learned = {}, predictions = [], neighbours } = result ?? {};
  const role = (["test", "validation", "train"] as const).find((each) => metrics[each]);
  const hasClasses = metrics.train?.accuracy !== undefined;
  const named = { role: { term: `role.${role}` } };
  const ofQuery = (key: string, kind: string, pointer: string): Question => ({ key, fields: { kind, ask: pointer } });
  const score = (measure: string): Question => ({
    key: "score",
    args: { ...named, measure: { term: `score.${measure}` } },
    fields: { kind: "value", ask: `/metrics/${role}/${measure}` },
  });
  const all: (Question | false | undefined)[] = [
    predictions.length > 0 &&
      modelOf(experiment)?.target !== "none" &&
      ofQuery("prediction", "value", "/predictions/0"),
    neighbours && ofQuery("neighbours", "rows", "/neighbours/0"),
    neighbours && ofQuery("distance", "value", "/distances/0/0"),
    ...(role ? (hasClasses ? ["accuracy"] : ["mae", "mse"]).map(score) : []),
    role &&
      hasClasses && { key: "misclassified", args: named, fields: { kind: "rows", ask: `/misclassified/${role}` } },
    typeof learned.intercept === "number" && ofQuery("weight", "value", "/learned/weights/0"),
    typeof learned.intercept === "number" && ofQuery("intercept", "value", "/learned/intercept"),
    modelOf(experiment)?.hasDrill && { key: "steps", fields: { kind: "steps", count: 2 } },
    role && {
      key: hasClasses ? "goal-accuracy" : "goal-mse",
      args: named,
      fields: { kind: "goal", goal: [{ ask: `/metrics/${role}/${hasClasses ? "accuracy" : "mse"}` }] },
    },
    ...["choice", "order", "card"].map((kind) => ({ key: kind, fields: { kind } })),
  ];
  return all.filter((question): question is Question => Boolean(question));
}

/** Draws each value of the first case from its column's range. */
export function variantsOf(experiment: Experiment): object[] {
  const { table } = experiment;
  return featureNames(experiment).flatMap((name, feature): object[] => {
    const column = columnIndex(table, name);
    const at = `/queries/0/${feature}`;
    if (table.columns[column]?.type !== "number")
      return table.columns[column]?.type === "text" ? [] : [{ at, oneOf: labelsOf(table, column) }];
    const numbers = numbersOf(table, column).filter(Number.isFinite);
    const [min = 0, max = 0] = extent(numbers);
    const step = Math.max(
      numbers.every(Number.isInteger) ? 1 : 1e-6,
      grainOf({ title: "", domain: [min, max + (max === min ? 1 : 0)] }),
    );
    return [{ at, from: Number((Math.floor(min / step) * step).toPrecision(12)), to: max, step }];
  });
}

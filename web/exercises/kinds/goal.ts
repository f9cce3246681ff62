import * as v from "valibot";
import { applyChanges, type Changes, changesBetween } from "../../document/changes.ts";
import type { Message } from "../../document/message.ts";
import { spelledOut } from "../../engine/catalogue.ts";
import type { Facts, Posed } from "../../engine/protocol.ts";
import { withWordsSplit } from "../../engine/split-words.ts";
import { openExperiment } from "../../table/open-experiment.ts";
import { editingNames, settingNames } from "../../views/stage.ts";
import { atLeast, bound, count, schemaOf } from "../common.ts";
import { defineKind } from "../kind.ts";

const schema = schemaOf("goal", {
  goal: atLeast(
    1,
    v.strictObject({
      ask: v.string(),
      atLeast: bound,
      atMost: bound,
      above: bound,
      below: bound,
      is: v.optional(v.unknown()),
      changes: v.optional(v.boolean()),
    }),
  ),
  may: atLeast(1, v.string()),
  mostRows: v.optional(count),
  /** One way to reach it, as values for JSON Pointers into the experiment. */
  solution: v.record(v.string(), v.unknown()),
});
/** The core says which parts may be changed. With the model go all of its parameters. */
function goalAttributes({ permits, experiment }: Posed): Record<string, string> {
  const allowed = permits?.parts ?? [];
  return {
    ...(!allowed.includes("model") && { controls: allowed.join(" ") }),
    lock: [...editingNames, ...(allowed.includes("model") ? settingNames : [])]
      .filter((part) => part !== "axes" && !allowed.includes(part))
      .join(" "),
    hide: `import export extras steps confusion ${experiment?.queries?.length || allowed.includes("queries") ? "" : "prediction"}`,
  };
}

const scoreAsked =
  /^\/metrics\/.+\/(accuracy|precision|recall|f1|falsePositiveRate|auc|logLoss|cost|mse|mae)(?:\/\d+)?$/;

/** A score is shown rounded, so one that just misses its bound looks as if it met it. */
function missedScore({ unmet, value }: Facts): Message | undefined {
  const { ask = "", atLeast, above, atMost, below } = Object(unmet);
  const measure = scoreAsked.exec(ask)?.[1];
  const least = atLeast ?? above;
  const isLow = least !== undefined && (Number(value) <= least || (atMost ?? below) === undefined);
  const bound = isLow ? least : (atMost ?? below);
  if (measure === undefined || bound === undefined) return undefined;
  const [told, missed] = [
    Number(Number(value).toPrecision(6)),
    { measure: { term: `score.${measure}` }, bound: { label: bound } },
  ];
  return { code: isLow ? "verdict.too-low" : "verdict.too-high", args: { ...missed, value: { label: told } } };
}

/** Its answer is what the learner has changed. */
export const goal = defineKind(schema, {
  needsExperiment: true,
  draftOf(given, { experiment }) {
    const isWhole = typeof given === "object" && given !== null && "model" in given;
    return isWhole ? changesBetween(experiment, given) : (given ?? {});
  },
  read(changes, { posed }) {
    const changed = applyChanges(
      posed.experiment,
      typeof changes === "object" && changes !== null ? (changes as Changes) : {},
    );
    return withWordsSplit(spelledOut(openExperiment(changed).tidied));
  },
  remark: missedScore,
  solutions: ({ exercise }) => [exercise.solution],
  editing: { attributes: goalAttributes, solution: (exercise) => exercise.solution },
});

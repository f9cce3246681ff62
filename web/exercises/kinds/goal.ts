import * as v from "valibot";
import { applyChanges, type Changes, changesBetween } from "../../document/changes.ts";
import { spelledOut } from "../../engine/catalogue.ts";
import { withWordsSplit } from "../../engine/pack.ts";
import type { Posed } from "../../engine/protocol.ts";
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
  solutions: ({ exercise }) => [exercise.solution],
  editing: { attributes: goalAttributes, solution: (exercise) => exercise.solution },
});

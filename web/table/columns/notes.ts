import { setUse, useOf } from "../../document/column-edits.ts";
import { distinctCount, gapCount } from "../../document/columns.ts";
import type { ColumnNote, Experiment } from "../../document/experiment.ts";
import type { Message } from "../../document/message.ts";
import type { Edit } from "../../document/row-edits.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { modelFor } from "../../engine/model-edits.ts";
import { isRemark } from "./choose.ts";
import { switchModel } from "./follow.ts";

/** Something that was decided for the user, and the way to decide otherwise. */
export interface Decision {
  message: Message;
  reverse?: { label: Message; part: "features" | "model" | "split" | "missing"; edit: Edit } | undefined;
}

function stillHolds(experiment: Experiment, name: string, note: ColumnNote): boolean {
  const use = useOf(experiment, name);
  if (!isRemark(note)) return use === "unused";
  return note === "gives-away" ? use === "feature" : use === "target" && modelOf(experiment)?.target === "classes";
}

function reversal(experiment: Experiment, name: string, note: ColumnNote): Decision["reverse"] {
  const model = modelOf(experiment);
  const label = (code: string): Message => ({ code, args: { column: { column: name } } });
  if (note === "gives-away")
    return { label: label("choice.leave-out"), part: "features", edit: setUse(name, "unused") };
  if (note === "classes")
    return { label: label("choice.as-number"), part: "model", edit: switchModel(modelFor(model, "numbers", "table")) };
  const isText = experiment.table.columns.some((column) => column.name === name && column.type === "text");
  if (note === "text" && model?.input === "table" && model.target === "classes")
    return { label: label("choice.use-words"), part: "model", edit: switchModel(modelFor(model, "classes", "text")) };
  // Neither would change anything.
  if (note === "empty" || (isText && model?.input !== "text")) return undefined;
  return { label: label("choice.use"), part: "features", edit: setUse(name, "feature") };
}

/** The notes on the columns that the user has not overruled. */
export function columnDecisions(experiment: Experiment): Decision[] {
  const { table, target } = experiment;
  return table.columns.flatMap(({ name, note }, index) => {
    if (!note || !stillHolds(experiment, name, note)) return [];
    const isCounted = ["classes", "unique-labels", "many-labels"].includes(note);
    const args = {
      column: { column: name },
      ...(note === "gives-away" && { target: { column: target ?? "" } }),
      ...(note === "gaps" && { count: gapCount(table, index), rows: table.rows.length }),
      ...(isCounted && { count: distinctCount(table, index), rows: table.rows.length }),
    };
    return [{ message: { code: `choice.${note}`, args }, reverse: reversal(experiment, name, note) }];
  });
}

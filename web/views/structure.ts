import * as v from "valibot";
import { columnNamed } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import { modelOf } from "../engine/catalogue.ts";

/** A parameter that a picture edits, unless it has the wrong shape; the core then says what is wrong with it. */
export function structureOf<Schema extends v.GenericSchema>(
  experiment: Experiment,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const value =
    experiment.model.params?.[name] ?? modelOf(experiment)?.parameters.find((each) => each.name === name)?.default;
  return v.is(schema, value) ? value : undefined;
}

/** What a column is called after an edit, which may have renamed it. */
export function nameAfter(before: Experiment, after: Experiment, name: string): string {
  const isRenaming = before.table.rows === after.table.rows && !columnNamed(after.table, name);
  return (
    (isRenaming && after.table.columns[before.table.columns.findIndex((column) => column.name === name)]?.name) || name
  );
}

import { columnIndex, columnNamed, featureNames, labelsOf, middleCell } from "../../document/columns.ts";
import type { Experiment, Table } from "../../document/experiment.ts";
import { type Edit, withoutListedRows } from "../../document/row-edits.ts";
import { type ModelDescription, modelOf } from "../../engine/catalogue.ts";

/** Empty columns, dates and a label for each row, such as a name, tell a model nothing. */
function usefulColumns(table: Table, model: ModelDescription | undefined): string[] {
  return table.columns
    .filter(({ type, format }, index) => {
      const distinct =
        type === "number" ? Number(table.rows.some((row) => row[index] !== null)) : labelsOf(table, index).length;
      if (distinct === 0 || format === "date") return false;
      if (model?.input === "text") return type !== "number";
      return type !== "text" && (type === "number" || distinct < table.rows.length || distinct < 8);
    })
    .map(({ name }) => name);
}

/** Puts a new table into an experiment. Its target and features stay if the table has them; else the last column is the target. */
export const adoptTable =
  (table: Table, keepScaling = false): Edit =>
  (old): Experiment => {
    const model = modelOf(old);
    const has = (name: string | undefined): boolean => columnNamed(table, name) !== undefined;
    const useful = usefulColumns(table, model);
    const target = has(old.target)
      ? old.target
      : model?.target === "none"
        ? undefined
        : (useful.at(-1) ?? table.columns.at(-1)?.name);
    const isSameKind = target === old.target && old.table.columns.length > 0 && featureNames(old).every(has);
    const features = isSameKind ? featureNames(old) : useful.filter((name) => name !== target);
    const split = withoutListedRows(old.split);
    if (isSameKind) {
      const ordered = table.columns.map(
        (column) =>
          (columnNamed(old.table, column.name)?.type === "ordinal" && columnNamed(old.table, column.name)) || column,
      );
      return { ...old, table: { ...table, columns: ordered }, features, split };
    }
    const isAboutOldTable = (name: string): boolean =>
      model?.parameters.some((each) => each.name === name && ["label", "structure"].includes(each.kind)) ?? false;
    const params = Object.fromEntries(
      Object.entries(old.model.params ?? {}).filter(([name]) => !isAboutOldTable(name)),
    );
    const queries = old.queries?.length ? [features.map((name) => middleCell(table, columnIndex(table, name)))] : [];
    return {
      ...old,
      table,
      target,
      features,
      split,
      queries,
      wording: undefined,
      // What suited the old columns' units need not suit these.
      scaling: keepScaling ? old.scaling : undefined,
      model: { name: old.model.name, params },
    };
  };

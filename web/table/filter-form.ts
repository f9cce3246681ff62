import { max } from "d3-array";
import { html, nothing } from "lit";
import { columnIndex, gapCount, numbersOf } from "../document/columns.ts";
import type { Condition } from "../document/experiment.ts";
import { type Edit, replaced } from "../document/row-edits.ts";
import { setKey } from "../document/setting-edits.ts";
import { button } from "../ui/fields.ts";
import { conditionFields } from "./condition-fields.ts";
import type { Sheet } from "./sheet.ts";

/** Adds a condition for the learner to narrow. An empty cell meets no bound, so with such cells it says just that. */
export const addFilter =
  (name: string): Edit =>
  (experiment) => {
    const { table, filter = [] } = experiment;
    const index = columnIndex(table, name);
    const greatest =
      table.columns[index]?.type === "number" && gapCount(table, index) === 0
        ? max(numbersOf(table, index))
        : undefined;
    return { ...experiment, filter: [...filter, greatest === undefined ? [name, "!=", null] : [name, "<=", greatest]] };
  };

/** The conditions that a row must meet to be used. */
export function filterForm({ words, experiment: { table, filter = [] }, may, edit }: Sheet): unknown {
  if (filter.length === 0) return nothing;
  const set = (conditions: Condition[]): void => edit(setKey("filter", conditions.length > 0 ? conditions : undefined));
  const form = { words, table, columns: table.columns.map(({ name }) => name), testsGaps: true, disabled: !may.filter };
  const lines = filter.map((condition, place) => {
    const remove = button({
      label: words.say("filter.remove"),
      icon: "close",
      compact: true,
      press: () => set(filter.filter((_, other) => other !== place)),
    });
    return html`<div class="row">${conditionFields(form, condition, (changed) =>
      set(replaced(filter, place, changed)),
    )}${may.filter ? remove : nothing}</div>`;
  });
  return html`<div class="filter unlabelled stack" role="group"
    aria-label=${words.say("filter.title")}><b class="title">${words.say("filter.title")}</b>${lines}</div>`;
}

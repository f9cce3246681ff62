import { html, nothing, type TemplateResult } from "lit";
import { signs } from "#generated/rules.ts";
import { columnIndex, columnNamed, labelsOf, middleCell } from "../document/columns.ts";
import type { Cell, Condition, Table } from "../document/experiment.ts";
import type { Words } from "../i18n/words.ts";
import { choice } from "../ui/fields.ts";
import { numberField } from "../ui/number-field.ts";
export interface CellField {
  words: Words;
  table: Table;
  column: string;
  hasLabels: boolean;
  label: string;
  value: unknown;
  disabled: boolean;
  set(cell: Cell): void;
}

/** For one of a column's values. */
export function cellField({ table, column, hasLabels, ...field }: CellField): TemplateResult {
  if (!hasLabels) return numberField(field);
  const options = labelsOf(table, columnIndex(table, column)).slice(0, 200);
  return choice<Cell>({
    ...field,
    value: field.value as Cell,
    options,
    name: (cell) => field.words.text(cell),
    choose: field.set,
  });
}

const shownSigns: Record<string, string> = { "<=": "≤", ">=": "≥", "!=": "≠" };
const testsOfGaps = { empty: "=", filled: "!=" } as const;

const isOrdered = (table: Table, name: string): boolean =>
  ["number", "ordinal"].includes(columnNamed(table, name)?.type ?? "");

export const firstCondition = (table: Table, name: string): Condition => [
  name,
  isOrdered(table, name) ? "<" : "=",
  middleCell(table, columnIndex(table, name)),
];

export interface ConditionForm {
  words: Words;
  table: Table;
  columns: string[];
  /** Whether it can ask if a cell is empty. */
  testsGaps?: boolean;
  disabled: boolean;
}

/** A column, a sign and a value, as in "km < 100". */
export function conditionFields(
  { words, table, columns, testsGaps, disabled }: ConditionForm,
  [name, sign, value]: Condition,
  set: (condition: Condition) => void,
): TemplateResult {
  const gapTests = testsGaps ? (["empty", "filled"] as const) : [];
  const isAboutGaps = (test: string): test is keyof typeof testsOfGaps => test in testsOfGaps;
  const test = choice({
    label: words.say("rules.sign"),
    value: (value === null && gapTests.find((each) => testsOfGaps[each] === sign)) || sign,
    options: [...signs.slice(isOrdered(table, name) ? 0 : -2), ...gapTests],
    name: (each) => (isAboutGaps(each) ? words.say(`filter.${each}`) : (shownSigns[each] ?? each)),
    choose: (each) =>
      set(isAboutGaps(each) ? [name, testsOfGaps[each], null] : [name, each, value ?? firstCondition(table, name)[2]]),
    disabled,
  });
  const hasLabels = columnNamed(table, name)?.type !== "number";
  return html`<span class="row" dir="ltr">
    ${choice({
      label: words.say("use.feature"),
      value: name,
      options: columns,
      name: (each) => words.text(each),
      choose: (each) => set(firstCondition(table, each)),
      disabled,
    })}
    ${test}
    ${
      testsGaps && value === null
        ? nothing
        : cellField({
            words,
            table,
            column: name,
            hasLabels,
            label: words.say("rules.value"),
            value,
            disabled,
            set: (cell) => set([name, sign, cell]),
          })
    }
  </span>`;
}

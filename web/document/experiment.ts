import * as v from "valibot";
import {
  classWeightings,
  columnTypes,
  derivations,
  type experimentKeys,
  measures,
  missingCellRules,
  scalings,
  signs,
  type splitKeys,
  roles as usedRoles,
} from "#generated/rules.ts";

export { columnTypes, missingCellRules, scalings };
export const roles = [...usedRoles, "left-out"] as const;

/** The type checker asks for exactly the keys that the core takes. */
type Keyed<Keys extends readonly string[]> = Record<Keys[number], v.GenericSchema>;

/** What was decided about an imported column: why it is left out or, for the last two, what to know of it in use. */
const columnNotes = [
  "identifier",
  "row-number",
  "unique-labels",
  "many-labels",
  "gaps",
  "empty",
  "date",
  "text",
  "result",
  "set-aside",
  "gives-away",
  "classes",
] as const;

const label = v.union([v.number(), v.string(), v.boolean()]);
export const cellSchema = v.nullable(label);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const rowChoice = v.union([v.number(), v.array(v.number())]);

const derivation = v.strictObject({
  how: v.picklist(derivations),
  of: v.array(v.string()),
  cuts: v.optional(v.array(v.number())),
});
const condition = v.strictTuple([v.string(), v.picklist(signs), cellSchema]);

const column = v.strictObject({
  name: v.string(),
  type: v.optional(v.picklist(columnTypes)),
  values: v.optional(v.array(label)),
  /** Text that holds dates, as year-month-day. */
  format: v.optional(v.literal("date")),
  note: v.optional(v.picklist(columnNotes)),
  /** Its cells are worked out from earlier columns. */
  derive: v.optional(derivation),
  /** Of its pictures, in pixels. */
  width: v.optional(count),
  height: v.optional(count),
});

export const tableSchema = v.strictObject({
  columns: v.array(v.union([v.string(), column])),
  rows: v.array(v.array(cellSchema)),
});

export const widgetSchema = v.strictObject(
  v.entriesFromList(
    [
      "hide",
      "lock",
      "controls",
      "x-axis",
      "y-axis",
      "sealed",
      "check",
      "sweep",
      "rival",
      "show",
      "first-controls",
      "score",
      "x-range",
      "y-range",
      "sliders",
      "lines",
    ],
    v.optional(v.string()),
  ),
);

export const modelSchema = v.strictObject({ name: v.string(), params: v.optional(v.record(v.string(), v.unknown())) });

/** The shape of an experiment. What the names and numbers mean is the core's to check. */
export const experimentSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1),
  /** Some models need none. */
  table: v.optional(tableSchema),
  features: v.optional(v.array(v.string())),
  target: v.optional(v.string()),
  split: v.optional(
    v.strictObject({
      validation: v.optional(rowChoice),
      test: v.optional(rowChoice),
      seed: v.optional(count),
      /** The roles that the shares gave before the table was edited, a sign for each row. */
      drawn: v.optional(v.string()),
    } satisfies Keyed<typeof splitKeys>),
  ),
  scaling: v.optional(v.picklist(scalings)),
  missing: v.optional(v.picklist(missingCellRules)),
  seed: v.optional(count),
  /** With none, only the data is shown. */
  model: v.optional(modelSchema),
  queries: v.optional(v.array(v.array(cellSchema))),
  /** The attributes of the widget that shows it, for hosts that pass on nothing but the document. */
  widget: v.optional(widgetSchema),
  /** Where the table came from: an imported file's name ("" for a paste), or the settings that generated it. */
  source: v.optional(
    v.strictObject({ file: v.optional(v.string()), noise: v.optional(v.number()), seed: v.optional(count) }),
  ),
  /** For each language, what to show in place of a column's name or a label. */
  wording: v.optional(v.record(v.string(), v.record(v.string(), v.string()))),
  /** Only the rows that meet all of these are used. */
  filter: v.optional(v.array(condition)),
  classWeights: v.optional(v.picklist(classWeightings)),
  positive: v.optional(label),
  threshold: v.optional(v.number()),
  costs: v.optional(v.strictObject({ falsePositive: v.optional(v.number()), falseNegative: v.optional(v.number()) })),
  groupBy: v.optional(v.string()),
  folds: v.optional(count),
  importance: v.optional(
    v.strictObject({
      repeats: v.optional(count),
      measure: v.optional(v.picklist(measures)),
      rows: v.optional(v.picklist(usedRoles)),
    }),
  ),
  dependence: v.optional(v.string()),
} satisfies Keyed<typeof experimentKeys>);

export type Label = v.InferOutput<typeof label>;
export type Cell = Label | null;
export type ColumnType = (typeof columnTypes)[number];
export type ColumnNote = (typeof columnNotes)[number];
export type Derivation = v.InferOutput<typeof derivation>;
export type Condition = v.InferOutput<typeof condition>;
export type Role = (typeof roles)[number];

/** An experiment as an author may write it. */
export type ExperimentDocument = v.InferOutput<typeof experimentSchema>;
export type TableDocument = v.InferOutput<typeof tableSchema>;

export interface Column {
  name: string;
  type: ColumnType;
  values?: Label[];
  format?: "date";
  note?: ColumnNote;
  derive?: Derivation;
  width?: number;
  height?: number;
}

/** Never changed in place, so an unchanged table or row can be told by identity. */
export interface Table {
  columns: Column[];
  rows: Cell[][];
}

/** An experiment once read: every column has its type, and every row a cell for each column. */
export interface Experiment extends Omit<ExperimentDocument, "table" | "model"> {
  model: v.InferOutput<typeof modelSchema>;
  table: Table;
}

import type { Experiment, Role } from "../document/experiment.ts";
import type { Mentions } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import type { Words } from "../i18n/words.ts";
import type { RowOrder } from "./sort.ts";

export interface RowPrediction {
  text: string;
  isWrong: boolean;
  isTied: boolean;
}

/** All that the grid shows, and its ways of answering. */
export interface Sheet {
  words: Words;
  experiment: Experiment;
  may: Record<"cells" | "rows" | "columns" | "features" | "target" | "split" | "filter", boolean>;
  order: RowOrder;
  lit: Mentions;
  /** The row that is pointed at, here or in the plot. */
  pointed: number | undefined;
  /** The row to scroll to, whenever it changes. */
  reveal: number | undefined;
  roleOf(row: number): Role;
  /** Absent while there is no model to predict. */
  predictionOf: ((row: number) => RowPrediction | undefined) | undefined;
  /** The mark that a class has in the plot. */
  swatchOf(row: number): unknown;
  edit(edit: Edit): void;
  point(row: number | undefined): void;
  explain(row: number): void;
  /** Does something that may be refused, and shows why if it is. */
  attempt(action: () => void): void;
  /** Adds a row for each picture file. */
  addPictures: ((files: File[]) => void) | undefined;
  /** Offers pasted text as a whole new table. */
  importText: ((text: string) => void) | undefined;
}

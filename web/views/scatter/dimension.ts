import { columnIndex, featureNames, labelPositionsOf, labelsOf, numbersOf } from "../../document/columns.ts";
import type { Cell, Label } from "../../document/experiment.ts";
import { hasClasses } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";

/** A column as a direction in a plot. A label lies at its position in the column's order. */
export class Dimension {
  readonly name: string;
  readonly column: number;
  /** Its place in a query; −1 for the target. */
  readonly feature: number;
  readonly labels: Label[] | undefined;
  /** NaN for a row whose cell is missing or bad. */
  readonly ofRows: Float64Array;

  constructor(stage: Stage, name: string) {
    const { table, target } = stage.experiment;
    this.name = name;
    this.column = columnIndex(table, name);
    this.feature = featureNames(stage.experiment).indexOf(name);
    const hasLabels = name === target ? hasClasses(stage) : table.columns[this.column]?.type !== "number";
    this.labels = hasLabels ? labelsOf(table, this.column) : undefined;
    this.ofRows = (hasLabels ? labelPositionsOf : numbersOf)(table, this.column);
  }

  positionOf(cell: Cell | undefined): number {
    if (!this.labels) return typeof cell === "number" ? cell : Number.NaN;
    const position = this.labels.indexOf(cell as Label);
    return position < 0 ? Number.NaN : position;
  }

  cellAt(position: number): Cell {
    return this.labels ? (this.labels[Math.round(position)] ?? null) : Number.isFinite(position) ? position : null;
  }

  /** Where a query lies along it. Along the target, that is its prediction. */
  ofQuery(stage: Stage, query: number): number {
    if (this.feature < 0) return this.positionOf(stage.findings?.scene.result.predictions[query]);
    return this.positionOf(stage.experiment.queries?.[query]?.[this.feature]);
  }

  ofProbe(stage: Stage): number {
    const { probe } = stage;
    if (!probe) return Number.NaN;
    return "row" in probe ? (this.ofRows[probe.row] ?? Number.NaN) : this.ofQuery(stage, probe.query);
  }
}

import { columnIndex, featureNames, labelPositionsOf, labelsOf, numbersOf, perColumn } from "../../document/columns.ts";
import type { Cell, Label } from "../../document/experiment.ts";
import { hasClasses } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";

/** The same small shift for a cell every time, so that rows with one label do not hide each other. */
function jitter(row: number, column: number): number {
  const mixed = Math.imul(row + 1, 0x9e3779b1) ^ Math.imul(column + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 31) * 0.27;
}

const jitteredPositionsOf = perColumn((table, index) =>
  labelPositionsOf(table, index).map((position, row) => position + jitter(row, index)),
);

const filtered = new WeakMap<Float64Array, { roles: unknown; places: Float64Array }>();

/** Rows that a filter leaves out are not drawn, so that the axes fit the others. */
function withoutFiltered(stage: Stage, all: Float64Array): Float64Array {
  if (!stage.experiment.filter?.length) return all;
  const roles = stage.findings?.overview;
  const known = filtered.get(all);
  if (known && roles && known.roles === roles) return known.places;
  const places = all.map((place, row) => (stage.roleOf(row) === "left-out" ? Number.NaN : place));
  filtered.set(all, { roles, places });
  return places;
}

/** A column as a direction in a plot. A label lies at its position in the column's order. */
export class Dimension {
  readonly name: string;
  readonly column: number;
  /** Its place in a query; −1 for the target. */
  readonly feature: number;
  readonly labels: Label[] | undefined;
  /** NaN for a row whose cell is missing or bad. */
  readonly ofRows: Float64Array;
  /** Where each row is drawn, or NaN. */
  readonly places: Float64Array;

  constructor(stage: Stage, name: string) {
    const { table, target } = stage.experiment;
    this.name = name;
    this.column = columnIndex(table, name);
    this.feature = featureNames(stage.experiment).indexOf(name);
    const hasLabels = name === target ? hasClasses(stage) : table.columns[this.column]?.type !== "number";
    this.labels = hasLabels ? labelsOf(table, this.column) : undefined;
    this.ofRows = (hasLabels ? labelPositionsOf : numbersOf)(table, this.column);
    this.places = withoutFiltered(stage, hasLabels ? jitteredPositionsOf(table, this.column) : this.ofRows);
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

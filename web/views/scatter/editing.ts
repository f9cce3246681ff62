import { middleCell } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { appendRow, deleteRow, inTurn, setCell } from "../../document/row-edits.ts";
import { deleteQuery, setQueryCell } from "../../document/setting-edits.ts";
import type { Point } from "../../plot/frame.ts";
import type { Grips } from "../../plot/picture.ts";
import type { Stage } from "../stage.ts";
import type { Dimension } from "./dimension.ts";
import type { Placement } from "./viewport.ts";
import { heldPosition, type Layout } from "./viewport.ts";

/** The target that the next new point gets. */
export class Brush {
  cell: Cell = null;

  for(stage: Stage, target: Dimension): Cell {
    if (!Number.isNaN(target.positionOf(this.cell))) return this.cell;
    return target.labels ? (target.labels[0] ?? null) : middleCell(stage.experiment.table, target.column);
  }
}

/** Rows that can be pointed at, and no more. */
export const rowPointers = (stage: Stage, { x, y }: Placement): Grips => ({
  kind: "row",
  xs: x.places,
  ys: y.places,
  name: (row) => stage.words.say("plot.row", { row: { row } }),
  point: (row) => stage.point(row),
});

export function rowGrips(stage: Stage, { x, y }: Layout): Grips {
  const move = (row: number, to: Point, gesture: unknown): void =>
    stage.edit(inTurn(setCell(row, y.column, y.cellAt(to[1])), setCell(row, x.column, x.cellAt(to[0]))), gesture);
  return {
    ...rowPointers(stage, { x, y }),
    pick: (row) => stage.open({ row }),
    move: stage.may("plot") && stage.may("cells") ? move : undefined,
    remove: stage.may("plot") && stage.may("rows") ? (row) => stage.edit(deleteRow(row)) : undefined,
  };
}

export function queryGrips(stage: Stage, { x, y }: Layout): Grips {
  const queries = stage.experiment.queries ?? [];
  const move = (query: number, to: Point, gesture: unknown): void => {
    const upward = y.feature < 0 ? [] : [setQueryCell(query, y.feature, y.cellAt(to[1]))];
    stage.edit(inTurn(...upward, setQueryCell(query, x.feature, x.cellAt(to[0]))), gesture);
    stage.open({ query });
  };
  const isFree = stage.may("plot") && stage.may("queries");
  return {
    kind: "query",
    xs: queries.map((_, query) => x.ofQuery(stage, query)),
    ys: queries.map((_, query) => y.ofQuery(stage, query)),
    name: (query) => stage.words.say("query.name", { number: query + 1 }),
    pick: (query) => stage.open({ query }),
    move: isFree ? move : undefined,
    remove: isFree ? (query) => stage.edit(deleteQuery(query)) : undefined,
  };
}

/** A new row lies in the plane that the plot shows: its other features are the held ones, as the caption gives them. */
export function addPoint(stage: Stage, { x, y, others, target }: Layout, at: Point): void {
  const { words, experiment } = stage;
  const cells: Cell[] = [];
  for (const other of others) {
    const held = heldPosition(stage, other);
    const shown = other.labels ? undefined : words.read(words.amount(held, other.name));
    cells[other.column] =
      shown?.kind === "number" ? shown.value : (other.cellAt(held) ?? middleCell(experiment.table, other.column));
  }
  if (target) cells[target.column] = stage.memory(Brush).for(stage, target);
  cells[y.column] = y.cellAt(at[1]);
  cells[x.column] = x.cellAt(at[0]);
  stage.edit(appendRow(cells));
  stage.point(experiment.table.rows.length);
}

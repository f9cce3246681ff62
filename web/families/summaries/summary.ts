import type { TemplateResult } from "lit";
import { keysOf, pointerTo } from "../../document/changes.ts";
import { figureArithmetic, figureButton } from "../../views/open-figure.ts";
import { rowsWhere } from "../../views/scatter/selection.ts";
import { layoutOf, Viewport } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import type { Summary } from "./snapshot.ts";
/** Names come from the user's table, so one may be "constructor". */
export const ownValue = <Value>(record: Record<string, Value> | undefined, key: unknown): Value | undefined =>
  record && Object.hasOwn(record, String(key)) ? record[String(key)] : undefined;

/** The columns that a part of the summary has, in the table's order. */
export const columnsIn = ({ experiment }: Stage, part: Record<string, unknown>): string[] =>
  experiment.table.columns.flatMap(({ name }) => (Object.hasOwn(part, name) ? [name] : []));

/** The path of the figure that the author has opened. */
export const askedFigure = (stage: Stage): string[] => keysOf(stage.attribute("score") ?? "");

export const summaryButton = (
  stage: Stage,
  path: (string | number)[],
  text: string,
  onOpen?: () => void,
): TemplateResult => figureButton(stage, "diagrams", { pointer: pointerTo("summary", ...path) }, text, onOpen);

/** The open figure's arithmetic, if its path starts so. */
export const summaryArithmetic = (stage: Stage, ...path: string[]): TemplateResult =>
  figureArithmetic(
    stage,
    "diagrams",
    (open) => "pointer" in open && open.pointer.startsWith(`${pointerTo("summary", ...path)}/`),
  );

/** Lights the rows that are in use and pass a test. */
export function selectRows(stage: Stage, holds: (row: number) => boolean): void {
  stage.light(rowsWhere(stage.experiment.table.rows.length, (row) => holds(row) && stage.roleOf(row) !== "left-out"));
}

/** Puts two columns on the plot's axes. The target can only go up. */
export function showPair(stage: Stage, first: string, second: string): void {
  if (!stage.may("axes") || first === second) return;
  stage.memory(Viewport).chosen = first === stage.experiment.target ? { x: second, y: first } : { x: first, y: second };
  stage.update();
}

/** At most so many of the number columns: those on the plot's axes, and then the first. */
export function shownNumberColumns(stage: Stage, summary: Summary, most: number): string[] {
  const all = columnsIn(stage, summary.correlations);
  const layout = all.length > most ? layoutOf(stage, {}) : undefined;
  const kept = [...new Set([layout?.x.name ?? "", layout?.y.name ?? "", ...all])]
    .filter((name) => all.includes(name))
    .slice(0, most);
  return all.filter((name) => kept.includes(name));
}

import { columnIndex, labelPositionsOf, labelsOf, numbersOf } from "../document/columns.ts";
import type { Role } from "../document/experiment.ts";
import type { RowPrediction } from "../table/sheet.ts";
import type { Stage } from "./stage.ts";

/** The target's cells in the same terms as predictions: numbers, or positions among the classes. */
export function truthOf({ experiment: { table, target }, model }: Stage): Float64Array | undefined {
  const index = columnIndex(table, target);
  if (index < 0 || model?.target === "none") return undefined;
  return hasClasses({ experiment: { table, target }, model })
    ? labelPositionsOf(table, index)
    : numbersOf(table, index);
}

type Subject = Pick<Stage, "model"> & { experiment: Pick<Stage["experiment"], "table" | "target"> };

export function hasClasses({ experiment: { table, target }, model }: Subject): boolean {
  const type = table.columns[columnIndex(table, target)]?.type;
  return type !== undefined && (model?.target === "classes" || type !== "number");
}

/** Each row's prediction, NaN where there is none. */
export function rowPredictions({ findings }: Stage): Float64Array | undefined {
  return findings?.scene.bulk.subarray(0, findings.overview.bulk.length);
}

export const groupNames = (stage: Stage): string[] => stage.view.groupNames?.(stage) ?? [];

export function predictionText(stage: Stage, prediction: number): string {
  const {
    words,
    experiment: { table, target },
  } = stage;
  if (stage.model?.target === "none" || target === undefined)
    return words.label(groupNames(stage)[prediction] || prediction + 1);
  if (!hasClasses(stage)) return words.amount(prediction, target);
  return words.label(labelsOf(table, columnIndex(table, target))[prediction]);
}

export function predictionOfRow(stage: Stage, row: number): RowPrediction | undefined {
  const predictions = rowPredictions(stage);
  const prediction = predictions?.[row] ?? Number.NaN;
  if (!predictions || Number.isNaN(prediction)) return undefined;

  const truth = hasClasses(stage) ? truthOf(stage)?.[row] : undefined;
  return {
    text: predictionText(stage, prediction),
    isWrong: truth === undefined ? (stage.view.missedRows?.(stage).includes(row) ?? false) : truth !== prediction,
    isTied: stage.findings?.scene.bulk[predictions.length + row] === 1,
  };
}

export const hasRowsFor = ({ experiment, roleOf }: Stage, role: Role): boolean =>
  experiment.split !== undefined && experiment.table.rows.some((_, row) => roleOf(row) === role);

/** The word that would follow a whole text says nothing about that text. */
export const hasRowAnswers = ({ findings, model }: Stage): boolean =>
  (findings?.overview.predicts !== false || findings.scene.result.learned.assignments !== undefined) &&
  !(model?.input === "text" && model.target === "none");

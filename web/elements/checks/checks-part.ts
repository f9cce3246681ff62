import type { ModelDescription } from "../../engine/catalogue.ts";
import type { CheckName } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { errorCurve } from "./error-curve.ts";
import { crossValidation } from "./folds.ts";
import { groupScores } from "./groups.ts";
import { residualPlot } from "./residuals.ts";
import { comparison } from "./rival.ts";
import { thresholdCheck } from "./threshold.ts";
import { whyCheck } from "./why.ts";
// A part: pages load it when a check is first opened.

export const checks: Record<CheckName, (state: WidgetState, model: ModelDescription) => unknown> = {
  threshold: thresholdCheck,
  residuals: residualPlot,
  groups: groupScores,
  why: whyCheck,
  folds: crossValidation,
  curve: errorCurve,
  rival: comparison,
};

import { measures, roles } from "#generated/rules.ts";
import type { ScoreName } from "../engine/protocol.ts";
import type { Stage } from "../views/stage.ts";
import { partsIn } from "./permissions.ts";

/** What the learner has opened among the scores. What is left out is as the attribute `score` has it. */
export class ScoreChoices {
  open: ScoreName | null | undefined;
  showsAll: boolean | undefined;
}

const authored = (stage: Stage): string[] => partsIn(stage.attribute("score") ?? "");

/** The score whose arithmetic is shown. */
export function openScore(stage: Stage): ScoreName | undefined {
  const { open } = stage.memory(ScoreChoices);
  if (open !== undefined) return open ?? undefined;
  const named = authored(stage);
  const measure = measures.find((each) => named.includes(each));
  const label = Number(named.find((word) => /^\d+$/.test(word)) ?? 0);
  return measure && { role: roles.find((role) => named.includes(role)) ?? "train", measure, label };
}

/** Whether the baselines and R² are shown. */
export const showsAllScores = (stage: Stage): boolean =>
  stage.memory(ScoreChoices).showsAll ?? authored(stage).some((word) => word === "baseline" || word === "r2");

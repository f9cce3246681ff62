import type { Experiment } from "../document/experiment.ts";
import type { Message } from "../document/message.ts";
import type { MapPlan, PredictionMap } from "./prediction-map.ts";
import type { Curves, Figure, Position, Probe, Reply, ScoredRole, Story } from "./protocol.ts";

/** All that a widget wants to know just now. */
export interface Wants {
  experiment: Experiment;
  /** The point in learning to show; left out, the end. */
  at?: Position | undefined;
  explain?: (Probe & { upTo: Position }) | undefined;
  map?: MapPlan | undefined;
  chances?: boolean;
  figure?: Figure | undefined;
  /** The rows for which to try every threshold. */
  curves?: ScoredRole | undefined;
  isStopped?: boolean;
}

export interface Findings {
  experiment: Experiment;
  overview: Reply<"load">;
  scene: Reply<"scene">;
  /** The scene at the end of learning, as far as that has got. It shows what a seal hides. */
  end: Reply<"scene">;
  /** The whole story of learning, as far as it has been played. */
  learning: Story;
  explanation: Reply<"explain"> | undefined;
  map: PredictionMap | undefined;
  chances: Float64Array | undefined;
  /** How the wanted figure comes about. */
  arithmetic: { figure: Figure; steps: Message[] } | undefined;
  curves: (Curves & { role: ScoredRole }) | undefined;
  /** Whether something, such as the scores or the map, has been left out for taking long. */
  isPartial: boolean;
}

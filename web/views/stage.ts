import type { Experiment, Role } from "../document/experiment.ts";
import type { Mentions } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import type { ModelDescription, ParameterName } from "../engine/catalogue.ts";
import type { MapPlan } from "../engine/prediction-map.ts";
import type { Probe, Step } from "../engine/protocol.ts";
import type { Study, Trial } from "../engine/study.ts";
import type { Findings } from "../engine/trainer.ts";
import type { Words } from "../i18n/words.ts";

export const paneNames = [
  "controls",
  "plot",
  "table",
  "steps",
  "prediction",
  "scores",
  "confusion",
  "checks",
  "diagrams",
  "best-line",
  "rates",
  "toolbar",
  "import",
  "export",
] as const;
export const settingNames = ["model", "scaling", "split", "missing", "seed"] as const;
export const editingNames = ["cells", "rows", "columns", "features", "target", "queries", "axes"] as const;

/** Anything that an author can hide or lock. */
export type PartName = (typeof paneNames | typeof settingNames | typeof editingNames)[number] | ParameterName;

/** What a view sees of a widget, and what it may ask of it. */
export interface Stage {
  readonly words: Words;
  readonly experiment: Experiment;
  readonly model: ModelDescription | undefined;
  /** What the engine has found for this model and these features. During a drag it may lag by a frame. */
  readonly findings: Findings | undefined;
  /** The step being told, and what it mentions. */
  readonly step: Step | undefined;
  /** Whether the story stands at its end, as it does until the learner steps through it. */
  readonly isAtRest: boolean;
  readonly lit: Mentions;
  readonly pointed: number | undefined;
  /** Whose prediction is open. */
  readonly probe: Probe | undefined;

  shows(part: PartName): boolean;
  may(part: PartName): boolean;
  /** The value of one of the element's attributes. */
  attribute(name: string): string | null;
  roleOf(row: number): Role;
  /** A view's own state, which is made on first use and lasts until another experiment is set. */
  memory<State>(kind: new () => State): State;

  /** The study of that name, which runs for as long as each drawing asks for it. */
  study(name: string, trials: Trial[]): Study;
  edit(edit: Edit, gesture?: unknown): void;
  point(row: number | undefined): void;
  /** Lights up rows in place of those of the current step, until called with none. */
  light(rows: number[] | undefined): void;
  open(probe: Probe): void;
  redraw(): void;
}

/** How a family of models is drawn. */
export interface View {
  /** The main picture. */
  picture(stage: Stage): unknown;
  /** The predictions that the picture needs. */
  map?(stage: Stage): MapPlan | undefined;
  /** Smaller pictures that go beside it. */
  diagrams?(stage: Stage): unknown[];
  /** A form for parameters that no plain control can set. It is shown even while they are faulty. */
  editor?(stage: Stage): unknown;
  /** What else must change with an edit that is about to be made. */
  follow?(stage: Stage, edited: Experiment): Experiment;
}

/** A model's snapshot has the shape that its own view expects. */
export function snapshotOf<Snapshot>(stage: Stage): Snapshot | undefined {
  return stage.findings?.scene.snapshot as Snapshot | undefined;
}

/** What the model reports of the open prediction. */
export function detailsOf<Details>(stage: Stage): Partial<Details> {
  return (stage.findings?.explanation?.details ?? {}) as Partial<Details>;
}

import type { Experiment, Role } from "../document/experiment.ts";
import type { Mentions, Message } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import type { ModelDescription, ParameterName, ViewName } from "../engine/catalogue.ts";
import type { Findings } from "../engine/findings.ts";
import type { MapPlan } from "../engine/prediction-map.ts";
import type { Probe, Step } from "../engine/protocol.ts";
import { judgingKeys } from "../engine/protocol.ts";
import type { Study, Trial } from "../engine/study.ts";
import type { Words } from "../i18n/words.ts";
import type { Recipes } from "../python/recipe.ts";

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
  "extras",
  "toolbar",
  "import",
  "export",
  "present",
] as const;
export const settingNames = [
  "model",
  "scaling",
  "split",
  "missing",
  "seed",
  "classWeights",
  "groupBy",
  ...judgingKeys,
] as const;
export const editingNames = ["cells", "rows", "columns", "features", "target", "queries", "axes", "filter"] as const;

/** Anything that an author can hide or lock. */
export type PartName = (typeof paneNames | typeof settingNames | typeof editingNames)[number] | ParameterName;

/** What a view sees of a widget, and what it may ask of it. `Own` is its type in the family's snapshot.ts. */
export interface Stage<Own = unknown> {
  readonly words: Words;
  readonly experiment: Experiment;
  readonly model: ModelDescription | undefined;
  /** What the engine has found for this model and these features. During a drag it may lag by a frame. */
  readonly findings: Findings | undefined;
  /** Of those, what is particular to the model: its `snapshot`, `result`, `learned`, `params` and the open prediction's `details`. */
  readonly found: Own | undefined;
  readonly view: View;
  /** The step being told, and what it mentions. */
  readonly step: Step | undefined;
  /** Whether the story stands at its end, as it does until the learner steps through it. */
  readonly isAtRest: boolean;
  /** Whether a class is still to guess the answer, so that a view shows no more than the steps have told. */
  readonly hidesAnswer: boolean;
  readonly lit: Mentions;
  readonly pointed: number | undefined;
  /** Whose prediction is open. */
  readonly probe: Probe | undefined;
  /** Whether the test rows' scores are still to be kept out of sight. */
  readonly isSealed: boolean;

  shows(part: PartName): boolean;
  /** Whether to offer something of the view's own that would give an exercise away. `hide` can name it, or all `extras`. */
  showsExtra(name: string): boolean;
  may(part: PartName): boolean;
  /** The value of one of the element's attributes. */
  attribute(name: string): string | null;
  roleOf(row: number): Role;
  /** A view's own state, which is made on first use and lasts until another experiment is set. */
  memory<State>(kind: new () => State): State;

  /** How far one of the view's `studies` has got. */
  study(name: string): Study;
  edit(edit: Edit, gesture?: unknown): void;
  /** Says why something could not be done. */
  complain(problem: Message): void;
  point(row: number | undefined): void;
  /** Lights up rows in place of those of the current step, until called with none. */
  light(rows: number[] | undefined): void;
  open(probe: Probe): void;
  /** To be called after a change to a memory. */
  update(): void;
}

/** The steps stand between these two. So that their buttons keep still, the figure then gets a frame of one height. */
export interface MainPicture {
  figure?: unknown;
  /** Captions, tools and hints. */
  notes?: unknown;
}

/** How a model is drawn and edited. None of these starts any work. */
export interface View<Own = unknown> {
  picture(stage: Stage<Own>): MainPicture;
  /** The predictions that the picture needs. */
  map?(stage: Stage<Own>): MapPlan | undefined;
  /** Smaller pictures that go beside it. */
  diagrams?(stage: Stage<Own>): unknown[];
  /** Whether the first of them is the model itself. The steps speak of it, so on a phone it can take the plot's place. */
  drawsModel?: boolean;
  /** Whether they are what the view is about. They then have a side to themselves, or the first tab on a phone. */
  leadsWithDiagrams?: boolean;
  /** Whether they are so tall that the table goes under the picture instead of under them. */
  hasTallDiagrams?: boolean;
  /** The trials that the diagrams need, by name. */
  studies?(stage: Stage<Own>): Record<string, Trial[] | undefined>;
  /** The names that the learner has given the groups. */
  groupNames?(stage: Stage<Own>): string[];
  /** The rows that count as wrong although the target is a number. */
  missedRows?(stage: Stage<Own>): number[];
  /** A form for parameters that no plain control can set. It is shown even while they are faulty. */
  editor?(stage: Stage<Own>): unknown;
  /** The view to use instead, where a feature is an image column. */
  ofImages?: View<Own>;
  /** What else must change with an edit that is about to be made. */
  follow?(stage: Stage<Own>, edited: Experiment): Experiment;
}

/** All that a family gives the page. It is a part, which is loaded when one of its models is first shown. */
export interface Family {
  views: Partial<Record<ViewName, View>>;
  recipes?: Recipes;
  /** The whole Python script, for a model that is no estimator. */
  script?(stage: Stage): string;
  /** A stylesheet's text. */
  styles?: string;
}

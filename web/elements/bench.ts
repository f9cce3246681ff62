import { columnNamed, featureNames } from "../document/columns.ts";
import { type Experiment, type Role, roles } from "../document/experiment.ts";
import { History } from "../document/history.ts";
import { hasShares, haveSameRoles, withRolesKept } from "../document/kept-roles.ts";
import { type Mentions, type Message, mentionsIn, Problem } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import { type ModelDescription, modelOf, spelledOut } from "../engine/catalogue.ts";
import { followFeatures } from "../engine/model-edits.ts";
import { pageEngine } from "../engine/page-engine.ts";
import type { Probe, Result, Step } from "../engine/protocol.ts";
import { Study, type Trial } from "../engine/study.ts";
import { type Findings, Trainer } from "../engine/trainer.ts";
import { type Voice, Words } from "../i18n/words.ts";
import { followTarget } from "../table/columns/follow.ts";
import { RowOrder } from "../table/sort.ts";
import { Viewport } from "../views/scatter/viewport.ts";
import type { PartName, Stage } from "../views/stage.ts";
import { viewOf } from "../views/views.ts";
import { isSameExperiment, withLockedModel, withLocksHeld } from "./locks.ts";
import { Permissions } from "./permissions.ts";
import { Playback, type StoryName, type Theatre } from "./playback.ts";
import { Seal } from "./seal.ts";
import { joinedSetting } from "./shared-settings.ts";

/** The element that a bench lives in. */
export interface Housing {
  readonly voice: Voice;
  readonly renderRoot: ParentNode;
  /** What a share link calls it. */
  readonly linkId?: string;
  /** Brings back work on an earlier version, if there is any. */
  readonly earlierWork?: (() => void) | undefined;
  /** One of the author's settings, such as `hide`. */
  setting(name: string): string | null;
  requestUpdate(): void;
  onResult(result: Result, experiment: Experiment): void;
  onEdit(): void;
  /** An exercise is marked on the edits alone, so there the rows are drawn anew as they will be in marking. */
  readonly redrawsRoles?: boolean;
  /** While true, nothing that the model has found is shown. */
  isBlind?(): boolean;
  /** While it gives one, a click on a row picks that row instead of explaining it. */
  picking?(): { rows: number[]; toggle(row: number): void } | undefined;
}

/** One experiment being worked on: its history, what the engine has found, and where the learner is looking. */
export class Bench implements Stage, Theatre {
  readonly history: History<Experiment>;
  readonly original: Experiment;
  readonly playback: Playback = new Playback(this);
  readonly seal = new Seal();
  /** What was said when the document was opened. */
  notices: Message[] = [];
  /** What is said until the next change, and why the last action was refused. */
  remarks: Message[] = [];
  complaint: Message | undefined;
  pointed: number | undefined;
  /** The learner has cut this experiment's training short. */
  stoppedAt: Experiment | undefined;

  /** Each row's chances are worked out only while they may be saved. */
  wantsChances = false;

  readonly #housing: Housing;
  readonly #permissions: Permissions;
  readonly #trainer: Trainer;
  readonly #memories = new Map<unknown, unknown>();
  readonly #studies = new Map<string, Study>();
  #isInSight = false;
  #findings: Findings | undefined;
  /** The last findings, which outlast a problem such as a mistyped cell. */
  #lastFindings: Findings | undefined;
  /** For the settings that came with a file, that file's experiment. */
  readonly #sentWith = new WeakMap<object, Experiment>();
  #problem: Message | undefined;
  #probe: Probe = { query: 0 };
  #litByHand: Mentions | undefined;
  #isAnswered = false;
  #draggedUntil = 0;
  #gesture: unknown;
  #frame: number | undefined;

  constructor(housing: Housing, experiment: Experiment) {
    this.#housing = housing;
    this.#permissions = new Permissions(this.attribute);
    this.history = new History(experiment);
    this.original = experiment;
    this.#trainer = new Trainer(pageEngine, {
      onFindings: (findings) => this.#learn(findings, undefined),
      onProblem: (problem) => this.#learn(undefined, problem),
      onResult: ({ result }, trained) => housing.onResult(result, trained),
      onIdle: () => this.redraw(),
    });
  }

  get experiment(): Experiment {
    return this.history.present;
  }

  /** The experiment as it should be saved. */
  get document(): Experiment {
    return spelledOut(this.experiment);
  }

  get voice(): Voice {
    return this.#housing.voice;
  }

  get root(): ParentNode {
    return this.#housing.renderRoot;
  }

  get linkId(): string | undefined {
    return this.#housing.linkId;
  }

  get earlierWork(): (() => void) | undefined {
    return this.#housing.earlierWork;
  }

  get words(): Words {
    return new Words({ ...this.#housing.voice, experiment: this.experiment });
  }

  get model(): ModelDescription | undefined {
    return modelOf(this.experiment);
  }

  get isBlind(): boolean {
    return this.#housing.isBlind?.() ?? false;
  }

  get isSealed(): boolean {
    return this.attribute("sealed") !== null && !this.seal.isOpenFor(this.experiment);
  }

  get findings(): Findings | undefined {
    const findings = this.isBlind ? undefined : this.#fittingFindings;
    return findings && this.isSealed ? this.seal.cover(findings) : findings;
  }

  get #fittingFindings(): Findings | undefined {
    const found = this.#findings?.experiment;
    if (!found || found === this.experiment) return this.#findings;
    const outline = (experiment: Experiment): string =>
      JSON.stringify([experiment.model.name, experiment.target, featureNames(experiment)]);
    return outline(found) === outline(this.experiment) ? this.#findings : undefined;
  }

  get #isDragged(): boolean {
    return performance.now() < this.#draggedUntil;
  }

  get problem(): Message | undefined {
    return this.#problem;
  }

  get isBusy(): boolean {
    return this.#trainer.isBusy || [...this.#studies.values()].some((study) => study.isBusy);
  }

  get isWaiting(): boolean {
    return this.#trainer.isBusy && !this.#isAnswered;
  }

  get probe(): Probe | undefined {
    const { queries = [], table } = this.experiment;
    if ("row" in this.#probe && this.#probe.row < table.rows.length) return this.#probe;
    const query = Math.min("query" in this.#probe ? this.#probe.query : 0, queries.length - 1);
    return query < 0 ? undefined : { query };
  }

  get canPredict(): boolean {
    return this.probe !== undefined && this.findings?.overview.predicts !== false;
  }

  get firstStory(): StoryName {
    return this.model?.lazy ? "predicting" : "learning";
  }

  get step(): Step | undefined {
    return this.playback.steps.at(-1);
  }

  get isAtRest(): boolean {
    return this.playback.isAtRest;
  }

  get lit(): Mentions {
    const picked = this.#housing.picking?.()?.rows;
    if (picked) return { rows: new Set(picked), columns: new Set() };
    return this.#litByHand ?? mentionsIn(this.#problem ?? this.step);
  }

  shows = (part: PartName): boolean => this.#permissions.shows(part);
  may = (part: PartName): boolean => this.#permissions.may(part);
  attribute = (name: string): string | null =>
    joinedSetting(name, this.#housing.setting(name), [this.original.widget, this.experiment.widget]);
  roleOf = (row: number): Role => roles[this.#findings?.overview.bulk[row] ?? 0] ?? "train";

  /** During a drag both the finger and the engine bring news for each frame, and one drawing serves for both. */
  redraw = (): void => {
    if (!this.#isDragged) {
      this.#housing.requestUpdate();
    } else {
      this.#frame ??= requestAnimationFrame(() => {
        this.#frame = undefined;
        this.#housing.requestUpdate();
      });
    }
  };

  memory<State>(kind: new () => State): State {
    if (!this.#memories.has(kind)) this.#memories.set(kind, new kind());
    return this.#memories.get(kind) as State;
  }

  study(name: string, trials: Trial[]): Study {
    const study = this.#studies.get(name) ?? new Study(pageEngine, this.redraw);
    this.#studies.set(name, study);
    if (this.#isInSight) study.ask(this.experiment, trials);
    return study;
  }

  edit = (edit: Edit, gesture?: unknown): void => {
    const before = this.experiment;
    const after = this.#keepingRoles(edit, before);
    if (after === before) return;
    if (gesture !== undefined && gesture === this.#gesture) this.#draggedUntil = performance.now() + 100;
    this.#gesture = gesture;
    const followed = viewOf(this).follow?.(this, after) ?? after;
    const fitted = followFeatures(before, followTarget(before, followed, this.may("model")));
    const authored = this.#sentWith.get(before.widget ?? {}) ?? this.original;
    const hasSameModel = fitted.model === before.model && fitted.scaling === before.scaling;
    this.history.record(hasSameModel ? fitted : withLockedModel(authored, fitted, this.#permissions), gesture);
    this.#changedFrom(before);
    // The engine need not wait for the drawing.
    if (this.#isDragged) this.#tellTrainer();
  };

  #keepingRoles(edit: Edit, before: Experiment): Experiment {
    const after = edit(before);
    const known = this.#lastFindings;
    if (!known || this.#housing.redrawsRoles || !hasShares(before) || !haveSameRoles(known.experiment, before))
      return after;
    // Another target is another question, whose classes need their own shares.
    const isNewTarget = after.target !== before.target && columnNamed(after.table, before.target) !== undefined;
    if (isNewTarget) return { ...after, split: { ...after.split, drawn: undefined } };
    // A classifier's rows are drawn class by class, and a regressor's are not.
    const isSameTask = modelOf(after)?.target === modelOf(before)?.target;
    if (isSameTask && haveSameRoles({ ...after, split: before.split }, before)) return after;
    const kept = withRolesKept(before, known.overview.bulk);
    return kept === before ? after : edit(kept);
  }

  /** The experiment with all that the author has fixed put back. */
  withinLocks(experiment: Experiment): Experiment {
    const permissions = new Permissions((name) =>
      joinedSetting(name, this.#housing.setting(name), [this.original.widget]),
    );
    return withLocksHeld(this.original, experiment, permissions);
  }

  /** Puts in an experiment from a file or from saved work, as far as the locks allow. */
  receive(experiment: Experiment, remarks: Message[] = []): void {
    const held = this.withinLocks(experiment);
    const isChanged = !isSameExperiment(held, experiment);
    if (held.widget && JSON.stringify(held.widget) !== JSON.stringify(this.original.widget))
      this.#sentWith.set(held.widget, held);
    this.memory(Viewport).chosen = {};
    Object.assign(this.memory(RowOrder), new RowOrder());
    this.replace(held, [...(isChanged ? [{ code: "notice.locks-held", args: {} }] : []), ...remarks]);
  }

  /** Puts in a whole other experiment, as a change that can be undone. */
  replace(experiment: Experiment, remarks: Message[] = []): void {
    const before = this.experiment;
    this.history.record(experiment);
    this.#changedFrom(before);
    this.remarks = remarks;
  }

  complain(problem: Message): void {
    this.complaint = problem;
    this.redraw();
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.complain(error);
    }
  }

  lookAtTestScore(): void {
    this.seal.open(this.experiment);
    this.#housing.onEdit();
    this.redraw();
  }

  travel(direction: "undo" | "redo"): void {
    const before = this.experiment;
    this.history[direction]();
    this.#changedFrom(before);
  }

  point = (row: number | undefined): void => {
    if (row === this.pointed) return;
    this.pointed = row;
    this.redraw();
  };

  light = (rows: number[] | undefined): void => {
    this.#litByHand = rows && { rows: new Set(rows), columns: new Set() };
    this.redraw();
  };

  open = (probe: Probe): void => {
    const picking = this.#housing.picking?.();
    if (picking && "row" in probe) {
      picking.toggle(probe.row);
      return;
    }
    this.#probe = probe;
    this.playback.tell("predicting");
    this.redraw();
  };

  /** Tells the engine what is wanted now. Out of sight, nothing is. */
  sync(isInSight: boolean): void {
    this.#isInSight = isInSight;
    for (const study of this.#studies.values()) study.isWanted = false;
    if (!isInSight) this.playback.pause();
    this.#tellTrainer();
  }

  #tellTrainer(): void {
    const { experiment, playback, probe } = this;
    const upTo = playback.positionIn("predicting");
    const wants = this.#isInSight && {
      experiment,
      at: playback.positionIn("learning"),
      explain: probe && upTo && { ...probe, upTo },
      map: this.shows("plot") && !this.isBlind ? viewOf(this).map?.(this) : undefined,
      chances: this.wantsChances,
      isStopped: this.stoppedAt === experiment,
    };

    if (this.#trainer.want(wants || undefined)) this.#isAnswered = false;
  }

  close(): void {
    this.sync(false);
    this.#trainer.close();
  }

  #changedFrom(before: Experiment): void {
    if (before.model.name !== this.experiment.model.name) this.playback.tell(undefined);
    // Rows have moved up, so the open one would now be another.
    if (this.experiment.table.rows.length < before.table.rows.length && "row" in this.#probe)
      this.#probe = { query: 0 };
    this.#litByHand = undefined;
    this.remarks = [];
    this.complaint = undefined;
    this.#housing.onEdit();
    this.redraw();
  }

  #learn(findings: Findings | undefined, problem: Message | undefined): void {
    this.#findings = findings;
    this.#lastFindings = findings ?? this.#lastFindings;
    this.#problem = problem;
    this.#isAnswered = true;
    this.redraw();
  }
}

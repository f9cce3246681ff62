import { imageFeature } from "../document/columns.ts";
import { type Experiment, type Role, roles } from "../document/experiment.ts";
import { type Mentions, type Message, mentionsIn, Problem } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import { type FamilyName, type ModelDescription, modelOf, spelledOut } from "../engine/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import type { Findings } from "../engine/findings.ts";
import type { Probe, Result, Step } from "../engine/protocol.ts";
import type { Study } from "../engine/study.ts";
import { loadedFamilies, loadFamily } from "../families/families.ts";
import { type Voice, Words } from "../i18n/words.ts";
import { RowOrder } from "../table/sort.ts";
import { plainImagesView } from "../views/images/drawing-picture.ts";
import { openFigure } from "../views/open-figure.ts";
import { plainView } from "../views/plain-view.ts";
import { Viewport } from "../views/scatter/viewport.ts";
import type { Family, PartName, Stage, View } from "../views/stage.ts";
import { checkTrials, shownCheck, thresholdRole } from "./checks.ts";
import { type Authority, Editor } from "./editor.ts";
import { Focus, mentionOfRows } from "./focus.ts";
import { isSameExperiment } from "./locks.ts";
import { Playback, type Stories, type StoryName } from "./playback.ts";
import { Presentation } from "./presentation.ts";
import { Seal } from "./seal.ts";
import { Training } from "./training.ts";

/** Whatever shows a widget's state. */
export interface WidgetHost extends Authority {
  readonly voice: Voice;
  /** Time to draw again. During a drag the finger and the engine both bring news for each frame. */
  onChange(isDragged: boolean): void;
  onResult?(result: Result, experiment: Experiment): void;
  onEdit?(): void;
  /** While true, nothing that the model has found is shown. */
  isBlind?(): boolean;
  /** While it gives one, a click on a row picks that row instead of explaining it. */
  picking?(): { rows: number[]; toggle(row: number): void } | undefined;
}

const dragMilliseconds = 100;

/** One experiment being worked on. Every change ends in `update`, which asks the engine and then tells the host. */
export class WidgetState implements Stage, Stories {
  readonly editor: Editor;
  readonly training: Training;
  readonly playback: Playback = new Playback(this);
  readonly seal = new Seal();
  readonly presentation = new Presentation();
  /** What was said when the document was opened. */
  notices: Message[] = [];
  /** What is said until the next change, and why the last action was refused. */
  remarks: Message[] = [];
  complaint: Message | undefined;
  readonly #host: WidgetHost;
  readonly #focus = new Focus();
  readonly #memories = new Map<unknown, unknown>();
  #awaitedFamily: FamilyName | undefined;
  #isInSight = false;
  #isUpdating = false;
  #drag: { gesture?: unknown; until: number } = { until: 0 };

  constructor(engine: Engine, host: WidgetHost, experiment: Experiment) {
    this.#host = host;
    this.editor = new Editor(host, experiment);
    this.training = new Training(engine, {
      onResult: (result, trained) => host.onResult?.(result, trained),
      onNews: (findings) => {
        this.editor.drawn = findings ?? this.editor.drawn;
        this.update();
      },
    });
    this.update();
  }

  get experiment(): Experiment {
    return this.editor.history.present;
  }

  /** The experiment as it should be saved. */
  get document(): Experiment {
    return spelledOut(this.experiment);
  }

  get voice(): Voice {
    return this.#host.voice;
  }

  get words(): Words {
    return new Words({ ...this.voice, experiment: this.experiment });
  }

  get model(): ModelDescription | undefined {
    return modelOf(this.experiment);
  }

  /** None until its part has been loaded. */
  get family(): Family | undefined {
    return this.model && loadedFamilies.get(this.model.family);
  }

  get view(): View {
    const view = (this.model && this.family?.views[this.model.view]) ?? plainView;
    return imageFeature(this.experiment) ? (view.ofImages ?? plainImagesView) : view;
  }

  get isBlind(): boolean {
    return this.#host.isBlind?.() ?? false;
  }

  get hidesAnswer(): boolean {
    return this.presentation.isOn && (this.presentation.isAnswerHeld || !this.playback.isAtRest);
  }

  get isSealed(): boolean {
    return this.attribute("sealed") !== null && !this.seal.isOpenFor(this.experiment);
  }

  get uncovered(): Findings | undefined {
    return this.isBlind ? undefined : this.training.findingsFor(this.experiment);
  }

  get findings(): Findings | undefined {
    const findings = this.uncovered;
    const unsealed = findings && this.isSealed ? this.seal.cover(findings) : findings;
    return unsealed && this.hidesAnswer ? this.presentation.cover(unsealed) : unsealed;
  }

  get found(): unknown {
    // With no story to stand at the beginning of, all that the model has found is its answer.
    if (this.hidesAnswer && this.isAtRest && this.model?.input !== "none") return undefined;
    const { scene, overview, explanation } = this.findings ?? {};
    const hidesPrediction = this.hidesAnswer && this.playback.story === "learning";
    return (
      scene && {
        snapshot: scene.snapshot,
        result: scene.result,
        learned: scene.result.learned,
        params: overview?.params,
        details: (!hidesPrediction && explanation?.details) || {},
      }
    );
  }

  get #lacksFamily(): boolean {
    return this.model !== undefined && !this.family;
  }

  get isBusy(): boolean {
    return this.#isUpdating || this.training.isBusy || this.#lacksFamily;
  }

  get isWaiting(): boolean {
    return this.training.isWaiting;
  }

  get pointed(): number | undefined {
    return this.#focus.pointed;
  }

  get probe(): Probe | undefined {
    return this.#focus.probeIn(this.experiment);
  }

  get canPredict(): boolean {
    return this.probe !== undefined && this.uncovered?.overview.predicts !== false;
  }

  get firstStory(): StoryName {
    return this.model?.lazy ? "predicting" : "learning";
  }

  get step(): Step | undefined {
    return this.hidesAnswer && this.isAtRest ? undefined : this.playback.steps.at(-1);
  }

  get isAtRest(): boolean {
    return this.playback.isAtRest;
  }

  get lit(): Mentions {
    const picked = this.#host.picking?.()?.rows;
    return picked ? mentionOfRows(picked) : (this.#focus.lit ?? mentionsIn(this.training.problem ?? this.step));
  }

  get isLitByHand(): boolean {
    return this.#focus.lit !== undefined;
  }

  shows = (part: PartName): boolean => this.editor.permissions.shows(part);
  showsExtra = (name: string): boolean => this.editor.permissions.showsExtra(name);
  may = (part: PartName): boolean => this.editor.permissions.may(part);
  attribute = (name: string): string | null => this.editor.attribute(name);
  study = (name: string): Study => this.training.study(name);

  roleOf = (row: number): Role =>
    (this.training.problem ? undefined : roles[this.editor.drawn?.overview.bulk[row] ?? 0]) ?? "train";

  memory<State>(kind: new () => State): State {
    if (!this.#memories.has(kind)) this.#memories.set(kind, new kind());
    return this.#memories.get(kind) as State;
  }

  edit = (edit: Edit, gesture?: unknown): void => {
    const isDragged = gesture !== undefined && gesture === this.#drag.gesture;
    this.#drag = { gesture, until: isDragged ? performance.now() + dragMilliseconds : 0 };
    const follow: Edit = (edited) => this.view.follow?.(this, edited) ?? edited;
    const before = this.experiment;
    this.attempt(() => this.editor.edit(edit, follow, gesture));
    if (this.experiment !== before) this.#changedFrom(before);
  };

  /** Puts in an experiment from a file or from saved work, as far as the locks allow. */
  receive(experiment: Experiment, remarks: Message[] = []): void {
    const before = this.experiment;
    this.editor.receive(experiment);
    this.memory(Viewport).chosen = {};
    this.#memories.delete(RowOrder);
    this.#changedFrom(before);
    const isHeld = !isSameExperiment(this.experiment, experiment);
    this.remarks = [...(isHeld ? [{ code: "notice.locks-held", args: {} }] : []), ...remarks];
  }

  /** Puts in a whole other experiment, as a change that can be undone. */
  replace(experiment: Experiment): void {
    const before = this.experiment;
    this.editor.history.record(experiment);
    this.#changedFrom(before);
  }

  travel(direction: "undo" | "redo"): void {
    const before = this.experiment;
    this.editor.history[direction]();
    this.#changedFrom(before);
  }

  complain(problem: Message): void {
    this.complaint = problem;
    this.update();
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.complain(error);
    }
  }

  /** Hiding the answer goes back to the story's beginning, and showing it to its end. */
  setAnswerHidden(isHidden: boolean): void {
    if (isHidden && this.may("steps")) this.playback.rewind();
    else this.playback.goTo(undefined);
    this.presentation.isAnswerHeld = isHidden;
    this.update();
  }

  onStoryEnd(): void {
    this.presentation.isAnswerHeld = false;
  }

  lookAtTestScore(): void {
    this.seal.open(this.experiment);
    this.#host.onEdit?.();
    this.update();
  }

  point = (row: number | undefined): void => {
    if (row === this.pointed) return;
    this.#focus.pointed = row;
    this.update();
  };

  light = (rows: number[] | undefined): void => {
    this.#focus.lit = rows && mentionOfRows(rows);
    this.update();
  };

  open = (probe: Probe): void => {
    const picking = this.#host.picking?.();
    if (picking && "row" in probe) {
      picking.toggle(probe.row);
      return;
    }
    this.#focus.opened = probe;
    const wasHidden = this.hidesAnswer;
    this.playback.tell("predicting");
    if (wasHidden) this.setAnswerHidden(true);
    this.update();
  };

  /** Out of sight, nothing is asked of the engine. */
  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
    if (!isInSight) this.playback.pause();
    this.update();
  }

  close(): void {
    this.setInSight(false);
    this.training.close();
  }

  /** Changes that are made together are dealt with together. */
  update = (): void => {
    if (this.#isUpdating) return;
    this.#isUpdating = true;
    queueMicrotask(() => {
      this.#isUpdating = false;
      this.#loadFamily();
      this.#askEngine();
      this.#host.onChange(performance.now() < this.#drag.until);
    });
  };

  #loadFamily(): void {
    const name = this.model?.family;
    if (!name || this.family || name === this.#awaitedFamily) return;
    this.#awaitedFamily = name;
    void loadFamily(name).then(this.update);
  }

  #askEngine(): void {
    // Without its view it is not known what to ask for.
    if (!this.#isInSight || this.#lacksFamily) {
      this.training.want(undefined);
      return;
    }
    const { experiment, playback, probe, view } = this;
    const upTo = playback.positionIn("predicting");
    // While it learns, the regions are the story itself.
    const mapTellsAnswer = this.hidesAnswer && (playback.story === "predicting" || playback.isAtRest);
    const wants = {
      experiment,
      at: playback.positionIn("learning"),
      explain: probe && upTo && { ...probe, upTo },
      map: this.shows("plot") && !this.isBlind && !mapTellsAnswer ? view.map?.(this) : undefined,
      figure: openFigure(this)?.figure,
      curves: shownCheck(this) === "threshold" ? thresholdRole(this) : undefined,
    };
    const forDiagrams = this.findings && this.shows("diagrams") ? view.studies?.(this) : undefined;
    this.training.want(wants, { ...forDiagrams, ...checkTrials(this) });
  }

  #changedFrom(before: Experiment): void {
    if (before.model.name !== this.experiment.model.name) this.playback.tell(undefined);
    this.#focus.follow(before, this.experiment);
    this.remarks = [];
    this.complaint = undefined;
    this.#host.onEdit?.();
    this.update();
  }
}

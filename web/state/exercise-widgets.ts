import { changesBetween } from "../document/changes.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Engine } from "../engine/engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { askOf, type Exercise, kindOf, posedIn, questionsIn } from "../exercises/exercise.ts";
import { listIn } from "../exercises/sheet.ts";
import {
  type Attributes,
  experimentAfter,
  goalAttributes,
  queryAsked,
  questionAttributes,
  workingAttributes,
} from "./exercise-attributes.ts";
import type { ExerciseState } from "./exercise-state.ts";
import { type WidgetHost, WidgetState } from "./widget-state.ts";

type Host = Pick<WidgetHost, "voice" | "onChange">;

/** The widgets of one variant of an exercise: the question's and, once the answer is out, the working's. */
export class ExerciseWidgets {
  readonly posed: Posed;
  /** The experiment that is asked about. */
  readonly question: WidgetState | undefined;
  /** For each part, or for the whole, the one in which a goal is reached. */
  readonly editing: (WidgetState | undefined)[] = [];
  working: WidgetState | undefined;
  readonly #engine: Engine;
  readonly #host: Host;
  readonly #state: ExerciseState;

  constructor(engine: Engine, host: Host, state: ExerciseState, posed: Posed) {
    this.#engine = engine;
    this.#host = host;
    this.#state = state;
    this.posed = posed;
    const { experiment } = posed;
    const { exercise } = state;
    if (!experiment) return;
    const questions = questionsIn(exercise);
    const posedEach = posedIn(exercise, posed);
    this.editing = questions.map((question, part) =>
      kindOf(question).editing ? this.#editable(question, posedEach[part] ?? posed, experiment, part) : undefined,
    );
    const asked = questions.filter((question) => !kindOf(question).editing);
    if (asked.length === 0) return;
    const part = questions.findIndex((question) => kindOf(question).toggleRow);
    const toggleRow = questions[part] && kindOf(questions[part]).toggleRow;
    const picking: WidgetHost["picking"] = () => ({
      rows: listIn<number>(this.#draftOf(part)),
      toggle: (row) => this.#write(part, toggleRow?.(this.#draftOf(part), row)),
    });
    this.question = this.#widgetOf(experiment, questionAttributes(exercise, asked, experiment), {
      isBlind: () => !exercise.live,
      ...(toggleRow && { picking }),
    });
  }

  #draftOf(part: number): unknown {
    const { exercise, progress } = this.#state;
    return exercise.kind === "parts" ? (listIn(progress.draft)[part] ?? undefined) : progress.draft;
  }

  #write(part: number, draft: unknown): void {
    const { exercise } = this.#state;
    const all = questionsIn(exercise).map((_, other) => (other === part ? draft : this.#draftOf(other)) ?? null);
    this.#state.write(exercise.kind === "parts" ? all : draft);
  }

  #editable(question: Exercise, posed: Posed, experiment: Experiment, part: number): WidgetState {
    let isOpen = false;
    const widget: WidgetState = this.#widgetOf(experiment, goalAttributes(question, posed), {
      fixedCells: posed.permits?.fixed,
      onEdit: () => isOpen && this.#write(part, changesBetween(experiment, widget.experiment)),
    });
    const draft = this.#draftOf(part);
    widget.attempt(() => draft && widget.replace(experimentAfter(experiment, draft)));
    isOpen = true;
    return widget;
  }

  #widgetOf(experiment: Experiment, attributes: Attributes, more: Partial<WidgetHost> = {}): WidgetState {
    const outer = this.#host;
    const host: WidgetHost = {
      get voice() {
        return outer.voice;
      },
      redrawsRoles: true,
      setting: (name) => attributes[name] ?? null,
      onChange: (isDragged) => outer.onChange(isDragged),
      ...more,
    };
    const widget = new WidgetState(this.#engine, host, experiment);
    const query = queryAsked(this.#state.exercise);
    if (query !== undefined) widget.open({ query });
    return widget;
  }

  #openWorking(): WidgetState | undefined {
    const { exercise } = this.#state;
    const { experiment, step } = this.posed;
    const attributes = experiment && workingAttributes(exercise, experiment);
    if (!experiment || !attributes) return undefined;
    const widget = this.#widgetOf(experiment, attributes);
    if (step !== undefined) widget.playback.openAt(step);
    else if (askOf(exercise)?.startsWith("/learned")) widget.playback.tell("learning");
    return widget;
  }

  /** A goal's solution is shown in the question's own widget. */
  showSolution(): void {
    for (const [part, question] of questionsIn(this.#state.exercise).entries()) {
      const [changes, widget] = [kindOf(question).editing?.solution(question), this.editing[part]];
      if (changes) widget?.attempt(() => widget.replace(experimentAfter(widget.editor.original, changes)));
    }
  }

  setInSight(isInSight: boolean): void {
    if (this.#state.isOver) this.working ??= this.#openWorking();
    for (const widget of [this.question, ...this.editing]) widget?.setInSight(isInSight);
    this.working?.setInSight(isInSight && this.#state.isOver);
  }

  close(): void {
    for (const widget of [this.question, this.working, ...this.editing]) widget?.close();
  }
}

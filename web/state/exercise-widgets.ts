import { changesBetween } from "../document/changes.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Engine } from "../engine/engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { askOf, kindOf } from "../exercises/exercise.ts";
import { listIn } from "../exercises/sheet.ts";
import {
  type Attributes,
  experimentAfter,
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
  readonly question: WidgetState | undefined;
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
    const { exercise, progress } = state;
    const { editing, toggleRow } = kindOf(exercise);
    if (!experiment) return;
    const picking: WidgetHost["picking"] = () => ({
      rows: listIn<number>(state.progress.draft),
      toggle: (row) => state.write(toggleRow?.(state.progress.draft, row)),
    });
    const widget = this.#widgetOf(experiment, questionAttributes(exercise, experiment, posed), {
      fixedCells: posed.permits?.fixed,
      isBlind: () => !editing && !exercise.live,
      onEdit: () => editing && this.question && state.write(changesBetween(experiment, this.question.experiment)),
      ...(toggleRow && { picking }),
    });
    if (editing) widget.attempt(() => progress.draft && widget.replace(experimentAfter(experiment, progress.draft)));
    this.question = widget;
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
    const [{ exercise }, widget] = [this.#state, this.question];
    const changes = kindOf(exercise).editing?.solution(exercise);
    if (changes) widget?.attempt(() => widget.replace(experimentAfter(widget.editor.original, changes)));
  }

  setInSight(isInSight: boolean): void {
    if (this.#state.isOver) this.working ??= this.#openWorking();
    this.question?.setInSight(isInSight);
    this.working?.setInSight(isInSight && this.#state.isOver);
  }

  close(): void {
    this.question?.close();
    this.working?.close();
  }
}

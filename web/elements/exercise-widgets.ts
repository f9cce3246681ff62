import { changesBetween } from "../document/changes.ts";
import type { Experiment } from "../document/experiment.ts";
import type { Posed } from "../engine/protocol.ts";
import { askOf, kindOf } from "../exercises/exercise.ts";
import { listIn } from "../exercises/sheet.ts";
import type { Sitting } from "../exercises/sitting.ts";
import { Bench, type Housing } from "./bench.ts";
import {
  type Attributes,
  experimentAfter,
  queryAsked,
  questionAttributes,
  workingAttributes,
} from "./exercise-bench.ts";

type Host = Pick<Housing, "voice" | "renderRoot" | "requestUpdate">;

/** The widgets of one variant of an exercise: the question's and, once the answer is out, the working's. */
export class ExerciseWidgets {
  readonly posed: Posed;
  readonly question: Bench | undefined;
  working: Bench | undefined;
  readonly #host: Host;
  readonly #sitting: Sitting;

  constructor(host: Host, sitting: Sitting, posed: Posed) {
    this.#host = host;
    this.#sitting = sitting;
    this.posed = posed;
    const { experiment } = posed;
    const { exercise, progress } = sitting;
    const { editing, toggleRow } = kindOf(exercise);
    if (!experiment) return;
    const picking: Housing["picking"] = () => ({
      rows: listIn<number>(sitting.progress.draft),
      toggle: (row) => sitting.write(toggleRow?.(sitting.progress.draft, row)),
    });
    const bench = this.#benchOf(experiment, questionAttributes(exercise, experiment), {
      isBlind: () => !editing && !exercise.live,
      onEdit: () => editing && this.question && sitting.write(changesBetween(experiment, this.question.experiment)),
      ...(toggleRow && { picking }),
    });
    if (editing) bench.attempt(() => progress.draft && bench.replace(experimentAfter(experiment, progress.draft)));
    this.question = bench;
  }

  #benchOf(experiment: Experiment, attributes: Attributes, more: Partial<Housing> = {}): Bench {
    const host = this.#host;
    const housing: Housing = {
      get voice() {
        return host.voice;
      },
      renderRoot: host.renderRoot,
      redrawsRoles: true,
      setting: (name) => attributes[name] ?? null,
      requestUpdate: () => host.requestUpdate(),
      onResult: () => undefined,
      onEdit: () => undefined,
      ...more,
    };
    const bench = new Bench(housing, experiment);
    const query = queryAsked(this.#sitting.exercise);
    if (query !== undefined) bench.open({ query });
    return bench;
  }

  #openWorking(): Bench | undefined {
    const { exercise } = this.#sitting;
    const { experiment, step } = this.posed;
    const attributes = experiment && workingAttributes(exercise, experiment);
    if (!experiment || !attributes) return undefined;
    const bench = this.#benchOf(experiment, attributes);
    if (step !== undefined) bench.playback.openAt(step);
    else if (askOf(exercise)?.startsWith("/learned")) bench.playback.tell("learning");
    return bench;
  }

  /** A goal's solution is shown in the question's own widget. */
  showSolution(): void {
    const [{ exercise }, bench] = [this.#sitting, this.question];
    const changes = kindOf(exercise).editing?.solution(exercise);
    if (changes) bench?.attempt(() => bench.replace(experimentAfter(bench.original, changes)));
  }

  sync(isInSight: boolean): void {
    if (this.#sitting.isOver) this.working ??= this.#openWorking();
    this.question?.sync(isInSight);
    this.working?.sync(isInSight && this.#sitting.isOver);
  }

  close(): void {
    this.question?.close();
    this.working?.close();
  }
}

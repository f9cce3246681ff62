import { html, nothing } from "lit";
import { changesBetween } from "../document/changes.ts";
import { type Exercise, logicOf, readExercise } from "../document/exercise.ts";
import { type Message, Problem } from "../document/message.ts";
import { freshProgress, type Progress, readProgress } from "../document/progress.ts";
import type { Posed } from "../engine/protocol.ts";
import { type Marked, modelAnswer, verdictText } from "../exercises/examiner.ts";
import { listing } from "../exercises/forms/code.ts";
import { answerForm, solutionForm } from "../exercises/forms/forms.ts";
import { toggledRow } from "../exercises/forms/value.ts";
import { type AnswerSheet, authored, listIn } from "../exercises/sheet.ts";
import { gradebook } from "../hosts/gradebook.ts";
import { Words } from "../i18n/words.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { Bench } from "./bench.ts";
import { changesIn, experimentAfter, widgetAttributes } from "./exercise-bench.ts";
import { Keeper } from "./keeper.ts";
import { layout } from "./layout.ts";
import { PageElement, type Source } from "./page-element.ts";
import { problemBox } from "./panes/notices.ts";
import { Sitting } from "./sitting.ts";
import { nearestAttribute } from "./surroundings.ts";

export interface Verdict extends Pick<Marked, "verdict" | "mistake" | "score"> {
  message: string;
}

/** `<plainfit-exercise>`: a question that marks itself. */
export class ExerciseElement extends PageElement {
  static override properties = { exercise: { attribute: false, noAccessor: true } };
  #sitting: Sitting | undefined;
  #opening: Promise<void> | undefined;
  #fault: Message | undefined;
  #keeper: Keeper | undefined;
  #shown: { posed: Posed; bench: Bench | undefined } | undefined;

  get exercise(): Exercise | undefined {
    return structuredClone(this.#sitting?.exercise);
  }

  set exercise(document: Exercise | undefined) {
    if (document !== undefined) this.onSource({ read: () => document, cells: undefined });
  }

  /** Marks an answer, or with none the one that is filled in. */
  async check(...given: [answer?: unknown]): Promise<Verdict> {
    await this.#opening;
    const sitting = this.#sitting;
    const posed = await this.#pose();
    if (!sitting || !posed)
      return {
        verdict: "unreadable",
        score: 0,
        message: new Words(this.voice).tell(this.#fault ?? { code: "widget.empty", args: {} }),
      };
    const { kind, id } = sitting.exercise;
    const typed =
      given.length > 0 ? given[0] : (sitting.progress.draft ?? (kind === "order" ? posed.shown : undefined));
    const marked = await sitting.check(
      kind === "goal" ? changesIn(typed, posed.experiment) : typed,
      this.voice.language,
    );
    if (kind === "goal" && given.length > 0) this.#shown = undefined;
    const { verdict, mistake, score } = marked;
    const detail = { verdict, ...(mistake && { mistake }), score, message: verdictText(marked, this.#words) };
    this.#changed();
    this.dispatchEvent(
      new CustomEvent("plainfit-answer", {
        detail: { id, answer: sitting.progress.draft, ...detail },
        bubbles: true,
        composed: true,
      }),
    );
    return detail;
  }

  get #words(): Words {
    return new Words({ ...this.voice, experiment: this.#sitting?.posed?.experiment ?? undefined });
  }

  protected override onSource({ read }: Source): void {
    this.#opening = this.#attempt(async () => {
      const exercise = readExercise(await read());
      this.#leave();
      this.#sitting = new Sitting(exercise);
      this.#fault = undefined;
      this.#join();
    });
  }

  async #attempt<Outcome>(action: () => Promise<Outcome>): Promise<Outcome | undefined> {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#fault = error;
      return undefined;
    } finally {
      this.requestUpdate();
    }
  }

  #pose(): Promise<Posed | undefined> {
    return this.#attempt(async () => this.#sitting?.pose());
  }

  #resume = (progress: Progress): void => {
    this.#sitting?.resume(progress);
    this.requestUpdate();
  };

  #join(): void {
    const sitting = this.#sitting;
    if (!sitting || !this.isConnected) return;
    const { id } = sitting.exercise;
    const isTrial = this.getAttribute("save") === "off";
    // With an LMS, its record counts: the next learner on this computer must not get this one's answers.
    if (!isTrial && !gradebook.hasLms) {
      const kept = {
        work: () => sitting.progress,
        restore: (work: unknown) => this.#resume(readProgress(work)),
        redraw: () => this.requestUpdate(),
      };
      this.#keeper = new Keeper(this, logicOf(sitting.exercise), kept, `exercise ${id}`);
      this.#keeper.load();
      // The variant must be the same after a reload even if nothing was answered.
      if (sitting.progress.draft === undefined) this.#keeper.changed();
    }
    if (!isTrial)
      gradebook.enter(this, { id, sitting, resume: this.#resume, postTo: nearestAttribute(this, "data-post-to") });
  }

  #leave(): void {
    this.#keeper?.close();
    this.#keeper = undefined;
    this.#shown?.bench?.close();
    gradebook.leave(this);
  }

  override connectedCallback(): void {
    this.#join();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave();
  }

  #changed(changes: Partial<Progress> = {}): void {
    if (this.#sitting) this.#sitting.progress = { ...this.#sitting.progress, ...changes };
    this.#keeper?.changed();
    gradebook.changed();
    this.requestUpdate();
  }

  #write = (draft: unknown): void => {
    this.#sitting?.write(draft);
    this.#changed();
  };

  #benchFor(sitting: Sitting, { experiment }: Posed): Bench | undefined {
    if (!experiment) return undefined;
    const { exercise, progress } = sitting;
    const element = this;
    const bench: Bench = new Bench(
      {
        get voice() {
          return element.voice;
        },
        renderRoot: this.renderRoot,
        redrawsRoles: true,
        setting: (name) => widgetAttributes(exercise, experiment, sitting.isOver)[name] ?? null,
        requestUpdate: () => this.requestUpdate(),
        onResult: () => undefined,
        onEdit: () =>
          exercise.kind === "goal" &&
          bench === this.#shown?.bench &&
          this.#write(changesBetween(experiment, bench.experiment)),
        isBlind: () => exercise.kind !== "goal" && !exercise.live && !sitting.isOver,
        ...(exercise.kind === "rows" && {
          picking: () =>
            sitting.isOver
              ? undefined
              : {
                  rows: listIn<number>(sitting.progress.draft),
                  toggle: (row: number) => this.#write(toggledRow(sitting.progress.draft, row)),
                },
        }),
      },
      experiment,
    );
    if (exercise.kind === "goal")
      bench.attempt(() => progress.draft && bench.replace(experimentAfter(experiment, progress.draft)));
    const [, query] =
      /^\/(?:predictions|probabilities|neighbours|distances)\/(\d+)/.exec(
        "ask" in exercise ? (exercise.ask ?? "") : "",
      ) ?? [];
    if (query) bench.open({ query: Number(query) });
    return bench;
  }

  protected override willUpdate(): void {
    const sitting = this.#sitting;
    const { isInSight } = this.surroundings;
    if (sitting && !sitting.posed && !this.#fault && isInSight) void this.#pose();
    if (sitting?.posed !== this.#shown?.posed) {
      this.#shown?.bench?.close();
      this.#shown = sitting?.posed && { posed: sitting.posed, bench: this.#benchFor(sitting, sitting.posed) };
    }
    this.#shown?.bench?.sync(isInSight);
  }

  #buttons(sitting: Sitting, words: Words): unknown {
    const { exercise, progress, isOver, triesLeft } = sitting;
    const reveal = (): void => {
      if (exercise.kind === "goal")
        this.#shown?.bench?.attempt(() =>
          this.#shown?.bench?.replace(experimentAfter(this.#shown.bench.original, exercise.solution)),
        );
      this.#changed({ revealed: true });
    };
    const another = (): void => {
      this.#resume(freshProgress(progress));
      this.#changed();
    };
    const label = words.say(exercise.kind === "card" ? "exercise.turn" : "exercise.check");
    return html`<div class="row">
      ${button({ label, primary: true, disabled: triesLeft <= 0 || (isOver && exercise.kind === "card"), press: () => void this.check() })}
      ${exercise.hints?.length ? button({ label: words.say("exercise.hint"), disabled: progress.hints >= exercise.hints.length, press: () => this.#changed({ hints: progress.hints + 1 }) }) : nothing}
      ${progress.tries > 0 && exercise.kind !== "card" ? button({ label: words.say("exercise.reveal"), disabled: isOver, press: reveal }) : nothing}
      ${exercise.variants ? button({ label: words.say("exercise.another"), icon: "dice", press: another }) : nothing}
      <span class="hint">${exercise.attempts ? words.say("exercise.tries-left", { count: Math.max(0, triesLeft) }) : nothing}
        ${sitting.points > 0 ? words.say("exercise.points", { earned: sitting.earned, count: sitting.points }) : nothing}</span>
    </div>`;
  }

  #onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || event.isComposing) return;
    event.preventDefault();
    void this.check();
  };

  protected override content(): unknown {
    const words = this.#words;
    const sitting = this.#sitting;
    if (this.#fault) return problemBox(words, this.#fault);
    if (!sitting) return html`<p class="hint">${words.say("widget.loading")}</p>`;
    const { exercise, progress, marked, isOver, posed } = sitting;
    if (!posed)
      return html`<div class="exercise" aria-busy="true"><p class="prompt">${exercise.variants ? words.say("widget.loading") : authored({ words, posed: { experiment: null } }, exercise.prompt)}</p></div>`;

    const sheet: AnswerSheet = { words, exercise, posed, draft: progress.draft, marked, isOver, write: this.#write };
    const bench = this.#shown?.bench;
    const showsCode = exercise.code !== undefined && exercise.kind !== "blanks" && exercise.kind !== "line";
    const showsSolution = progress.revealed && exercise.kind !== "goal";
    return html`<div class="exercise" aria-busy="false">${this.#keeper?.status(words)}
      <p class="prompt">${authored(sheet, exercise.prompt)}</p>
      ${showsCode ? listing(exercise.code ?? "") : nothing}${bench ? layout(bench) : nothing}
      <div class="answering" @keydown=${this.#onKey}>${answerForm(sheet)}</div>
      ${this.#buttons(sitting, words)}
      <p class="verdict ${marked?.verdict ?? ""}" role="status">${marked && exercise.kind !== "card" ? verdictText(marked, words) : nothing}</p>
      <ol class="hints" aria-live="polite">${exercise.hints?.slice(0, progress.hints).map((hint) => html`<li>${authored(sheet, hint)}</li>`)}</ol>
      <div class="solution" aria-live="polite">${showsSolution ? html`<b>${words.say("exercise.solution")}</b>${solutionForm(sheet, modelAnswer(posed, words))}` : nothing}${
        isOver && exercise.explanation ? html`<p>${authored(sheet, exercise.explanation)}</p>` : nothing
      }${isOver && bench && exercise.kind !== "goal" ? html`<p class="hint">${words.say("exercise.see-steps")}</p>` : nothing}</div>
    </div>`;
  }
}

define("plainfit-exercise", ExerciseElement);

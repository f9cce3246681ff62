import type { Attempt } from "../document/progress.ts";
import { hasProgram } from "../exercises/exercise.ts";
import { solutionFormOf } from "../exercises/kind.ts";
import "./formula.ts";
import "./programs/comparison.ts";
import "./programs/console.ts";
import { html, nothing } from "lit";
import { type Message, Problem } from "../document/message.ts";
import { pageEngine } from "../engine/page-engine.ts";
import type { Posed } from "../engine/protocol.ts";
import { verdictText } from "../exercises/examiner.ts";
import { type Exercise, kindOf, readExercise } from "../exercises/exercise.ts";
import { listing } from "../exercises/listing.ts";
import type { Marked } from "../exercises/marked.ts";
import { type AnswerSheet, authored } from "../exercises/sheet.ts";
import { gradebook, opening, postTargets } from "../hosts/page-gradebook.ts";
import { languageOfTag } from "../i18n/languages.ts";
import { Words } from "../i18n/words.ts";
import { missingParts, waitingNote } from "../parts/notices.ts";
import { ExerciseState } from "../state/exercise-state.ts";
import { ExerciseWidgets } from "../state/exercise-widgets.ts";
import { Confirmation } from "../ui/confirmation.ts";
import { button } from "../ui/fields.ts";
import { define } from "../ui/inner-element.ts";
import { layout } from "./layout.ts";
import { PageElement, type Source } from "./page-element.ts";
import { clearButton, savingStatus } from "./page-work.ts";
import { problemBox } from "./panes/notices.ts";
import { nearestAttribute } from "./surroundings.ts";

export interface Verdict extends Pick<Marked, "verdict" | "mistake" | "score"> {
  message: string;
}

/** The verdict, and why it has not become points. */
function verdictOn(state: ExerciseState, marked: Marked, words: Words): string {
  const isUnpaid = marked.score * state.points > state.earned;
  const reason = state.progress.revealed ? "verdict.after-solution" : "verdict.after-attempts";
  return [verdictText(marked, words), ...(isUnpaid ? [words.say(reason)] : [])].join(" ");
}

let lastTurn = Promise.resolve();

/** `<plainfit-exercise>`: a question that marks itself. */
export class ExerciseElement extends PageElement {
  static override properties = { exercise: { attribute: false, noAccessor: true } };
  #state: ExerciseState | undefined;
  #opening: Promise<void> | undefined;
  #waitingForTurn: ExerciseState | undefined;
  #fault: Message | undefined;
  /** While a program is being run and marked, which takes a moment. */
  #isChecking = false;
  #widgets: ExerciseWidgets | undefined;
  /** What was last said about saving. */
  #trouble: string | undefined;
  readonly #update = (): void => this.onSurroundings();
  readonly #confirmation = new Confirmation(() => this.requestUpdate());

  get exercise(): Exercise | undefined {
    return structuredClone(this.#state?.exercise);
  }

  set exercise(document: Exercise | undefined) {
    this.readSource();
    if (document !== undefined) this.onSource({ read: () => document, cells: undefined });
  }

  /** Marks an answer, or with none the one that is filled in. */
  async check(...given: [answer?: unknown]): Promise<Verdict> {
    if (document.readyState === "loading")
      await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded, { once: true }));
    await this.#opening;
    await this.surroundings.ready;
    const state = this.#state;
    const posed = await this.#pose();
    if (!state || !posed)
      return {
        verdict: "unreadable",
        score: 0,
        message: new Words(this.voice).tell(this.#fault ?? { code: "widget.empty", args: {} }),
      };
    const { id } = state.exercise;
    const { draftOf } = kindOf(state.exercise);
    const typed = given.length > 0 ? given[0] : state.progress.draft;
    const answer = draftOf ? draftOf(typed, posed) : typed;
    this.#confirmation.cancel();
    const marked = await state.check(answer, this.voice.language);
    if (this.#widgets?.editing.some(Boolean) && given.length > 0) this.#closeWidgets();
    this.#update();
    const { verdict, mistake, score } = marked;
    const detail = { verdict, ...(mistake && { mistake }), score, message: verdictOn(state, marked, this.#words) };
    this.dispatchEvent(
      new CustomEvent("plainfit-answer", { detail: { id, answer, ...detail }, bubbles: true, composed: true }),
    );
    return detail;
  }

  /** For the teacher's page. */
  async replay(attempt: Attempt): Promise<void> {
    await this.#opening;
    this.#state?.replay(attempt);
  }

  get #words(): Words {
    return new Words({ ...this.voice, experiment: this.#state?.posed?.experiment ?? undefined });
  }

  get #isSaved(): boolean {
    return this.getAttribute("save") !== "off";
  }

  protected override onSource({ read }: Source): void {
    opening.add(this);
    this.#opening = this.#attempt(async () => {
      const exercise = readExercise(await read());
      this.#leave();
      this.#state = new ExerciseState(pageEngine, exercise);
      this.#state.listeners.add(() => queueMicrotask(this.#update));
      this.#fault = undefined;
      this.#join();
    }).finally(() => {
      opening.delete(this);
      if (this.#isSaved) gradebook.open();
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
      this.#update();
    }
  }

  #pose(): Promise<Posed | undefined> {
    return this.#attempt(async () => this.#state?.pose());
  }

  /** Printing cannot wait for the engine, so those out of sight are posed too, one after another. */
  #poseInTurn(state: ExerciseState): void {
    if (this.#waitingForTurn === state) return;
    this.#waitingForTurn = state;
    lastTurn = lastTurn
      .then(async () => {
        if (this.isConnected) await this.#pose();
        this.#waitingForTurn = undefined;
      })
      .catch(reportError);
  }

  #onGradebook = (): void => {
    if (gradebook.trouble?.code !== this.#trouble) this.requestUpdate();
    this.#trouble = gradebook.trouble?.code;
  };

  #join(): void {
    const state = this.#state;
    if (!state || !this.isConnected || !this.#isSaved) return;
    postTargets.set(state, nearestAttribute(this, "data-post-to"));
    gradebook.addEventListener("change", this.#onGradebook);
    gradebook.enter(state, nearestAttribute(this, "data-page"));
  }

  #closeWidgets(): void {
    this.#widgets?.close();
    this.#widgets = undefined;
  }

  #leave(): void {
    this.#closeWidgets();
    gradebook.removeEventListener("change", this.#onGradebook);
    if (this.#state) gradebook.leave(this.#state);
  }

  override connectedCallback(): void {
    this.#join();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave();
  }

  /** Poses the question, and keeps the widgets in step with the variant. */
  override onSurroundings(): void {
    const state = this.#state;
    const { isActive, hasWords } = this.surroundings;
    if (state && !state.posed && !this.#fault && hasWords) {
      if (isActive) void this.#pose();
      else this.#poseInTurn(state);
    }
    if (state?.posed !== this.#widgets?.posed) {
      this.#widgets?.close();
      this.#widgets = state?.posed && new ExerciseWidgets(pageEngine, this, state, state.posed);
    }
    this.#widgets?.setInSight(isActive);
    this.requestUpdate();
  }

  #revealButton(state: ExerciseState, words: Words): unknown {
    const { exercise, countsAnswers, earned, points } = state;
    const isAtStake = countsAnswers && earned < points;
    return this.#confirmation.button({
      label: words.say("exercise.reveal"),
      warning: isAtStake
        ? words.say("exercise.reveal-warning", { varies: exercise.variants !== undefined })
        : undefined,
      confirm: words.say("exercise.reveal-anyway"),
      disabled: state.isOver,
      act: () => {
        this.#widgets?.showSolution();
        state.reveal();
      },
    });
  }

  #buttons(state: ExerciseState, words: Words): unknown {
    const { exercise, progress, isOver, triesLeft } = state;
    const { turnedBy } = kindOf(exercise);
    const isCard = turnedBy !== undefined;
    // Checking on would find the answer, and that is what "Show the solution" is for.
    const isSpent = triesLeft <= 0 && !state.isSettled;
    const mayClear = this.#isSaved && progress.allTries > 0 && !document.querySelector("plainfit-score");
    return html`<div class="row">
      ${button({
        label: words.say(turnedBy ?? "exercise.check"),
        primary: true,
        disabled: this.#isChecking || isSpent || (isOver && isCard),
        press: () => void this.#checkInSight(),
      })}
      ${
        exercise.hints?.length
          ? button({
              label: words.say("exercise.hint"),
              disabled: progress.hints >= exercise.hints.length,
              press: () => state.takeHint(),
            })
          : nothing
      }
      ${progress.tries > 0 && !isCard ? this.#revealButton(state, words) : nothing}
      ${
        exercise.variants
          ? button({
              label: words.say("exercise.another"),
              icon: "dice",
              press: () => void this.#attempt(() => state.drawAnother()),
            })
          : nothing
      }
      ${isOver ? button({ label: words.say("exercise.again"), press: () => state.startAgain() }) : nothing}
      ${mayClear ? clearButton(words, this.#confirmation) : nothing}
      <span class="hint">${
        exercise.attempts ? words.say("exercise.tries-left", { count: Math.max(0, triesLeft) }) : nothing
      }
        ${
          state.points > 0 ? words.say("exercise.points", { earned: state.earned, count: state.points }) : nothing
        }</span>
    </div>${this.#confirmation.question(words)}`;
  }

  #onKey = (event: KeyboardEvent): void => {
    if (
      event.key !== "Enter" ||
      !(event.target instanceof HTMLInputElement) ||
      event.target.closest(".bench") ||
      event.isComposing
    )
      return;
    event.preventDefault();
    void this.#checkInSight();
  };

  async #checkInSight(): Promise<void> {
    if (this.#isChecking || !this.#state) return;
    this.#isChecking = hasProgram(this.#state.exercise);
    this.requestUpdate();
    await this.check().finally(() => {
      this.#isChecking = false;
      this.requestUpdate();
    });
    await this.updateComplete;
    this.renderRoot.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  }

  #ending({ progress }: ExerciseState, sheet: AnswerSheet<Exercise>): unknown {
    const { words, exercise } = sheet;
    const kind = kindOf(exercise);
    const isWritten = kind.turnedBy === "written.compare";
    const showsSolution = isWritten || (progress.revealed && !kind.editing);
    return html`${
      showsSolution
        ? html`<b>${words.say(isWritten ? "written.model" : "exercise.solution")}</b>${solutionFormOf(kind, sheet)}`
        : nothing
    }${exercise.explanation ? html`<p>${authored(sheet, exercise.explanation)}</p>` : nothing}${
      this.#widgets?.working?.shows("steps") ? html`<p class="hint">${words.say("exercise.see-steps")}</p>` : nothing
    }`;
  }

  protected override content(): unknown {
    const words = this.#words;
    const state = this.#state;
    if (this.#fault) return problemBox(words, this.#fault);
    if (!state) return waitingNote(words);
    const { exercise, progress, marked, isOver, posed } = state;
    if (!posed)
      return html`<div class="exercise" aria-busy="true">
        <p class="prompt">${
          exercise.variants
            ? words.say("widget.loading")
            : authored({ words, posed: { experiment: null } }, exercise.prompt)
        }</p>${missingParts(words)}</div>`;

    const second = languageOfTag(nearestAttribute(this, "data-beside") ?? "");
    const beside = second ? new Words({ language: second, experiment: posed.experiment ?? undefined }) : undefined;
    const widgetOfPart = (part: number): unknown => {
      const widget = this.#widgets?.editing[part];
      return widget ? layout(widget, this) : nothing;
    };
    const write = (draft: unknown): void => state.write(draft);
    const sheet: AnswerSheet<Exercise> = {
      words,
      exercise,
      posed,
      draft: progress.draft,
      marked,
      isOver,
      write,
      beside,
      widgetOfPart,
    };
    const kind = kindOf(exercise);
    const { question, working } = this.#widgets ?? {};
    const showsCode = exercise.code !== undefined && !kind.showsCode;
    return html`<div class="exercise" aria-busy="false">
      <p class="prompt">${authored(sheet, exercise.prompt)}</p>
      ${
        showsCode ? listing(exercise.code ?? "") : nothing
      }${question ? layout(question, this) : nothing}${kind.editing ? widgetOfPart(0) : nothing}
      <div class="answering" @keydown=${this.#onKey}>${kind.form?.(sheet) ?? nothing}</div>
      ${this.#buttons(state, words)}
      ${this.#isChecking ? missingParts(words) : nothing}
      <p class="verdict ${kind.turnedBy && marked?.verdict === "correct" ? "" : (marked?.verdict ?? "")}"
        role="status">${
          this.#isChecking
            ? words.say("program.checking")
            : marked && !(kind.turnedBy && marked.verdict === "correct")
              ? verdictOn(state, marked, words)
              : nothing
        }</p>
      ${kind.findings?.(sheet)}
      ${
        state.isChanged
          ? html`<p class="banner">${words.say("exercise.changed", { earned: state.earned > 0 })}</p>`
          : nothing
      }
      ${this.#isSaved ? savingStatus(words, marked !== undefined) : nothing}
      <ol class="hints"
        aria-live="polite">${exercise.hints
          ?.slice(0, progress.hints)
          .map((hint) => html`<li>${authored(sheet, hint)}</li>`)}</ol>
      <div class="solution" aria-live="polite">${isOver ? this.#ending(state, sheet) : nothing}</div>
      ${isOver && working ? html`<div class="working">${layout(working, this)}</div>` : nothing}
    </div>`;
  }
}

define("plainfit-exercise", ExerciseElement);

import { greatest } from "d3-array";
import { html, nothing } from "lit";
import { isLeftOut } from "../../document/progress.ts";
import type { ExerciseElement } from "../../elements/exercise.ts";
import { button, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { type ClassMarks, mostPointsIn } from "./class-marks.ts";
import type { Column } from "./exercise-list.ts";
import type { Learner } from "./learners.ts";
import type { Answer } from "./marking.ts";

/** One learner's variant of one exercise, with an answer filled in as it was given, and a field for the points. */
export class AnswerDialog {
  readonly #learner: Learner;
  readonly #column: Column;
  readonly #answers: Answer[];
  #shown: Answer | undefined;
  #element: ExerciseElement | undefined;

  constructor(learner: Learner, column: Column, answer?: Answer) {
    this.#learner = learner;
    this.#column = column;
    this.#answers = learner.marks.get(column)?.answers.filter(({ attempt }) => !isLeftOut(attempt)) ?? [];
    this.#show(answer ?? greatest([...this.#answers].reverse(), ({ attempt }) => attempt.score));
  }

  #show(answer: Answer | undefined): void {
    this.#shown = answer;
    if (!answer) return;
    const element = document.createElement("plainfit-exercise") as ExerciseElement;
    element.setAttribute("save", "off");
    if (answer.attempt.language) element.lang = answer.attempt.language;
    element.exercise = answer.exercise;
    void element.replay(answer.attempt);
    this.#element = element;
  }

  draw(all: ClassMarks, redraw: () => void): unknown {
    const [learner, column, { words }] = [this.#learner, this.#column, all];
    const change = (points: number | undefined): void => {
      all.changePoints(learner, column, points);
      redraw();
    };
    const attempts = choice({
      label: all.text("teacher.attempt"),
      value: this.#shown,
      options: this.#answers,
      name: (answer) => `${words.number(this.#answers.indexOf(answer) + 1)}: ${words.percent(answer.attempt.score)}`,
      choose: (answer) => {
        this.#show(answer);
        redraw();
      },
    });
    const close = (): void => document.querySelector("dialog")?.close();
    return html`<h2 id="answer-title"><bdi>${learner.name}</bdi> · <bdi>${all.list.nameOf(column)}</bdi></h2>
      <div class="fields">${this.#answers.length > 1 ? attempts : nothing}
        ${numberField({
          words,
          label: all.text("teacher.points", { name: { label: learner.name }, points: mostPointsIn([column]) }),
          value: all.points(learner, column),
          set: (points) => change(points),
        })}
        ${
          all.changedPoints(learner, column) === undefined
            ? nothing
            : button({ label: all.text("teacher.unchange"), press: () => change(undefined) })
        }
        ${button({ label: words.say("action.close"), press: close })}</div>
      ${this.#element ?? html`<p>${all.text("teacher.tries", { count: 0 })}</p>`}`;
  }
}

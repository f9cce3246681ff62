import { groups } from "d3-array";
import { html, nothing } from "lit";
import { isLeftOut } from "../../document/progress.ts";
import { kindOf, pointsOf } from "../../exercises/exercise.ts";
import { plainly } from "../../exercises/sheet.ts";
import { titleOfExercise } from "../exercise-title.ts";
import type { ClassMarks } from "./class-marks.ts";
import { type Desk, shownColumns } from "./class-table.ts";
import type { Column } from "./exercise-list.ts";
import { type Answer, commonestMistakes } from "./marking.ts";

const [wrongAnswersShown, mistakesShown, longestAnswer] = [5, 15, 70];

const leavesOf = (value: unknown): unknown[] =>
  typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [value];

/** In a line. What was picked by its place is told by its words. */
function answerText({ words }: ClassMarks, { attempt, exercise }: Answer): string {
  const picked = exercise.kind === "sort" ? exercise.groups : kindOf(exercise).pickedTexts?.(exercise);
  const told = leavesOf(attempt.answer).map((leaf) => {
    const text = picked?.[Number(leaf)];
    return text ? plainly({ words, posed: { experiment: null } }, text) : String(leaf ?? "").trim();
  });
  return told.filter(Boolean).join(" · ");
}

function questionRow(all: ClassMarks, desk: Desk, column: Column): unknown {
  const tried = all.learners.filter(({ marks }) => marks.get(column)?.tries);
  if (tried.length === 0) return nothing;
  const passed = tried.filter((learner) => (all.points(learner, column) ?? 0) >= pointsOf(column.latest) - 1e-9);
  const wrong = tried.flatMap((learner) =>
    (learner.marks.get(column)?.answers ?? [])
      .filter(({ attempt }) => attempt.score < 1 && !isLeftOut(attempt))
      .map((answer) => ({ learner, answer, text: answerText(all, answer) })),
  );
  const commonest = groups(wrong, ({ text }) => text)
    .map(([text, alike]) => ({ text, first: alike[0], count: new Set(alike.map(({ learner }) => learner)).size }))
    .sort((a, b) => b.count - a.count)
    .slice(0, wrongAnswersShown);
  const items = commonest.map(
    ({ text, first, count }) =>
      html`<li><button type="button" class="mark"
        @click=${() => first && desk.open(first.learner, column, first.answer)}><q><bdi>${
          text.length > longestAnswer ? `${text.slice(0, longestAnswer)}…` : text
        }</bdi></q></button>
        (${all.words.number(count)})</li>`,
  );
  const rate = all.words.percent(passed.length / tried.length);
  return html`<li><b><bdi>${all.list.nameOf(column)}</bdi></b>
    <bdi>${titleOfExercise(column.latest, all.language)}</bdi><br /><progress aria-hidden="true" max=${tried.length}
      value=${passed.length}></progress>
    ${all.text("teacher.passed", { rate: { label: rate }, passed: passed.length, count: tried.length })}
    ${
      items.length > 0
        ? html`<details><summary>${all.text("teacher.wrong-answers")}</summary><ul>${items}</ul></details>`
        : nothing
    }</li>`;
}

/** How each question went, and the mistakes that the core could name. */
export function questionReport(all: ClassMarks, desk: Desk): unknown {
  const columns = shownColumns(all, desk) ?? all.columns;
  const mistakes = commonestMistakes(all.learners.map(({ marks }) => marks))
    .filter(({ column }) => columns.includes(column))
    .slice(0, mistakesShown);
  return html`<h2>${all.text("teacher.questions")}</h2>
    <ul class="questions">${columns
      .filter(({ latest }) => pointsOf(latest) > 0)
      .map((column) => questionRow(all, desk, column))}</ul>
    ${mistakes.length > 0 ? html`<h2>${all.text("teacher.mistakes")}</h2>` : nothing}
    <ul class="mistakes">${mistakes.map(
      ({ column, mistake, count }) =>
        html`<li><b>${all.text("teacher.made-by", { count, id: { label: all.list.nameOf(column) } })}</b>
          ${all.text(`slip.${mistake}`)}</li>`,
    )}</ul>`;
}

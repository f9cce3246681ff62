import { html, nothing } from "lit";
import { questionsIn, teacherPointsOf } from "../../exercises/exercise.ts";
import { plainly } from "../../exercises/sheet.ts";
import { siteText } from "../../i18n/site-words.ts";
import { numberField } from "../../ui/number-field.ts";
import type { ClassMarks } from "./class-marks.ts";
import { type Desk, shownColumns } from "./class-table.ts";
import type { Column } from "./exercise-list.ts";

function answersTo(all: ClassMarks, desk: Desk, column: Column): unknown[] {
  const { given, language } = all;
  return all.learners.flatMap((learner) => {
    const { name, marks } = learner;
    const mark = marks.get(column);
    const texts = mark?.texts?.filter(({ text }) => text.trim() !== "") ?? [];
    if (!mark || texts.length === 0) return [];
    const give = (points: number | undefined): void => {
      given.give(learner, column, mark, points);
      desk.redraw();
    };
    const field = numberField({
      words: all.words,
      label: siteText(language, "teacher.points", { name: { label: name }, points: teacherPointsOf(column.latest) }),
      value: given.of(learner, column, mark),
      set: (points) => give(points),
    });
    return html`<li><b><bdi>${name}</bdi></b>
      ${texts.map(({ text, isCode }) =>
        isCode ? html`<pre dir="ltr" tabindex="0">${text}</pre>` : html`<p dir="auto">${text}</p>`,
      )}
      ${given.isAwaited(column, mark) ? field : nothing}</li>`;
  });
}

/** The programs and written answers, exercise by exercise, with a field for the points of those that need them. */
export function readings(all: ClassMarks, desk: Desk): unknown {
  const { language, list } = all;
  const reader = { words: all.words, posed: { experiment: null } };
  const sections = (shownColumns(all, desk) ?? all.columns).flatMap((column) => {
    const answers = answersTo(all, desk, column);
    const models = questionsIn(column.latest).flatMap((question) =>
      question.kind === "written"
        ? html`<p dir="auto"><b>${plainly(reader, question.prompt)}</b><br />${reader.words.say("written.model")}:
          ${plainly(reader, question.modelAnswer)}</p>`
        : [],
    );
    return answers.length === 0
      ? []
      : html`<details class="readings" ?open=${models.length > 0}><summary><bdi>${list.nameOf(column)}</bdi></summary>
        ${models}<ul>${answers}</ul></details>`;
  });
  if (sections.length === 0) return nothing;
  return html`<h2>${siteText(language, "teacher.readings")}</h2>${all.given.autosave.status(all.words)}${sections}`;
}

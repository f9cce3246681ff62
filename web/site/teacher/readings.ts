import { html, nothing } from "lit";
import { questionsIn, teacherPointsOf } from "../../exercises/exercise.ts";
import { plainly } from "../../exercises/sheet.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { numberField } from "../../ui/number-field.ts";
import type { Class } from "./class-table.ts";
import type { Column } from "./exercise-list.ts";

function answersTo(all: Class, column: Column): unknown[] {
  const { given, language } = all;
  return all.learners.flatMap(({ key, name, marks }) => {
    const mark = marks.get(column);
    const texts = mark?.texts?.filter(({ text }) => text.trim() !== "") ?? [];
    if (!mark || texts.length === 0) return [];
    const give = (points: number | undefined): void => {
      given.give(key, column, mark, points);
      all.redraw();
    };
    const field = numberField({
      words: new Words(all),
      label: siteText(language, "teacher.points", { name: { label: name }, points: teacherPointsOf(column.latest) }),
      value: given.of(key, column, mark),
      set: (points) => give(points),
    });
    return html`<li><b><bdi>${name}</bdi></b>
      ${texts.map(({ text, isCode }) => (isCode ? html`<pre dir="ltr" tabindex="0">${text}</pre>` : html`<p dir="auto">${text}</p>`))}
      ${given.isAwaited(column, mark) ? field : nothing}</li>`;
  });
}

/** The programs and written answers, exercise by exercise, with a field for the points of those that need them. */
export function readings(all: Class): unknown {
  const { language, list } = all;
  const reader = { words: new Words(all), posed: { experiment: null } };
  const sections = list.columns.flatMap((column) => {
    const answers = answersTo(all, column);
    const models = questionsIn(column.latest).flatMap((question) =>
      question.kind === "written"
        ? html`<p dir="auto"><b>${plainly(reader, question.prompt)}</b><br />${reader.words.say("written.model")}: ${plainly(reader, question.modelAnswer)}</p>`
        : [],
    );
    return answers.length === 0
      ? []
      : html`<details class="readings" ?open=${models.length > 0}><summary><bdi>${list.nameOf(column)}</bdi></summary>${models}<ul>${answers}</ul></details>`;
  });
  if (sections.length === 0) return nothing;
  return html`<h2>${siteText(language, "teacher.readings")}</h2>${all.given.autosave.status(new Words(all))}${sections}`;
}

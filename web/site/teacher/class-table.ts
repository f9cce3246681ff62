import { html, nothing } from "lit";
import { download } from "../../ui/download.ts";
import { button, choice } from "../../ui/fields.ts";
import { classCsv, dateOf, hasOwnNumber, moodleCsv } from "./class-csv.ts";
import { type ClassMarks, mostPointsIn } from "./class-marks.ts";
import type { Column } from "./exercise-list.ts";
import type { Learner } from "./learners.ts";
import type { Answer } from "./marking.ts";

/** What the teacher is looking at, and can do. */
export interface Desk {
  /** The place of the lesson whose exercises are shown, or else all lessons' totals are. */
  lesson: number | undefined;
  showLesson(lesson: number | undefined): void;
  open(learner: Learner, column: Column, answer?: Answer): void;
  remove(learner: Learner): void;
  markAgain(): void;
  redraw(): void;
}

/** The exercises that are shown one by one, if any are. */
export const shownColumns = ({ lessons }: ClassMarks, { lesson }: Desk): Column[] | undefined =>
  lessons[lessons.length > 1 ? (lesson ?? -1) : 0]?.columns;

function exerciseCell(all: ClassMarks, desk: Desk, learner: Learner, column: Column): unknown {
  const mark = learner.marks.get(column);
  const points = all.words.number(all.points(learner, column));
  const tries = mark && all.text("teacher.tries", { count: mark.tries });
  return html`<td><button type="button" class="mark" title=${all.text("teacher.open")}
    @click=${() => desk.open(learner, column)}>${points}</button><small>${tries}</small>
    <small class="remark">${all.remarkOn(learner, column)}</small></td>`;
}

function lessonCell(all: ClassMarks, desk: Desk, learner: Learner, lesson: number): unknown {
  const columns = all.lessons[lesson]?.columns ?? [];
  const remarks = new Set(columns.flatMap((column) => all.remarkOn(learner, column) ?? []));
  return html`<td><button type="button" class="mark"
    @click=${() => desk.showLesson(lesson)}>${all.words.number(all.lessonTotal(learner, columns))}</button>
    ${[...remarks].map((remark) => html`<small class="remark">${remark}</small>`)}</td>`;
}

function rowOf(all: ClassMarks, desk: Desk, learner: Learner): unknown {
  const { name, number, key, files, isParted } = learner;
  const regroup = (): void => {
    const { regrouped } = all.work.now;
    all.work.change({
      regrouped: regrouped.includes(key) ? regrouped.filter((other) => other !== key) : [...regrouped, key],
    });
    desk.redraw();
  };
  const cells =
    shownColumns(all, desk)?.map((column) => exerciseCell(all, desk, learner, column)) ??
    all.lessons.map((_, lesson) => lessonCell(all, desk, learner, lesson));
  return html`<tr><th scope="row"><bdi>${name}</bdi>${number ? html`<small><bdi>${number}</bdi></small>` : nothing}</th>
    <td class="files"><small><bdi>${files.map(({ file }) => file).join(", ")}</bdi></small><small><bdi dir="ltr">${dateOf(learner)}</bdi></small>
      <small class="remark">${all.remarksOn(learner).join(" ")}</small>
      ${
        learner.mayBeSeveral
          ? button({ label: all.text(isParted ? "teacher.join" : "teacher.split"), press: regroup })
          : nothing
      }</td>
    <td><b>${all.words.number(all.total(learner))}</b></td>${cells}
    <td><button type="button" class="mark" aria-label=${all.text("teacher.remove", { name: { label: name } })}
      @click=${() => desk.remove(learner)}>×</button></td></tr>`;
}

function exports(all: ClassMarks): unknown {
  const count = all.learners.filter((learner) => !hasOwnNumber(learner)).length;
  return html`<div class="fields">${button({
    label: all.text("teacher.export"),
    press: () => download("class.csv", classCsv(all)),
  })}
    ${button({
      label: all.text("teacher.moodle"),
      disabled: count === all.learners.length,
      press: () => download("moodle-grades.csv", moodleCsv(all)),
    })}
    ${count > 0 ? html`<small>${all.text("teacher.no-number", { count })}</small>` : nothing}</div>`;
}

/** One row for each learner, with the points of each lesson or of one lesson's exercises. */
export function classTable(all: ClassMarks, desk: Desk): unknown {
  const { learners, lessons, list, words } = all;
  const outOf = (title: string, columns: Column[]): string =>
    all.text("teacher.out-of", { title: { label: title }, points: mostPointsIn(columns) });
  const headings = [
    words.say("column.name"),
    all.text("teacher.file"),
    all.text("teacher.total", { points: mostPointsIn(all.columns) }),
    ...(shownColumns(all, desk)?.map((column) => list.nameOf(column, lessons.length > 1)) ??
      lessons.map(({ title, columns }) => outOf(title, columns))),
  ];
  const hasFailed = learners.some(({ marks }) => [...marks.values()].some(({ earned }) => earned === undefined));
  const chooser = choice({
    label: all.text("teacher.lesson"),
    value: desk.lesson ?? -1,
    options: [-1, ...lessons.keys()],
    name: (place) => lessons[place]?.title ?? all.text("teacher.all-lessons"),
    choose: (place) => desk.showLesson(place < 0 ? undefined : place),
  });
  return html`<h2>${all.text("teacher.class")}</h2>
    ${
      hasFailed
        ? html`<p class="remark" role="alert">${all.text("teacher.failed")}
          ${button({ label: all.text("teacher.mark-again"), press: desk.markAgain })}</p>`
        : nothing
    }
    ${lessons.length > 1 ? html`<div class="fields">${chooser}</div>` : nothing}
    <div class="overflow marks" tabindex="0" role="group" aria-label=${all.text("teacher.class")}><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col"><bdi>${heading}</bdi></th>`)}<td></td></tr></thead>
      <tbody>${learners.map((learner) => rowOf(all, desk, learner))}</tbody></table></div>${exports(all)}`;
}

import { sum } from "d3-array";
import { html, nothing } from "lit";
import type { Arguments } from "../../document/message.ts";
import { pointsOf, teacherPointsOf } from "../../exercises/exercise.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { directionMarks } from "../../i18n/read-number.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import { toCsv } from "../../table/export-csv.ts";
import { download } from "../../ui/download.ts";
import type { Column, ExerciseList } from "./exercise-list.ts";
import type { GivenPoints } from "./given-points.ts";
import type { Learner } from "./learners.ts";
import { commonestMistakes } from "./marking.ts";

export interface Class {
  learners: Learner[];
  list: ExerciseList;
  language: LanguageCode;
  /** The names that the teacher says are shared. */
  apart: Set<string>;
  toggleApart(key: string): void;
  markAgain(): void;
  given: GivenPoints;
  redraw(): void;
}

const text = ({ language }: Class, key: string, args: Arguments = {}): string => siteText(language, key, args);

/** With the teacher's own points. None while either share is not known. */
function pointsIn({ given }: Class, { key, marks }: Learner, column: Column): number | undefined {
  const mark = marks.get(column);
  const own = mark && given.of(key, column, mark);
  return mark?.earned === undefined || own === undefined ? undefined : mark.earned + own;
}

function totalOf({ given }: Class, { key, marks, total }: Learner): number | undefined {
  const shares = [total, ...[...marks].map(([column, mark]) => given.of(key, column, mark))];
  return shares.includes(undefined) ? undefined : sum(shares);
}

/** What must be known to read a mark rightly. */
function remarkOn(all: Class, learner: Learner, column: Column): string | undefined {
  const mark = learner.marks.get(column);
  if (!mark) return undefined;
  const { earned, version, isClaimed } = mark;
  if (earned === undefined) return text(all, "teacher.not-marked");
  if (pointsIn(all, learner, column) === undefined) return text(all, "teacher.to-read");
  if (isClaimed && !version) return text(all, "teacher.left-out");
  return (
    version && text(all, isClaimed ? "teacher.claimed" : "teacher.differs", { version: { label: version.slice(0, 4) } })
  );
}

function remarksOn(all: Class, { files, key, mayBeSeveral }: Learner): string[] {
  const unknown = [...new Set(files.flatMap((file) => file.unknown))].map((label) => ({ label }));
  return [
    ...(unknown.length > 0 ? [text(all, "teacher.unknown", { ids: unknown })] : []),
    ...(mayBeSeveral ? [text(all, all.apart.has(key) ? "teacher.shared-name" : "teacher.may-be-several")] : []),
  ];
}

function headingsOf(all: Class, columns: Column[]): string[] {
  return [
    new Words(all).say("column.name"),
    text(all, "teacher.file"),
    text(all, "teacher.total", { points: sum(columns, ({ latest }) => pointsOf(latest) + teacherPointsOf(latest)) }),
    ...columns.map((column) => all.list.nameOf(column)),
  ];
}

const filesOf = ({ files }: Learner): string => files.map(({ file }) => file).join(", ");

/** What is not marked is empty, never 0, and the last column says why. */
function classCsv(all: Class, columns: Column[]): string {
  const tidy = (number: number | undefined): number | null => (number === undefined ? null : Number(number.toFixed(4)));
  const plain = (worded: string): string => worded.replace(directionMarks, "");
  const rows = all.learners.map((learner) => {
    const ofMarks = [...learner.marks.keys()].flatMap((column) => {
      const remark = remarkOn(all, learner, column);
      return remark ? [`${all.list.nameOf(column)}: ${remark}.`] : [];
    });
    const earned = columns.map((column) => tidy(pointsIn(all, learner, column)));
    return [
      learner.name,
      filesOf(learner),
      tidy(totalOf(all, learner)),
      ...earned,
      plain([...remarksOn(all, learner), ...ofMarks].join(" ")),
    ];
  });
  return toCsv(
    [[...headingsOf(all, columns), text(all, "teacher.remarks")].map(plain), ...rows],
    new Words(all).language,
  );
}

function rowOf(all: Class, learner: Learner, columns: Column[]): unknown {
  const words = new Words(all);
  const cell = (
    column: Column,
    mark = learner.marks.get(column),
  ): unknown => html`<td>${words.number(pointsIn(all, learner, column))}<small>${mark && text(all, "teacher.tries", { count: mark.tries })}</small>
      <small class="remark">${remarkOn(all, learner, column)}</small></td>`;
  const toggle = html`<button type="button" @click=${() => all.toggleApart(learner.key)}>${text(all, all.apart.has(learner.key) ? "teacher.join" : "teacher.split")}</button>`;
  return html`<tr><th scope="row"><bdi>${learner.name}</bdi></th>
    <td><small><bdi>${filesOf(learner)}</bdi></small><small class="remark">${remarksOn(all, learner).join(" ")}</small>${learner.mayBeSeveral ? toggle : nothing}</td>
    <td><b>${words.number(totalOf(all, learner))}</b></td>${columns.map((column) => cell(column))}</tr>`;
}

/** Each learner's points for each exercise, a button that saves them, and the class's commonest mistakes. */
export function classTable(all: Class): unknown {
  const { learners, list } = all;
  const columns = list.columns.filter((column) => learners.some(({ marks }) => marks.has(column)));
  const mistakes = commonestMistakes(learners.map(({ marks }) => marks)).slice(0, 15);
  const failure = html`<p class="remark" role="alert">${text(all, "teacher.failed")}
    <button type="button" @click=${all.markAgain}>${text(all, "teacher.mark-again")}</button></p>`;
  return html`<h2>${text(all, "teacher.class")}</h2>${learners.some(({ total }) => total === undefined) ? failure : nothing}
      <div class="overflow marks" tabindex="0" role="group" aria-label=${text(all, "teacher.class")}><table>
        <thead><tr>${headingsOf(all, columns).map((heading) => html`<th scope="col"><bdi>${heading}</bdi></th>`)}</tr></thead>
        <tbody>${learners.map((learner) => rowOf(all, learner, columns))}</tbody></table></div>
      <p><button type="button" @click=${() => download("class.csv", classCsv(all, columns))}>${text(all, "teacher.export")}</button></p>
      ${mistakes.length > 0 ? html`<h2>${text(all, "teacher.mistakes")}</h2>` : nothing}
      <ul class="mistakes">${mistakes.map(({ column, mistake, count }) => html`<li><b>${text(all, "teacher.made-by", { count, id: { label: list.nameOf(column) } })}</b> ${text(all, `slip.${mistake}`)}</li>`)}</ul>`;
}

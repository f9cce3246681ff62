import Papa from "papaparse";
import { directionMarks } from "../../i18n/read-number.ts";
import { toCsv } from "../../table/export-csv.ts";
import { type ClassMarks, mostPointsIn } from "./class-marks.ts";
import type { Learner } from "./learners.ts";

const tidy = (number: number | undefined): number | null => (number === undefined ? null : Number(number.toFixed(4)));
const plain = (worded: string): string => worded.replace(directionMarks, "");
const lessonsOf = ({ lessons }: ClassMarks): ClassMarks["lessons"] => (lessons.length > 1 ? lessons : []);

/** When the latest file was made, in the teacher's own time. */
export function dateOf({ files }: Learner): string {
  const date = new Date(files.at(-1)?.handIn.savedAt ?? "");
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toJSON()?.slice(0, 16).replace("T", " ") ?? "";
}

/** What is not marked is empty, never 0, and the last column says why. */
export function classCsv(all: ClassMarks): string {
  const { columns, list, words } = all;
  const headings = [
    words.say("column.name"),
    all.text("teacher.file"),
    all.text("teacher.total", { points: mostPointsIn(columns) }),
    ...columns.map((column) => list.nameOf(column)),
    ...lessonsOf(all).map(({ title }) => title),
    all.text("teacher.number"),
    all.text("teacher.date"),
    all.text("teacher.remarks"),
  ];
  const rows = all.learners.map((learner) => {
    const ofMarks = columns.flatMap((column) => {
      const remark = all.remarkOn(learner, column);
      return remark ? [`${list.nameOf(column)}: ${remark}.`] : [];
    });
    return [
      learner.name,
      learner.files.map(({ file }) => file).join(", "),
      tidy(all.total(learner)),
      ...columns.map((column) => tidy(all.points(learner, column))),
      ...lessonsOf(all).map((lesson) => tidy(all.lessonTotal(learner, lesson.columns))),
      learner.number ?? null,
      dateOf(learner),
      plain([...all.remarksOn(learner), ...ofMarks].join(" ")),
    ];
  });
  return toCsv([headings.map(plain), ...rows], words.language, [headings.length - 2]);
}

/** Moodle would give a row with no number to the learner above it. A number must not be a formula either. */
export const hasOwnNumber = ({ number = "", isParted }: Learner): boolean =>
  !isParted && /^[\p{L}\p{N}][\p{L}\p{N}_./@-]*$/u.test(number);

/** For Moodle's gradebook. Its new grade items are out of 100, and "-" is no grade. */
export function moodleCsv(all: ClassMarks): string {
  const items = [{ title: all.text("teacher.all-lessons"), columns: all.columns }, ...lessonsOf(all)];
  const rows = all.learners.filter(hasOwnNumber).map((learner) => [
    learner.number,
    ...items.map(({ columns }) => {
      const percent = (100 * (all.lessonTotal(learner, columns) ?? Number.NaN)) / mostPointsIn(columns);
      return Number.isFinite(percent) ? Number(percent.toFixed(2)) : "-";
    }),
  ]);
  return Papa.unparse([["ID number", ...items.map(({ title }) => plain(`Plainfit: ${title}`))], ...rows]);
}

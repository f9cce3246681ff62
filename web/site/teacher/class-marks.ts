import { groups, sum } from "d3-array";
import { fingerprint } from "../../document/fingerprint.ts";
import type { Arguments } from "../../document/message.ts";
import { pointsOf, teacherPointsOf } from "../../exercises/exercise.ts";
import type { LanguageCode } from "../../i18n/languages.ts";
import { siteText } from "../../i18n/site-words.ts";
import { Words } from "../../i18n/words.ts";
import type { ClassWork } from "./class-work.ts";
import { type Column, type ExerciseList, lessonOf } from "./exercise-list.ts";
import type { GivenPoints } from "./given-points.ts";
import { type Learner, learnersIn, nameKeyOf } from "./learners.ts";
import type { MarkedFile } from "./marking.ts";

interface Sources {
  files: MarkedFile[];
  list: ExerciseList;
  work: ClassWork;
  given: GivenPoints;
  language: LanguageCode;
}

const mostNamed = 5;

export const mostPointsIn = (columns: Column[]): number =>
  sum(columns, ({ latest }) => pointsOf(latest) + teacherPointsOf(latest));

/** A learner may be known by a name first, and by a number later. Parted learners differ in their first files. */
const markKeysOf = ({ key, files, isParted }: Learner, { page, id, copy }: Column): string[] =>
  [key, ...files.filter(({ handIn }) => !handIn.number).map(nameKeyOf)].map((who) =>
    fingerprint([who, isParted && files[0]?.handIn.savedAt, page, id, copy]),
  );

/** Each learner's points, with the teacher's own, and what must be known to read them rightly. */
export class ClassMarks {
  readonly learners: Learner[];
  /** The exercises that anyone has handed in. */
  readonly columns: Column[];
  readonly lessons: { title: string; columns: Column[] }[];
  readonly language: LanguageCode;
  readonly words: Words;
  readonly list: ExerciseList;
  readonly work: ClassWork;
  readonly given: GivenPoints;

  constructor({ files, list, work, given, language }: Sources) {
    [this.list, this.work, this.given] = [list, work, given];
    this.words = new Words({ language });
    this.language = language;
    this.learners = learnersIn(files, work.now);
    this.columns = list.columns.filter((column) => files.some(({ marks }) => marks.has(column)));
    this.lessons = groups(this.columns, (column) => column.page ?? lessonOf(column)).map(([, columns]) => ({
      title: lessonOf(columns[0] as Column) || this.text("teacher.single"),
      columns,
    }));
  }

  text(key: string, args: Arguments = {}): string {
    return siteText(this.language, key, args);
  }

  changedPoints(learner: Learner, column: Column): number | undefined {
    const { changedMarks } = this.work.now;
    if (Object.keys(changedMarks).length === 0) return undefined;
    return markKeysOf(learner, column)
      .map((key) => changedMarks[key])
      .find((points) => points !== undefined);
  }

  changePoints(learner: Learner, column: Column, points: number | undefined): void {
    const keys = markKeysOf(learner, column);
    const others = Object.entries(this.work.now.changedMarks).filter(([key]) => !keys.includes(key));
    const own = points === undefined ? [] : [[keys[0], Math.min(Math.max(0, points), mostPointsIn([column]))]];
    this.work.change({ changedMarks: Object.fromEntries([...others, ...own]) });
  }

  /** With the points for written answers. None while either share is not known. */
  markedPoints(learner: Learner, column: Column): number | undefined {
    const mark = learner.marks.get(column);
    const own = mark && this.given.of(learner, column, mark);
    return mark?.earned === undefined || own === undefined ? undefined : mark.earned + own;
  }

  points(learner: Learner, column: Column): number | undefined {
    return this.changedPoints(learner, column) ?? this.markedPoints(learner, column);
  }

  /** None while any of its answers has no points yet. */
  total(learner: Learner, columns = this.columns): number | undefined {
    const shares = columns.map((column) => this.points(learner, column) ?? (learner.marks.has(column) ? undefined : 0));
    return shares.includes(undefined) ? undefined : sum(shares);
  }

  /** None too where nothing was handed in. */
  lessonTotal(learner: Learner, columns: Column[]): number | undefined {
    return columns.some((column) => this.points(learner, column) !== undefined)
      ? this.total(learner, columns)
      : undefined;
  }

  remarkOn(learner: Learner, column: Column): string | undefined {
    if (this.changedPoints(learner, column) !== undefined) return this.text("teacher.changed");
    const mark = learner.marks.get(column);
    if (!mark) return undefined;
    const { earned, version, isClaimed } = mark;
    if (earned === undefined) return this.text("teacher.not-marked");
    if (this.markedPoints(learner, column) === undefined) return this.text("teacher.to-read");
    if (isClaimed && !version) return this.text("teacher.left-out");
    return (
      version &&
      this.text(isClaimed ? "teacher.claimed" : "teacher.differs", { version: { label: version.slice(0, 4) } })
    );
  }

  remarksOn({ files, lateFiles, key, mayBeSeveral, isParted, sharesWith }: Learner): string[] {
    const listed = (names: (string | undefined)[]): { label: string }[] =>
      [...new Set(names)].flatMap((label) => (label ? { label } : []));
    const ids = listed(files.flatMap(({ unknown }) => unknown));
    const uploaders = listed(files.map(({ uploader }) => uploader));
    const ofSeveral = isParted
      ? key.startsWith("#")
        ? "teacher.shared-number"
        : "teacher.shared-name"
      : "teacher.may-be-several";
    return [
      lateFiles.length > 0 &&
        this.text(this.work.now.leavesOutLate ? "teacher.late-left-out" : "teacher.late", { count: lateFiles.length }),
      sharesWith.size > 0 &&
        this.text("teacher.copy", {
          names: listed([...sharesWith].map(({ name }, place) => (place < mostNamed ? name : "…"))),
        }),
      uploaders.length > 1 && this.text("teacher.uploaders", { names: uploaders }),
      ids.length > 0 && this.text("teacher.unknown", { ids }),
      mayBeSeveral && this.text(ofSeveral),
    ].filter((remark) => remark !== false);
  }
}

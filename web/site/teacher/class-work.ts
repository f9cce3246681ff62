import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { handInSchema, lessonSchema } from "../../document/hand-in.ts";
import type { Message } from "../../document/message.ts";
import { Autosave } from "../../elements/autosave.ts";

const workSchema = v.strictObject({
  /** The latest comes last. */
  exercises: v.array(v.strictObject({ file: v.string(), lessons: v.array(lessonSchema) })),
  handIns: v.array(v.strictObject({ file: v.string(), uploader: v.optional(v.string()), handIn: handInSchema })),
  /** What could not be read. It stays in sight, since a learner may be waiting for a mark. */
  faults: v.array(v.strictObject({ file: v.string(), code: v.string(), args: v.record(v.string(), v.any()) })),
  /** The names and numbers whose files the teacher has parted, or joined. */
  regrouped: v.array(v.string()),
  /** In the teacher's own time, as a field gives it. */
  deadline: v.string(),
  leavesOutLate: v.boolean(),
  /** The points that the teacher has set in the place of an exercise's own. */
  changedMarks: v.record(v.string(), v.number()),
});

export type Work = v.InferOutput<typeof workSchema>;
export type Submission = Work["handIns"][number];

export const noWork: Work = {
  exercises: [],
  handIns: [],
  faults: [],
  regrouped: [],
  deadline: "",
  leavesOutLate: false,
  changedMarks: {},
};

/** All that the teacher has loaded and decided, kept in the browser. It is replaced, never changed, so saving can tell what is new. */
export class ClassWork {
  now = noWork;
  readonly autosave: Autosave;

  constructor(onRestore: () => void) {
    const restore = (work: unknown): void => {
      this.now = checkShape(workSchema, work);
    };
    this.autosave = new Autosave(
      document.body,
      "class",
      { work: () => this.now, restore, redraw: onRestore, followsOtherTabs: true },
      "class",
    );
    this.autosave.load();
  }

  /** In the place of the earlier ones of these files. */
  setFaults(files: string[], faults: { file: string; problem: Message }[]): void {
    const others = this.now.faults.filter(({ file }) => !files.includes(file));
    this.change({ faults: [...others, ...faults.map(({ file, problem: { code, args } }) => ({ file, code, args }))] });
  }

  change(changes: Partial<Work>): void {
    this.now = { ...this.now, ...changes };
    this.autosave.changed();
  }
}

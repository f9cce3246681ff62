import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { handInSchema, lessonSchema } from "../../document/hand-in.ts";
import { Autosave } from "../../elements/autosave.ts";

const workSchema = v.strictObject({
  /** The latest comes last. */
  exercises: v.array(v.strictObject({ file: v.string(), lessons: v.array(lessonSchema) })),
  handIns: v.array(v.strictObject({ file: v.string(), uploader: v.optional(v.string()), handIn: handInSchema })),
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
    this.autosave = new Autosave(document.body, "class", { work: () => this.now, restore, redraw: onRestore }, "class");
    this.autosave.load();
  }

  change(changes: Partial<Work>): void {
    this.now = { ...this.now, ...changes };
    this.autosave.changed();
  }
}

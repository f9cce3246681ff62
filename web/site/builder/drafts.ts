import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { Autosave } from "../../elements/autosave.ts";
import { type Draft, draftSchema, emptyDraft } from "./draft.ts";

const draftsSchema = v.strictObject({
  open: v.optional(v.picklist(["embed", "exercise"])),
  /** The one that is written, previewed and published, if not the page's. */
  language: v.optional(v.string()),
  embed: draftSchema,
  exercise: draftSchema,
  /** The drafts that opened exercises have taken the place of, each with its experiment. */
  setAside: v.array(v.strictObject({ draft: draftSchema, experiment: v.unknown() })),
});

/** An author's drafts beside one widget, kept in the browser. */
export class Drafts {
  all: v.InferOutput<typeof draftsSchema> = { embed: emptyDraft(), exercise: emptyDraft(), setAside: [] };
  readonly autosave: Autosave;

  constructor(widget: Element, redraw: () => void) {
    const restore = (work: unknown): void => {
      this.all = checkShape(draftsSchema, work);
    };
    this.autosave = new Autosave(widget, null, { work: () => this.all, restore, redraw }, `draft ${widget.id}`);
    this.autosave.load();
  }

  get open(): Draft | undefined {
    return this.all.open && this.all[this.all.open];
  }

  /** `experiment` is that of the draft which makes way. */
  replaceExercise(draft: Draft, experiment: unknown): void {
    const { exercise, setAside } = this.all;
    const others = setAside.filter((other) => other.draft !== draft);
    this.all = {
      ...this.all,
      open: "exercise",
      exercise: draft,
      setAside: exercise.question ? [...others, { draft: exercise, experiment }] : others,
    };
  }
}

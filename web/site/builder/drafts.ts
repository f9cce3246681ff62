import * as v from "valibot";
import { checkShape } from "../../document/check-shape.ts";
import { Keeper } from "../../elements/keeper.ts";
import { type Draft, draftSchema, emptyDraft } from "./draft.ts";

const draftsSchema = v.strictObject({
  open: v.optional(v.picklist(["embed", "exercise"])),
  embed: draftSchema,
  exercise: draftSchema,
  /** The drafts that opened exercises have taken the place of, each with its experiment. */
  setAside: v.array(v.strictObject({ draft: draftSchema, experiment: v.unknown() })),
});

/** An author's drafts beside one widget, kept in the browser. */
export class Drafts {
  all: v.InferOutput<typeof draftsSchema> = { embed: emptyDraft(), exercise: emptyDraft(), setAside: [] };
  readonly keeper: Keeper;

  constructor(widget: Element, redraw: () => void) {
    const restore = (work: unknown): void => {
      this.all = checkShape(draftsSchema, work);
    };
    this.keeper = new Keeper(widget, null, { work: () => this.all, restore, redraw }, `draft ${widget.id}`);
    this.keeper.load();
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

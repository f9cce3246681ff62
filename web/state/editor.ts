import { columnNamed } from "../document/columns.ts";
import type { Experiment } from "../document/experiment.ts";
import { followColumns } from "../document/follow-columns.ts";
import { History } from "../document/history.ts";
import { hasShares, haveSameRoles, withRolesKept } from "../document/kept-roles.ts";
import { Problem } from "../document/message.ts";
import type { Edit } from "../document/row-edits.ts";
import { isSameJson } from "../document/same-json.ts";
import { modelOf } from "../engine/catalogue.ts";
import type { Findings } from "../engine/findings.ts";
import { followFeatures } from "../engine/model-edits.ts";
import type { FixedCells } from "../engine/protocol.ts";
import { followImages, followTarget } from "../table/columns/follow.ts";
import { withLockedModel, withLocksHeld } from "./locks.ts";
import { Permissions } from "./permissions.ts";
import { joinedSetting } from "./shared-settings.ts";

/** What the author has decided about an experiment. */
export interface Authority {
  /** One of the author's settings, such as `hide`. */
  setting(name: string): string | null;
  /** An exercise is marked on the edits alone, so there the rows are drawn anew as they will be in marking. */
  readonly redrawsRoles?: boolean;
  readonly fixedCells?: FixedCells | undefined;
}

/** An experiment with its history. Each change is made whole here, and kept within what the author allows. */
export class Editor {
  readonly history: History<Experiment>;
  readonly original: Experiment;
  readonly permissions = new Permissions((name) => this.attribute(name));
  /** The rows' roles as they were last drawn. They outlast a problem such as a mistyped cell. */
  drawn: Pick<Findings, "experiment" | "overview"> | undefined;
  readonly #authority: Authority;
  /** For the settings that came with a file, that file's experiment. */
  readonly #sentWith = new WeakMap<object, Experiment>();

  constructor(authority: Authority, experiment: Experiment) {
    this.#authority = authority;
    this.history = new History(experiment);
    this.original = experiment;
  }

  attribute(name: string): string | null {
    return joinedSetting(name, this.#authority.setting(name), [this.original.widget, this.history.present.widget]);
  }

  /** `follow` makes the changes that the model's view adds. Throws a Problem if the edit is not allowed. */
  edit(edit: Edit, follow: Edit, gesture?: unknown): void {
    const before = this.history.present;
    const after = this.#keepingRoles(edit, before);
    if (after === before) return;
    this.#checkFixedCells(before, after);
    const mayChangeModel = this.permissions.may("model");
    const targeted = followTarget(before, follow(followColumns(before, after)), mayChangeModel);
    const fitted = followFeatures(before, followImages(before, targeted, mayChangeModel));
    const authored = this.#sentWith.get(before.widget ?? {}) ?? this.original;
    const hasSameModel = fitted.model === before.model && fitted.scaling === before.scaling;
    this.history.record(hasSameModel ? fitted : withLockedModel(authored, fitted, this.permissions), gesture);
  }

  /** The experiment with all that the author has fixed put back. */
  withinLocks(experiment: Experiment): Experiment {
    const permissions = new Permissions((name) =>
      joinedSetting(name, this.#authority.setting(name), [this.original.widget]),
    );
    return withLocksHeld(this.original, experiment, permissions);
  }

  /** Puts in an experiment from a file or from saved work, as far as the locks allow. */
  receive(experiment: Experiment): void {
    const held = this.withinLocks(experiment);
    if (held.widget && !isSameJson(held.widget, this.original.widget)) this.#sentWith.set(held.widget, held);
    this.history.record(held);
  }

  #checkFixedCells({ table: before }: Experiment, { table: after, target }: Experiment): void {
    const { rows = 0, columns = [] } = this.#authority.fixedCells ?? {};
    const refuse = (part: string): never => {
      throw new Problem("problem.fixed-cells", { part });
    };
    const given = before.rows.slice(0, rows);
    if (after.rows.length < before.rows.length && given.some((cells, row) => cells !== after.rows[row]))
      refuse("deleted-rows");
    const changed = columns.find((column) => given.some((cells, row) => cells[column] !== after.rows[row]?.[column]));
    if (changed !== undefined) refuse(before.columns[changed]?.name === target ? "labels" : "points");
  }

  #keepingRoles(edit: Edit, before: Experiment): Experiment {
    const after = edit(before);
    const known = this.drawn;
    if (!known || this.#authority.redrawsRoles || !hasShares(before) || !haveSameRoles(known.experiment, before))
      return after;
    // Another target is another question, whose classes need their own shares.
    const isNewTarget = after.target !== before.target && columnNamed(after.table, before.target) !== undefined;
    if (isNewTarget) return { ...after, split: { ...after.split, drawn: undefined } };
    // With no model, no rows were drawn.
    if (modelOf(known.experiment)?.target === "any") return after;
    // A classifier's rows are drawn class by class, and a regressor's are not.
    const isSameTask = modelOf(after)?.target === modelOf(before)?.target;
    if (isSameTask && haveSameRoles({ ...after, split: before.split }, before)) return after;
    const kept = withRolesKept(before, known.overview.bulk);
    return kept === before ? after : edit(kept);
  }
}

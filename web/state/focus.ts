import type { Experiment } from "../document/experiment.ts";
import type { Mentions } from "../document/message.ts";
import type { Probe } from "../engine/protocol.ts";

export const mentionOfRows = (rows: number[]): Mentions => ({ rows: new Set(rows), columns: new Set() });

/** Where the learner is looking: the row that is pointed at, the rows lit by hand, and whose prediction is open. */
export class Focus {
  pointed: number | undefined;
  lit: Mentions | undefined;
  opened: Probe = { query: 0 };

  /** What was opened, or else the nearest thing to it that the experiment has. */
  probeIn({ queries = [], table }: Experiment): Probe | undefined {
    const { opened } = this;
    if ("row" in opened && opened.row < table.rows.length) return opened;
    const query = Math.min("query" in opened ? opened.query : 0, queries.length - 1);
    return query < 0 ? undefined : { query };
  }

  follow(before: Experiment, after: Experiment): void {
    // Rows have moved up, so the open one would now be another.
    if (after.table.rows.length < before.table.rows.length && "row" in this.opened) this.opened = { query: 0 };
    this.lit = undefined;
  }
}

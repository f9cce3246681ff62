import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Experiment } from "../../document/experiment.ts";
import { checkBytes } from "../../document/limits.ts";
import { type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { type Arrival, adoptTable, arrivalOf } from "../../table/import/adopt.ts";
import type { Choices } from "../../table/import/choices.ts";
import { readTable, type TableReading, type TableSource } from "../../table/import/read-table.ts";
import { openExperiment } from "../../table/open-experiment.ts";
import type { Bench } from "../bench.ts";

export const mayImport = (bench: Bench): boolean =>
  bench.may("import") && bench.may("cells") && bench.may("rows") && bench.may("columns");

/** A table on its way in. Nothing changes until the learner has seen how it was read and accepts it. */
export class Importer {
  source: TableSource | undefined;
  choices: Choices = {};
  file = "";
  target: string | undefined;
  reading: TableReading | undefined;
  arrival: Arrival | undefined;
  /** The experiment that accepting would give. */
  proposal: Experiment | undefined;
  problem: Message | undefined;

  async openFile(bench: Bench, file: File): Promise<void> {
    try {
      checkBytes(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/\.json$/i.test(file.name)) return await this.begin(bench, bytes, file.name);
      const { tidied, notices } = openExperiment(parseJson(legacyHookDecode(bytes)));
      bench.receive(tidied, notices);
    } catch (error) {
      bench.complain(
        error instanceof Problem
          ? error
          : { code: "problem.cannot-read-file", args: { path: { label: file.name }, cause: String(error) } },
      );
    }
  }

  begin(bench: Bench, source: TableSource, file = ""): Promise<void> {
    Object.assign(this, new Importer(), { source, file });
    return this.read(bench, {});
  }

  async read(bench: Bench, changes: Choices): Promise<void> {
    const choices = { ...this.choices, ...changes };
    this.choices = choices;
    try {
      // Gaps raise no question here, since the proposal has an answer for them.
      const reading = await readTable(this.source ?? "", { missing: "leave-out", ...choices }, bench.words);
      if (choices !== this.choices) return;
      Object.assign(this, { reading, arrival: arrivalOf(reading), problem: undefined });
      this.propose(bench, this.target);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problem = error;
    }
    bench.redraw();
  }

  propose(bench: Bench, target: string | undefined): void {
    if (!this.arrival) return;
    this.target = this.arrival.table.columns.find(({ name }) => name === target)?.name;
    const wishes = {
      file: this.file,
      target: this.target,
      missing: this.choices.missing,
      mayChangeModel: bench.may("model"),
    };
    this.proposal = bench.withinLocks(adoptTable(this.arrival, bench.experiment, wishes));
    bench.redraw();
  }

  accept(bench: Bench): void {
    this.propose(bench, this.target);
    if (!this.reading || !this.proposal || this.problem) return;
    // A line's fault may mark no cell, so these stay in sight until the next change.
    bench.receive(
      this.proposal,
      this.reading.inquiry.faults.filter(({ args }) => args.column === undefined),
    );
    this.close(bench);
  }

  close(bench: Bench): void {
    Object.assign(this, new Importer());
    bench.redraw();
  }
}

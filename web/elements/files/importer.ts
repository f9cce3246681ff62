import { decodeDocument } from "../../document/decode.ts";
import type { Experiment } from "../../document/experiment.ts";
import { checkBytes } from "../../document/limits.ts";
import { type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { isLanguageModel } from "../../engine/catalogue.ts";
import { GivenUp } from "../../engine/patience.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import type { Arrival } from "../../table/import/adopt.ts";
import type { Choices } from "../../table/import/choices.ts";
import type { TableReading, TableSource } from "../../table/import/read-table.ts";
import { openExperiment } from "../../table/open-experiment.ts";

const longestWithoutDrawing = 100;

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
  /** The share that has been read, while reading takes long. */
  progress: number | undefined;
  reader: typeof import("../../table/import/index.ts") | undefined;

  async openFile(state: WidgetState, file: File): Promise<void> {
    try {
      checkBytes(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/\.json$/i.test(file.name)) return await this.begin(state, bytes, file.name);
      const { tidied, notices } = openExperiment(parseJson(decodeDocument(bytes)));
      state.receive(tidied, notices);
    } catch (error) {
      state.complain(
        error instanceof Problem
          ? error
          : { code: "problem.cannot-read-file", args: { path: { label: file.name }, cause: String(error) } },
      );
    }
  }

  begin(state: WidgetState, source: TableSource, file = ""): Promise<void> {
    Object.assign(this, new Importer(), { source, file });
    const isText = isLanguageModel(state.model) && /^$|\.(txt|md)$/i.test(file);
    return this.read(state, isText ? { prose: "yes" } : {});
  }

  async read(state: WidgetState, changes: Choices): Promise<void> {
    const choices = { ...this.choices, ...changes };
    this.choices = choices;
    state.update();
    this.reader = await import("../../table/import/index.ts");
    const { readTable, arrivalOf } = this.reader;
    let drawnAt = performance.now();
    const pause = async (share: number): Promise<void> => {
      if (performance.now() - drawnAt < longestWithoutDrawing) return;
      this.progress = share;
      state.update();
      await new Promise((drawn) => setTimeout(drawn));
      if (choices !== this.choices) throw new GivenUp();
      drawnAt = performance.now();
    };
    try {
      // Gaps raise no question here, since the proposal has an answer for them.
      const reading = await readTable(this.source ?? "", { missing: "leave-out", ...choices }, state.words, pause);
      if (choices !== this.choices) return;
      Object.assign(this, { reading, arrival: arrivalOf(reading), problem: undefined });
      this.propose(state, this.target);
    } catch (error) {
      if (error instanceof GivenUp) return;
      if (!(error instanceof Problem)) throw error;
      this.problem = error;
    }
    this.progress = undefined;
    state.update();
  }

  propose(state: WidgetState, target: string | undefined): void {
    if (!this.arrival || !this.reader) return;
    this.target = this.arrival.table.columns.find(({ name }) => name === target)?.name;
    const wishes = {
      file: this.file,
      target: this.target,
      missing: this.choices.missing,
      mayChangeModel: state.may("model"),
    };
    this.proposal = state.editor.withinLocks(this.reader.adoptTable(this.arrival, state.experiment, wishes));
    state.update();
  }

  accept(state: WidgetState): void {
    this.propose(state, this.target);
    if (!this.reading || !this.proposal || this.problem) return;
    // A line's fault may mark no cell, so these stay in sight until the next change.
    state.receive(
      this.proposal,
      this.reading.inquiry.faults.filter(({ args }) => args.column === undefined),
    );
    this.close(state);
  }

  close(state: WidgetState): void {
    Object.assign(this, new Importer());
    state.update();
  }
}

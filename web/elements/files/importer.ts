import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { checkBytes } from "../../document/limits.ts";
import { type Message, Problem } from "../../document/message.ts";
import { parseJson } from "../../document/parse-json.ts";
import { adoptTable } from "../../table/import/adopt.ts";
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
  reading: TableReading | undefined;
  problem: Message | undefined;

  async openFile(bench: Bench, file: File): Promise<void> {
    try {
      checkBytes(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/\.json$/i.test(file.name)) return await this.preview(bench, bytes);
      const { tidied, notices } = openExperiment(parseJson(legacyHookDecode(bytes)));
      bench.replace(tidied, notices);
    } catch (error) {
      bench.complain(
        error instanceof Problem
          ? error
          : { code: "problem.cannot-read-file", args: { path: { label: file.name }, cause: String(error) } },
      );
    }
  }

  async preview(
    bench: Bench,
    source: TableSource,
    choices: Choices = { missing: bench.experiment.missing ?? "leave-out" },
  ): Promise<void> {
    if (source !== this.source) this.reading = undefined;
    Object.assign(this, { source, choices });
    try {
      const reading = await readTable(source, choices, bench.words);
      if (choices === this.choices) Object.assign(this, { reading, problem: undefined });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problem = error;
    }
    bench.redraw();
  }

  accept(bench: Bench): void {
    if (!this.reading || this.problem) return;
    const { table, inquiry } = this.reading;
    bench.edit((experiment) => ({
      ...adoptTable(table, !bench.may("scaling"))(experiment),
      missing: this.choices.missing,
    }));
    // A cell of labels is not marked, so these stay in sight until the next change.
    bench.remarks = inquiry.faults.filter(({ args }) => args.column === undefined);
    this.close(bench);
  }

  close(bench: Bench): void {
    Object.assign(this, new Importer());
    bench.redraw();
  }
}

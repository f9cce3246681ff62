import { readTableFile, refuseFaults, tableOptionNames } from "../checking/table-files.ts";
import { withWordedNotices } from "../i18n/worded-result.ts";
import type { Command } from "./command.ts";

export const tableOptions: Command["options"] = Object.fromEntries(
  tableOptionNames.map((name) => [name, { type: "string" }]),
);

export const tableCommand: Command = {
  options: tableOptions,
  async run(path, options, words) {
    const reading = await readTableFile(path, options, words);
    refuseFaults(reading);
    return withWordedNotices({ table: reading.table, notices: reading.inquiry.notices }, words);
  },
};

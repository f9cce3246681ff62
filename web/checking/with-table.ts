import { columnNamed, featureNames } from "../document/columns.ts";
import type { Experiment, ExperimentDocument } from "../document/experiment.ts";
import { modelOf } from "../engine/catalogue.ts";
import type { Words } from "../i18n/words.ts";
import { chooseFeatures, withNotes } from "../table/columns/choose.ts";
import { columnDecisions } from "../table/columns/notes.ts";
import { arrivalOf } from "../table/import/adopt.ts";
import { openExperiment } from "../table/open-experiment.ts";
import type { Tidied } from "../table/tidy.ts";
import { type Options, readTableFile, refuseFaults } from "./table-files.ts";

/**
 * A document with a file's rows in place of its own. Its features, and the columns of its own table with their types
 * and orders, still hold. Other columns are used or left out as in the page.
 */
export async function withTableFile(
  data: unknown,
  path: string,
  options: Options,
  words: Words,
): Promise<Tidied<Experiment>> {
  const given = data as Partial<ExperimentDocument> | null;
  const missing = options.missing ?? given?.missing;
  const reading = await readTableFile(path, { ...options, missing }, words);
  const declared = Array.isArray(given?.table?.columns) ? given.table.columns : [];
  const ownColumn = (name: string) => declared.find((own) => own === name || Object(own).name === name);
  const arrived = given?.features ? reading.table : arrivalOf(reading).table;
  const noted = withNotes(arrived, (index) =>
    ownColumn(arrived.columns[index]?.name ?? "") ? undefined : arrived.columns[index]?.note,
  );
  const columns = noted.columns.map((column) => {
    const own = ownColumn(column.name);
    return typeof own === "object" ? own : column;
  });
  const derived = declared.filter((own) => Object(own).derive && !columnNamed(noted, Object(own).name));
  const { tidied: whole, notices } = openExperiment({
    ...given,
    missing,
    table: { ...noted, columns: [...columns, ...derived] },
  });
  const input = modelOf(whole)?.input ?? "none";
  const isChosen = whole.features === undefined && input !== "none";
  const chosen = isChosen
    ? chooseFeatures(whole.table, { target: whole.target, input, missing: whole.missing })
    : undefined;
  const all = featureNames(whole);
  const features = all.filter((name) => !chosen || chosen.features.includes(name) || ownColumn(name));
  refuseFaults(reading, [
    ...features,
    whole.target,
    whole.groupBy,
    ...(whole.filter ?? []).map(([name]) => name),
    ...whole.table.columns.flatMap(({ derive }) => derive?.of ?? []),
  ]);

  // A query may give a value for each column, or only for those that are used.
  const queries = whole.queries?.map((query) =>
    query.length === all.length ? query.filter((_, place) => features.includes(all[place] ?? "")) : query,
  );
  const tidied = { ...whole, table: chosen?.table ?? whole.table, features, queries };
  const decisions = columnDecisions(tidied).map(({ message }) => message);
  return { tidied, notices: [...reading.inquiry.notices, ...decisions, ...notices] };
}

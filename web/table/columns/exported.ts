import { least, mean } from "d3-array";
import { labelsOf, numbersOf } from "../../document/columns.ts";
import { type Experiment, roles, type Table } from "../../document/experiment.ts";
import { messagesIn } from "../../i18n/catalogues.ts";
import { languageCodes } from "../../i18n/languages.ts";

/** What one of our own CSV files says besides its table. */
export interface Exported {
  /** The columns from this one on hold results: the prediction, the chances and each row's role. */
  first: number;
  target: string | undefined;
  split: Experiment["split"];
}

/** The column that the predictions come closest to. */
function predicted({ columns, rows }: Table, prediction: number): string | undefined {
  const gap = (index: number): number | undefined =>
    mean(rows.slice(0, 1000), (row) => {
      const [truth, answer] = [row[index] ?? null, row[prediction] ?? null];
      if (answer === null) return undefined;
      return typeof answer === "number" ? Math.abs(Number(truth) - answer) : Number(truth !== answer);
    });
  const alike = [...columns.keys()].filter(
    (index) => index < prediction && columns[index]?.type === columns[prediction]?.type,
  );
  return columns[least(alike.reverse(), gap) ?? -1]?.name;
}

export function exportedPart(table: Table): Exported | undefined {
  const { columns, rows } = table;
  const last = columns.length - 1;
  const isChance = (index: number): boolean =>
    columns[index]?.type === "number" && !numbersOf(table, index).some((number) => number < 0 || number > 1);
  for (const messages of languageCodes.map(messagesIn)) {
    const roleNames = roles.map((role) => messages[`role.${role}`]);
    const hasRoles =
      columns[last]?.name === messages["table.role"] &&
      labelsOf(table, last).every((label) => roleNames.includes(String(label)));
    const end = hasRoles ? last : last + 1;
    const prediction = columns.findLastIndex(({ name }) => name === messages["table.prediction"]);
    const hasPredictions = prediction > 0 && [...columns.keys()].slice(prediction + 1, end).every(isChance);
    if (!hasRoles && !hasPredictions) continue;
    const rowsWith = (role: number): number[] =>
      [...rows.keys()].filter((row) => rows[row]?.[last] === roleNames[role]);
    return {
      first: hasPredictions ? prediction : last,
      target: hasPredictions ? predicted(table, prediction) : undefined,
      split: hasRoles ? { validation: rowsWith(1), test: rowsWith(2) } : undefined,
    };
  }
  return undefined;
}

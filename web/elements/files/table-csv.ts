import { range } from "d3-array";
import { useOf } from "../../document/column-edits.ts";
import { columnIndex, labelsOf } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { directionMarks } from "../../i18n/read-number.ts";
import { Words } from "../../i18n/words.ts";
import { toCsv } from "../../table/export-csv.ts";
import { RowOrder } from "../../table/sort.ts";
import { groupNames, hasClasses, hasRowAnswers, rowPredictions } from "../../views/row-predictions.ts";
import type { Stage } from "../../views/stage.ts";

type Extra = [name: string, cellOf: (row: number) => Cell];

/** Results are named without any pack, so that they are known for results wherever the file is opened. */
const ownWords = ({ words, experiment }: Stage): Words => new Words({ language: words.code, packs: [], experiment });

const classesOf = (stage: Stage): Cell[] | undefined => {
  const { table, target } = stage.experiment;
  return hasClasses(stage) && stage.model?.target === "classes"
    ? labelsOf(table, columnIndex(table, target))
    : undefined;
};

/** Each row's place on the principal components, under the names that other programs give them. */
function projections({ findings, experiment, roleOf }: Stage): Extra[] {
  const places = findings?.chances ?? [];
  const count = places.length / experiment.table.rows.length;
  return range(count).map((each) => [
    `PC${each + 1}`,
    (row) => (roleOf(row) === "left-out" ? null : Number(places[row * count + each]?.toPrecision(12))),
  ]);
}

function results(stage: Stage): Extra[] {
  const { model, findings } = stage;
  const words = ownWords(stage);
  const predictions = hasRowAnswers(stage) ? rowPredictions(stage) : undefined;
  if (!predictions) return projections(stage);
  const classes = classesOf(stage);
  // A row that has no answer on screen, such as a sealed one, has none here.
  const ifAnswered = (cellOf: (row: number, value: number) => Cell | undefined) => (row: number) => {
    const value = predictions[row] ?? Number.NaN;
    return Number.isNaN(value) ? null : (cellOf(row, value) ?? null);
  };
  const prediction = ifAnswered((_, value) =>
    model?.target === "none"
      ? groupNames(stage)[value] || value + 1
      : (classes?.[value] ?? Number(value.toPrecision(12))),
  );
  const chances = findings?.chances?.length ? findings.chances : undefined;
  const chanceColumns = (chances && classes ? classes : []).map(
    (label, place, { length }): Extra => [
      words.say("table.chance", { class: { label } }).replace(directionMarks, ""),
      ifAnswered((row) => Number(chances?.[row * length + place]?.toFixed(6))),
    ],
  );
  return [[words.say("table.prediction"), prediction], ...chanceColumns];
}

/** The table as it is on screen: in its words and its order, with the model's answers and each row's role. */
export function tableCsv(stage: Stage): string {
  const { words, experiment } = stage;
  const { table, split } = experiment;
  const extras = results(stage);
  const plain = ownWords(stage);
  if (split) extras.push([plain.say("table.role"), (row) => plain.say(`role.${stage.roleOf(row)}`)]);
  const worded = (cell: Cell): Cell => (typeof cell === "string" ? words.text(cell) : cell);
  // The results that came in with one of our own files are out of date.
  const own = [...table.columns.keys()].filter(
    (index) => table.columns[index]?.note !== "result" || useOf(experiment, table.columns[index].name) !== "unused",
  );
  const header = [...own.map((index) => table.columns[index]?.name ?? ""), ...extras.map(([name]) => name)];
  const sorted = stage.memory(RowOrder).rows;
  const rows = (sorted?.length === table.rows.length ? sorted : [...table.rows.keys()]).map((row) => [
    ...own.map((index) => table.rows[row]?.[index] ?? null),
    ...extras.map(([, cellOf]) => cellOf(row)),
  ]);
  const dates = own.flatMap((index, place) => (table.columns[index]?.format ? [place] : []));
  return toCsv(
    [header, ...rows].map((cells) => cells.map(worded)),
    words.language,
    dates,
  );
}

import { nothing } from "lit";
import { swatch } from "../../plot/shapes.ts";
import { grid } from "../../table/grid.ts";
import { RowOrder } from "../../table/sort.ts";
import { hasClasses, hasRowAnswers, predictionOfRow, truthOf } from "../../views/row-predictions.ts";
import type { Bench } from "../bench.ts";
import { Importer, mayImport } from "../files/importer.ts";

export function tablePane(bench: Bench): unknown {
  const { model } = bench;
  if (model?.input === "none") return nothing;
  const { words, experiment, lit, pointed, may, roleOf, edit, point } = bench;
  const classes = hasClasses(bench) ? truthOf(bench) : undefined;
  const swatchOf = (row: number): unknown => {
    const position = classes?.[row] ?? Number.NaN;
    return Number.isNaN(position) ? nothing : swatch(position);
  };
  const [firstLit] = lit.rows;
  return grid({
    words,
    experiment,
    may: {
      cells: may("cells"),
      rows: may("rows"),
      columns: may("columns"),
      features: may("features"),
      target: may("target"),
      split: may("split"),
    },
    lit,
    pointed,
    reveal: pointed ?? (bench.playback.isAtRest && !bench.problem ? undefined : firstLit),
    roleOf,
    predictionOf: hasRowAnswers(bench) && !bench.isBlind ? (row) => predictionOfRow(bench, row) : undefined,
    swatchOf,
    order: bench.memory(RowOrder),
    edit,
    point,
    explain: (row) => bench.open({ row }),
    attempt: (action) => bench.attempt(action),
    importText: mayImport(bench) ? (text) => void bench.memory(Importer).begin(bench, text) : undefined,
  });
}

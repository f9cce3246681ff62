import { nothing, type TemplateResult } from "lit";
import { swatch } from "../../plot/shapes.ts";
import { grid } from "../../table/grid.ts";
import { hasClasses, predictionOfRow, truthOf } from "../../views/row-predictions.ts";
import type { Bench } from "../bench.ts";

export function tablePane(bench: Bench): TemplateResult {
  const { words, experiment, lit, pointed, may, roleOf, edit, point, findings } = bench;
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
    predictionOf: findings?.overview.predicts === false ? undefined : (row) => predictionOfRow(bench, row),
    swatchOf,
    edit,
    point,
    explain: (row) => bench.open({ row }),
  });
}

import { nothing } from "lit";
import { swatch } from "../../plot/shapes.ts";
import { grid } from "../../table/grid.ts";
import { hasClasses, predictionOfRow, truthOf } from "../../views/row-predictions.ts";
import type { Bench } from "../bench.ts";

export function tablePane(bench: Bench): unknown {
  const { model } = bench;
  if (model?.input === "none") return nothing;
  // The word that would follow a whole text says nothing about that text.
  const hasAnswers =
    bench.findings?.overview.predicts !== false && !(model?.input === "text" && model.target === "none");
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
    predictionOf: hasAnswers ? (row) => predictionOfRow(bench, row) : undefined,
    swatchOf,
    edit,
    point,
    explain: (row) => bench.open({ row }),
  });
}

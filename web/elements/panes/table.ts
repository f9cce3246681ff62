import { html, nothing } from "lit";
import { isLanguageModel } from "../../engine/catalogue.ts";
import { swatch } from "../../plot/shapes.ts";
import { mayImport } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { grid } from "../../table/grid.ts";
import { RowOrder } from "../../table/sort.ts";
import { hasClasses, hasRowAnswers, predictionOfRow, truthOf } from "../../views/row-predictions.ts";
import { addPictureFiles } from "../files/add-pictures.ts";
import { Importer } from "../files/importer.ts";
import { ownTextForm } from "../files/own-text.ts";

export function tablePane(state: WidgetState): unknown {
  const { model } = state;
  if (model?.input === "none") return nothing;
  const { words, experiment, lit, pointed, may, roleOf, edit, point } = state;
  const classes = hasClasses(state) ? truthOf(state) : undefined;
  const swatchOf = (row: number): unknown => {
    const position = classes?.[row] ?? Number.NaN;
    return Number.isNaN(position) ? nothing : swatch(position);
  };
  const [firstLit] = lit.rows;
  const rows = grid({
    words,
    experiment,
    may: {
      cells: may("cells"),
      rows: may("rows"),
      columns: may("columns"),
      features: may("features"),
      target: may("target"),
      split: may("split"),
      filter: may("filter"),
    },
    lit,
    pointed,
    reveal:
      pointed ?? (state.playback.isAtRest && !state.training.problem && !state.isLitByHand ? undefined : firstLit),
    roleOf,
    predictionOf: hasRowAnswers(state) && !state.isBlind ? (row) => predictionOfRow(state, row) : undefined,
    swatchOf,
    order: state.memory(RowOrder),
    edit,
    point,
    explain: (row) => state.open({ row }),
    attempt: (action) => state.attempt(action),
    addPictures: may("rows") && may("cells") ? (files) => void addPictureFiles(state, files) : undefined,
    importText: mayImport(state) ? (text) => void state.memory(Importer).begin(state, text) : undefined,
  });
  return isLanguageModel(model) && mayImport(state) ? html`${rows}${ownTextForm(state)}` : rows;
}

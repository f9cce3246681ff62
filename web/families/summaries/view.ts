import { html, nothing } from "lit";
import { RowOrder } from "../../table/sort.ts";
import { button } from "../../ui/fields.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import { rowsWhere } from "../../views/scatter/selection.ts";
import type { Stage, View } from "../../views/stage.ts";
import { twoTabs } from "../../views/two-tabs.ts";
import { columnDiagrams } from "./column.ts";
import { correlationMatrix } from "./correlations.ts";
import { pairsMatrix } from "./pairs.ts";
import type { Rows } from "./snapshot.ts";
import { askedFigure } from "./summary.ts";

class Tool {
  editsPoints = false;
}

const isExploring = (stage: Stage): boolean => stage.shows("diagrams");

function toolTabs(stage: Stage): unknown {
  const tool = stage.memory(Tool);
  const tabs = twoTabs(stage, ["explore.select", "explore.edit"], tool.editsPoints, (editsPoints) =>
    Object.assign(tool, { editsPoints }),
  );
  return stage.may("plot") && stage.may("cells") ? tabs : nothing;
}

function selectionNote(stage: Stage): unknown {
  const { words, lit, experiment } = stage;
  if (lit.rows.size === 0)
    return html`<p class="hint on-screen">${stage.memory(Tool).editsPoints ? "" : words.say("explore.hint")}</p>`;
  const bringUp = (): void => {
    const others = rowsWhere(experiment.table.rows.length, (row) => !lit.rows.has(row));
    Object.assign(stage.memory(RowOrder), { sorting: undefined, rows: [...lit.rows, ...others] });
    stage.light([...lit.rows]);
  };
  return html`<span class="row tools"><span role="status">${words.say("explore.selected", {
    count: lit.rows.size,
  })}</span>
    ${stage.shows("table") ? button({ label: words.say("explore.bring-up"), press: bringUp }) : nothing}
    ${button({
      label: words.say("explore.clear"),
      icon: "close",
      compact: true,
      press: () => stage.light(undefined),
    })}</span>`;
}

/** Beside its summaries the plot is for selecting, until the learner asks to change points. */
const points = scatterView<Rows>({
  additions: (stage) =>
    isExploring(stage)
      ? {
          select: stage.memory(Tool).editsPoints ? undefined : stage.light,
          caption: html`<div class="row spread selection">${toolTabs(stage)}${selectionNote(stage)}</div>`,
        }
      : {},
});

export const rowsView: View<Rows> = {
  picture: points.picture,
  leadsWithDiagrams: true,
  diagrams(stage) {
    const summary = stage.found?.result.summary;
    if (!summary) return [];
    // An exercise hides the extras, and then shows only the figure that it asked for.
    const asked = askedFigure(stage)[1];
    const shows = (name: string, own: string[]): boolean => stage.showsExtra(name) || own.includes(asked ?? "");
    return [
      ...(shows("column", ["columns", "classes"]) ? columnDiagrams(stage, summary) : []),
      shows("correlations", ["correlations"]) ? correlationMatrix(stage, summary) : nothing,
      shows("pairs", []) ? pairsMatrix(stage, summary) : nothing,
    ];
  },
};

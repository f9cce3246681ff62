import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import type { Layer } from "../../plot/picture.ts";
import { sentence } from "../../ui/fields.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { View } from "../../views/stage.ts";
import { nameAfter } from "../../views/structure.ts";
import { rulesOf } from "./rule.ts";
import { rulesForm } from "./rules-form.ts";
import type { Rules } from "./snapshot.ts";

export const rulesView: View<Rules> = {
  ...scatterView<Rules>({
    additions(stage, layout) {
      const { correct = 0, missed } = stage.found?.learned ?? {};
      if (!missed) return {};
      const rings: Layer = (pen, frame) => {
        for (const row of missed.slice(0, 400))
          frame.disc(pen, pointOfRow(layout, row), 11, undefined, { colour: frame.palette.fault, width: 1.5 });
      };
      const args = {
        share: { formula: [correct, "/", correct + missed.length] },
        count: missed.length,
        rows: missed.slice(0, 13).map((row) => ({ row })),
      };
      return {
        ground: layout.target?.labels ? [] : [rings],
        caption:
          correct + missed.length > 0
            ? html`<p class="tally">${sentence(stage.words, { code: "step.rules.tally", args })}</p>`
            : nothing,
      };
    },
  }),
  editor: rulesForm,
  missedRows: ({ found }) => found?.learned.missed ?? [],
  follow({ experiment }, edited) {
    if (edited.table.columns === experiment.table.columns) return edited;
    const rules = rulesOf(edited).map((rule) => ({
      ...rule,
      if: rule.if?.map(([name, ...test]) => [nameAfter(experiment, edited, name), ...test]),
    }));
    return rules.length > 0 ? setParameters({ rules })(edited) : edited;
  },
};

import { html, nothing } from "lit";
import { columnIndex, featureNames, gapCount } from "../../document/columns.ts";
import type { Experiment } from "../../document/experiment.ts";
import { setFields, setSplit } from "../../document/setting-edits.ts";
import { modelOf } from "../../engine/catalogue.ts";
import type { Words } from "../../i18n/words.ts";
import { isImported } from "../../table/columns/follow.ts";
import { columnDecisions, type Decision } from "../../table/columns/notes.ts";
import { button, sentence } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";

const mostUnfolded = 6;

function rowDecisions(experiment: Experiment, words: Words): Decision[] {
  const { split, missing, table } = experiment;
  const label = (code: string) => ({ code, args: {} });
  const heldOut = (share: number): Decision => ({
    message: { code: "choice.held-out", args: { share: words.percent(share) } },
    reverse: { label: label("choice.use-all-rows"), part: "split", edit: setSplit({ test: 0 }) },
  });
  const filled: Decision = {
    message: label("choice.filled"),
    reverse: { label: label("choice.leave-rows-out"), part: "missing", edit: setFields({ missing: "leave-out" }) },
  };
  const leftOut: Decision = {
    message: label("choice.rows-left-out"),
    reverse: { label: label("missing.fill"), part: "missing", edit: setFields({ missing: "fill" }) },
  };
  if (!isImported(experiment) || modelOf(experiment)?.target === "any") return [];
  const hasGaps = featureNames(experiment).some((name) => gapCount(table, columnIndex(table, name)) > 0);
  return [
    ...(typeof split?.test === "number" && split.test > 0 ? [heldOut(split.test)] : []),
    ...(hasGaps ? [missing === "fill" ? filled : leftOut] : []),
  ];
}

export const decisionsIn = (experiment: Experiment, words: Words): Decision[] => [
  ...columnDecisions(experiment),
  ...rowDecisions(experiment, words),
];

/** What was decided for the user about an imported table, each with the button that reverses it. */
export function decisionsPane(stage: Stage): unknown {
  const { words, experiment } = stage;
  const decisions = stage.may("features") ? decisionsIn(experiment, words) : [];
  if (decisions.length === 0) return nothing;
  const items = decisions.map(({ message, reverse }) => {
    const way =
      reverse && stage.may(reverse.part)
        ? button({ label: words.tell(reverse.label), press: () => stage.edit(reverse.edit) })
        : nothing;
    return html`<li><span>${sentence(words, message)}</span>${way}</li>`;
  });
  return html`<details class="decisions" ?open=${decisions.length <= mostUnfolded}>
    <summary>${words.say("choice.title", { count: decisions.length })}</summary><ul>${items}</ul></details>`;
}

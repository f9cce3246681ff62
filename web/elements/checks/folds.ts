import { sort } from "d3-array";
import { html, nothing } from "lit";
import type { ModelDescription } from "../../engine/catalogue.ts";
import { replyOf } from "../../engine/study.ts";
import { setStudy, studySettings } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { choice } from "../../ui/fields.ts";
import { arithmeticBox } from "../../views/open-figure.ts";
import { studyStatus } from "../../views/study-status.ts";
import { type ScoreLine, scoreTable } from "../panes/score-table.ts";

/** More folds than any table has rows. */
const leaveOneOut = 1e9;

export function crossValidation(state: WidgetState, model: ModelDescription): unknown {
  const { words } = state;
  const { folds: count = 5 } = studySettings(state);
  const study = state.study("folds");
  const { folds = [], metrics, steps } = replyOf(study.reports[0]) ?? {};
  const chooser = choice({
    label: words.say("folds.count"),
    value: count,
    options: sort(new Set([2, 3, 5, 10, count, leaveOneOut])),
    name: (each) => (each === leaveOneOut ? words.say("folds.leave-one-out") : words.number(each)),
    choose: (each) => setStudy(state, "folds", each),
  });
  const lines = folds.slice(0, folds.length > 10 ? 0 : undefined).map(
    ({ rows, scores }, fold): ScoreLine => ({
      name: html`<button type="button" class="plain" title=${words.say("folds.light")}
        @click=${() => state.light(rows)}>${words.say("folds.fold", { number: fold + 1 })}</button>`,
      scores,
    }),
  );
  if (metrics?.validation) lines.push({ name: html`<b>${words.say("folds.all")}</b>`, scores: metrics.validation });
  return html`<div class="inline">${chooser}</div><p class="hint">${words.say("folds.about")}</p>
    ${lines.length > 0 ? scoreTable(state, words.say("role.validation"), model.target === "classes", lines) : nothing}
    ${arithmeticBox(words, steps)}${studyStatus(words, study)}`;
}

import { html, nothing } from "lit";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";
import { FigureChoices, figureArithmetic, showsAllScores } from "../../views/open-figure.ts";
import { hasRowsFor } from "../../views/row-predictions.ts";
import { confusionMatrix } from "./confusion.ts";
import { givesChances, type ScoreLine, scoreTable } from "./score-table.ts";

export function scoresPane(state: WidgetState): unknown {
  const { words, findings, seal } = state;
  const metrics = findings?.scene.result.metrics;
  if (!metrics?.train) return nothing;
  const hasClasses = metrics.train.accuracy !== undefined;
  const lines = (["train", "validation", "test"] as const).flatMap((role): ScoreLine[] => {
    const scores = metrics[role];
    return scores ? [{ name: words.say(`role.${role}`), scores, role }] : [];
  });
  if (state.isSealed && hasRowsFor(state, "test")) {
    lines.push({
      name: words.say("role.test"),
      scores: button({ label: words.say("seal.open"), icon: "lock", press: () => state.lookAtTestScore() }),
    });
  }
  const showsAll = showsAllScores(state);
  const more = button({
    label: words.say(
      givesChances(metrics.train) ? "score.more-chances" : hasClasses ? "score.more-classes" : "score.more-numbers",
    ),
    icon: showsAll ? "up" : "down",
    pressed: showsAll,
    press() {
      state.memory(FigureChoices).showsAll = !showsAll;
      state.update();
    },
  });
  return html`${scoreTable(state, words.say("pane.scores"), hasClasses, lines)}${figureArithmetic(state, "scores")}
    <div class="row folding">${more}</div>
    ${
      showsAll
        ? html`<p class="hint">${words.say(hasClasses ? "score.baseline-classes" : "score.baseline-numbers")}</p>`
        : nothing
    }
    ${
      seal.looks > 0
        ? html`<p class="looks" role="status">${words.say("seal.looks", { count: seal.looks })}</p>`
        : nothing
    }
    ${confusionMatrix(state)}`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Label } from "../../document/experiment.ts";
import { setSplit } from "../../document/setting-edits.ts";
import type { ModelDescription } from "../../engine/catalogue.ts";
import type { Curves, ScoredRole, Scores } from "../../engine/protocol.ts";
import { figure } from "../../plot/chart.ts";
import { plot } from "../../plot/plot.ts";
import { CheckChoices, thresholdRole } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button } from "../../ui/fields.ts";
import { figureArithmetic, figureButton } from "../../views/open-figure.ts";
import { hasRowsFor, rowPredictions, truthOf } from "../../views/row-predictions.ts";
import { regionsPicture } from "../../views/scatter/scatter.ts";
import { rowsWhere } from "../../views/scatter/selection.ts";
import type { Stage } from "../../views/stage.ts";
import {
  classesOf,
  classWeightsControl,
  costControls,
  positiveControl,
  setThreshold,
  thresholdControl,
} from "../panes/decision-controls.ts";
import { roleChooser } from "./role-chooser.ts";
import { chancesChart, costChart, otherName, tradeOffCharts } from "./threshold-charts.ts";

const outcomes = [
  ["truePositives", "falseNegatives"],
  ["falsePositives", "trueNegatives"],
] as const;
const validationShare = 0.2;

class LitOutcome {
  name = "";
  rows: ReadonlySet<number> | undefined;
}

/** The confusion matrix of yes against all else. A cell lights up its rows. */
function outcomeTable(stage: Stage, role: ScoredRole, scores: Scores, yes: number): TemplateResult {
  const { words } = stage;
  const memory = stage.memory(LitOutcome);
  const sides = [words.label(classesOf(stage)[yes]), otherName(stage, yes)];
  const cell = (name: (typeof outcomes)[number][number], isYes: boolean, isCalledYes: boolean): unknown => {
    const isLit = memory.name === name && memory.rows === stage.lit.rows;
    const toggle = (): void => {
      const [truths, predictions] = [truthOf(stage) ?? [], rowPredictions(stage) ?? []];
      const isMeant = (row: number): boolean =>
        stage.roleOf(row) === role && (truths[row] === yes) === isYes && (predictions[row] === yes) === isCalledYes;
      stage.light(isLit ? undefined : rowsWhere(truths.length, isMeant));
      Object.assign(memory, { name, rows: stage.lit.rows });
    };
    return html`<td><button type="button" class=${isYes === isCalledYes ? "right" : "wrong"} aria-pressed=${isLit}
      @click=${toggle}>${words.number(scores[name])}</button>
      <small>${words.say(`outcome.${name}`)}</small></td>`;
  };
  return html`<table class="scores confusion outcomes">
    <thead><tr><th scope="col"><small>${words.say("confusion.corner")}</small></th>
    ${sides.map((side) => html`<th scope="col">${side}</th>`)}</tr></thead>
    <tbody>${outcomes.map(
      (names, truth) =>
        html`<tr><th scope="row">${sides[truth]}</th>
          ${names.map((name, called) => cell(name, truth === 0, called === 0))}</tr>`,
    )}</tbody>
  </table>`;
}

function scoreList(stage: Stage, role: ScoredRole, scores: Scores, yes: number): TemplateResult {
  const { words } = stage;
  const items = (["precision", "recall", "f1", "falsePositiveRate", "accuracy", "cost", "auc", "logLoss"] as const).map(
    (measure) => {
      const given = scores[measure];
      const value = Array.isArray(given) ? given[yes] : given;
      if (value === undefined) return nothing;
      const text =
        measure === "cost" || measure === "logLoss" || value === null
          ? words.number(value)
          : measure === "auc"
            ? words.fixed(value, 3)
            : words.percent(value);
      const figure = { role, measure, label: Array.isArray(given) ? yes : 0 };
      return html`<div><dt>${words.say(`score.${measure}`)}</dt>
        <dd>${figureButton(stage, "threshold", figure, text)}</dd></div>`;
    },
  );
  return html`<dl class="figures">${items}</dl>`;
}

/** Why these rows may mislead, and the way to better ones. */
function rowAdvice(stage: Stage, role: ScoredRole): unknown {
  if (role === "validation" || !stage.may("threshold") || !stage.model?.givesChances) return nothing;
  const holdOut = (): void => {
    stage.memory(CheckChoices).role = undefined;
    stage.edit(setSplit({ validation: validationShare }));
  };
  const offer =
    stage.may("split") && !hasRowsFor(stage, "validation")
      ? button({ label: stage.words.say("threshold.hold-out"), press: holdOut })
      : nothing;
  return html`<p class="hint">${stage.words.say(`threshold.on-${role}`)} ${offer}</p>`;
}

function cheapestButton(stage: Stage, cheapest: number | undefined): unknown {
  if (cheapest === undefined || !stage.may("threshold") || !stage.showsExtra("cheapest")) return nothing;
  return button({
    label: stage.words.say("threshold.cheapest", { threshold: { label: cheapest } }),
    press: () => setThreshold(stage, cheapest),
  });
}

/** One class against the rest: what each threshold finds, misses and costs. */
export function thresholdCheck(state: WidgetState, model: ModelDescription): unknown {
  const { words, findings } = state;
  const role = thresholdRole(state);
  const scores = findings?.scene.result.metrics[role];
  const yes = classesOf(state).indexOf(findings?.scene.result.positive as Label);
  const settings = html`<div class="controls">${positiveControl(state)}${
    model.givesChances ? thresholdControl(state) : nothing
  }${roleChooser(state, role)}</div>`;
  if (!scores || yes < 0)
    return html`${settings}${scores ? html`<p class="hint">${words.say("threshold.choose-class")}</p>` : nothing}`;
  const curves: Curves = findings?.curves?.role === role ? findings.curves : {};
  // Opened by the author, it stands beside the plot.
  const regions = state.attribute("check") === null && state.shows("plot") ? regionsPicture(state) : undefined;
  return html`${settings}
    <div class="diagram-grid">
      ${
        model.givesChances
          ? chancesChart(state, curves, yes)
          : html`<p class="hint">${words.say("threshold.no-chances")}</p>`
      }
      <div class="stack">${outcomeTable(state, role, scores, yes)}${scoreList(state, role, scores, yes)}</div>
    </div>${figureArithmetic(state, "threshold")}
    <div class="controls">${costControls(state)}${cheapestButton(state, curves.cheapest)}${
      model.weighsClasses && state.shows("classWeights") ? classWeightsControl(state) : nothing
    }</div>
    <div class="diagram-grid">${costChart(state, curves, scores)}${tradeOffCharts(state, curves, scores, yes)}
      ${regions ? figure(words.say("pane-name.plot"), plot(regions, "small")) : nothing}
    </div>${rowAdvice(state, role)}`;
}

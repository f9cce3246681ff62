import { max, sum } from "d3-array";
import { html, nothing } from "lit";
import { columnIndex, labelsOf } from "../../document/columns.ts";
import type { Label } from "../../document/experiment.ts";
import { setKey } from "../../document/setting-edits.ts";
import type { ModelDescription } from "../../engine/catalogue.ts";
import type { GroupScores, ScoredRole, Scores } from "../../engine/protocol.ts";
import { figure } from "../../plot/chart.ts";
import { groupColumns, heldOutRole } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button, choice } from "../../ui/fields.ts";
import { figureArithmetic, figureButton } from "../../views/open-figure.ts";
import { rowsWhere } from "../../views/scatter/selection.ts";
import type { Stage } from "../../views/stage.ts";
import { classesOf, positiveControl } from "../panes/decision-controls.ts";
import { roleChooser } from "./role-chooser.ts";

const comparedMeasures = ["yesRate", "recall", "falsePositiveRate", "precision", "accuracy", "mae"] as const;
type Compared = (typeof comparedMeasures)[number];

interface Group {
  label: Label;
  scores: GroupScores;
}

function lightGroup(stage: Stage, role: ScoredRole, label: Label): void {
  const { table, groupBy } = stage.experiment;
  const column = columnIndex(table, groupBy);
  stage.light(rowsWhere(table.rows.length, (row) => table.rows[row]?.[column] === label && stage.roleOf(row) === role));
}

/** One score of each group, as a dot on a bar that spans the values that so few rows leave open. */
function comparisonOf(stage: Stage, role: ScoredRole, groups: Group[], measure: Compared): unknown {
  const { words, findings } = stage;
  const positive = findings?.scene.result.positive;
  const yes = classesOf(stage).indexOf(positive as Label);
  const isOfClass = measure === "recall" || measure === "precision";
  const valueIn = (scores: Scores): number | null | undefined => (isOfClass ? scores[measure]?.[yes] : scores[measure]);
  if (groups.every(({ scores }) => typeof valueIn(scores) !== "number")) return nothing;
  const end = measure === "mae" ? max(groups, ({ scores }) => scores.intervals.mae?.high ?? scores.mae ?? 0) || 1 : 1;
  const lines = groups.map(({ label, scores }) => {
    const value = valueIn(scores);
    const { low = 0, high = end, part, whole = scores.count } = scores.intervals[measure] ?? {};
    const write = (number: number | null | undefined): string =>
      measure === "mae" ? words.number(number) : words.percent(number);
    const text =
      part === undefined
        ? write(value)
        : words.say("score.share", { fraction: { formula: [part, "/", whole] }, percent: write(value) });
    const place = (at: number): string => `${(100 * at) / end}%`;
    const span = words.say("by-group.interval", { low: write(low), high: write(high) });
    const bar = html`<div class="interval" dir="ltr" role="img" aria-label=${span} title=${span}>
      <i .style=${`left:${place(low)};width:${place(high - low)}`}></i><b .style=${`left:${place(value ?? 0)}`}></b></div>`;
    const score = { role, measure, label: isOfClass ? yes : 0, group: String(label) };
    return html`<tr><th scope="row">${words.label(label)}</th>
      <td class="track">${typeof value === "number" ? bar : nothing}</td>
      <td>${figureButton(stage, "groups", score, text)}</td></tr>`;
  });
  const name = words.say(`score.${measure}`);
  const title =
    measure === "accuracy" || measure === "mae"
      ? name
      : words.say("by-group.for-class", { measure: name, class: { label: positive } });
  const arithmetic = figureArithmetic(stage, "groups", (open) => "measure" in open && open.measure === measure);
  return figure(title, html`<table class="scores by-group"><tbody>${lines}</tbody></table>${arithmetic}`);
}

/** The same model, scored for each group apart. */
export function groupScores(state: WidgetState, model: ModelDescription): unknown {
  const { words, experiment, findings } = state;
  const { table, groupBy } = experiment;
  const role = heldOutRole(state);
  const all = findings?.experiment.groupBy === groupBy ? findings?.scene.result.metrics[role] : undefined;
  const scored = all?.groups ?? {};
  const groups = labelsOf(table, columnIndex(table, groupBy)).flatMap((label) =>
    Object.hasOwn(scored, String(label)) ? [{ label, scores: scored[String(label)] as GroupScores }] : [],
  );
  const chooser = choice({
    label: words.say("setting.groupBy"),
    value: groupBy,
    options: [...new Set([undefined, ...groupColumns(experiment), groupBy])],
    name: (name) => (name === undefined ? "—" : words.text(name)),
    choose: (name) => state.edit(setKey("groupBy", name)),
    disabled: !state.may("groupBy"),
  });
  const settings = html`<div class="controls">${chooser}${
    model.target === "classes" ? positiveControl(state) : nothing
  }${roleChooser(state, role)}</div>`;
  if (!all?.groups)
    return html`${settings}${
      groupBy === undefined ? html`<p class="hint">${words.say("by-group.choose")}</p>` : nothing
    }`;
  const sizes = groups.map(({ label, scores: { count } }) =>
    button({
      label: words.say("by-group.size", { group: { label }, count }),
      press: () => lightGroup(state, role, label),
    }),
  );
  const ungrouped = all.count - sum(groups, ({ scores }) => scores.count);
  return html`${settings}<div class="row tools">${sizes}</div>
    <div class="diagram-grid">${comparedMeasures.map((measure) => comparisonOf(state, role, groups, measure))}</div>
    <p class="hint">${words.say("by-group.about")}
    ${ungrouped > 0 ? words.say("by-group.ungrouped", { count: ungrouped }) : ""}</p>`;
}

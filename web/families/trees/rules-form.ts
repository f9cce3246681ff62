import { html, nothing, type TemplateResult } from "lit";
import { columnIndex, featureNames, labelsOf, middleCell } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { button, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import type { Stage } from "../../views/stage.ts";
import { type Condition, type Rule, rulesOf, ruleWith } from "./rule.ts";

const signs: Record<string, string> = { "<": "<", "<=": "≤", ">": ">", ">=": "≥", "=": "=", "!=": "≠" };

function cellField(
  stage: Stage,
  name: string,
  label: string,
  value: unknown,
  set: (cell: Cell) => void,
): TemplateResult {
  const { words, experiment } = stage;
  const index = columnIndex(experiment.table, name);
  const hasLabels = name === experiment.target ? hasClasses(stage) : experiment.table.columns[index]?.type !== "number";
  const common = { label, disabled: !stage.may("rules") };
  if (!hasLabels) return numberField({ ...common, words, value, set });
  return choice<Cell>({
    ...common,
    value: value as Cell,
    options: labelsOf(experiment.table, index).slice(0, 200),
    name: (cell) => words.text(cell),
    choose: set,
  });
}

const isOrdered = ({ experiment: { table } }: Stage, name: string): boolean =>
  ["number", "ordinal"].includes(table.columns[columnIndex(table, name)]?.type ?? "");

function newCondition(stage: Stage, name = featureNames(stage.experiment)[0] ?? ""): Condition {
  const { table } = stage.experiment;
  return [name, isOrdered(stage, name) ? "<" : "=", middleCell(table, columnIndex(table, name))];
}

function conditionFields(
  stage: Stage,
  [name, sign, value]: Condition,
  set: (condition: Condition) => void,
): TemplateResult {
  const { words } = stage;
  const disabled = !stage.may("rules");
  return html`<span class="row" dir="ltr">
    ${choice({ label: words.say("use.feature"), value: name, options: featureNames(stage.experiment), name: (each) => words.text(each), choose: (each) => set(newCondition(stage, each)), disabled })}
    ${choice({ label: words.say("rules.sign"), value: sign, options: Object.keys(signs).slice(isOrdered(stage, name) ? 0 : -2), name: (each) => signs[each] ?? "", choose: (each) => set([name, each, value]), disabled })}
    ${cellField(stage, name, words.say("rules.value"), value, (cell) => set([name, sign, cell]))}
  </span>`;
}

function ruleLine(stage: Stage, rules: Rule[], index: number): TemplateResult {
  const { words, experiment, step } = stage;
  const rule = rules[index] as Rule;
  const conditions = rule.if ?? [];
  const adds = rule.add !== undefined;
  const answer = rule.add ?? rule.then ?? null;
  const setAll = (changed: Rule[]): void => stage.edit(setParameters({ rules: changed }));
  const set = (tests: Condition[], isAdding = adds, cell = answer): void =>
    setAll(replaced(rules, index, ruleWith(tests, isAdding, cell)));
  const effect = choice({
    label: words.say("rules.effect"),
    value: adds,
    options: hasClasses(stage) ? [false] : [false, true],
    name: (isAdding) => words.say(isAdding ? "rules.add" : "rules.then"),
    choose: (isAdding) => set(conditions, isAdding),
    disabled: !stage.may("rules"),
  });
  const moveUp = (): void => setAll(replaced(replaced(rules, index, rules[index - 1] as Rule), index - 1, rule));
  const remove = (): void =>
    conditions.length > 1 ? set(conditions.slice(0, -1)) : setAll(rules.filter((other) => other !== rule));
  const tools = html`<span class="row tools">
    ${button({ label: words.say("rules.and-more"), icon: "plus", compact: true, press: () => set([...conditions, newCondition(stage)]) })}
    ${button({ label: words.say(conditions.length > 1 ? "rules.fewer" : "rules.delete"), icon: "minus", compact: true, press: remove })}
    ${index > 0 ? button({ label: words.say("rules.earlier"), icon: "up", compact: true, press: moveUp }) : nothing}</span>`;
  return html`<li class=${step?.args.rule === index + 1 ? "lit" : ""}><div class="row">
    ${conditions.map((condition, place) => html`${words.say(place === 0 ? "rules.if" : "rules.and")} ${conditionFields(stage, condition, (changed) => set(replaced(conditions, place, changed)))}`)}
    <span class="row">${effect}${cellField(stage, experiment.target ?? "", words.say("rules.answer"), answer, (cell) => set(conditions, adds, cell))}</span>
    ${stage.may("rules") ? tools : nothing}
  </div></li>`;
}

export function rulesForm(stage: Stage): unknown {
  const { words, experiment, findings } = stage;
  const rules = rulesOf(experiment);
  const otherwise = experiment.model.params?.otherwise ?? findings?.overview.params.otherwise;
  const answer = middleCell(experiment.table, columnIndex(experiment.table, experiment.target));
  const add = (): void =>
    stage.edit(setParameters({ rules: [...rules, ruleWith([newCondition(stage)], false, answer)] }));
  return figure(
    words.say("parameter.rules"),
    html`<div class="unlabelled"><ol class="rules">${rules.map((_, index) => ruleLine(stage, rules, index))}</ol>
      <div class="row spread"><span class="row">${words.say("parameter.otherwise")}
        ${cellField(stage, experiment.target ?? "", words.say("parameter.otherwise"), otherwise, (cell) => stage.edit(setParameters({ otherwise: cell })))}</span>
        ${stage.may("rules") ? button({ label: words.say("rules.new"), icon: "plus", press: add }) : nothing}</div></div>
      <p class="hint">${words.say("help.rules.rules")}</p>`,
    "wide",
  );
}

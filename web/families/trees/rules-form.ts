import { html, nothing, type TemplateResult } from "lit";
import { columnIndex, featureNames, middleCell } from "../../document/columns.ts";
import type { Cell, Condition } from "../../document/experiment.ts";
import { replaced } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { figure } from "../../plot/chart.ts";
import { cellField, conditionFields, firstCondition } from "../../table/condition-fields.ts";
import { button, choice } from "../../ui/fields.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import type { Stage } from "../../views/stage.ts";
import { type Rule, rulesOf, ruleWith } from "./rule.ts";

function answerField(stage: Stage, label: string, value: unknown, set: (cell: Cell) => void): TemplateResult {
  const {
    words,
    experiment: { table, target = "" },
  } = stage;
  return cellField({
    words,
    table,
    column: target,
    hasLabels: hasClasses(stage),
    label,
    value,
    set,
    disabled: !stage.may("rules"),
  });
}

const newCondition = ({ experiment }: Stage): Condition =>
  firstCondition(experiment.table, featureNames(experiment)[0] ?? "");

function ruleLine(stage: Stage, rules: Rule[], index: number): TemplateResult {
  const { words, experiment, step } = stage;
  const rule = rules[index] as Rule;
  const conditions = rule.if ?? [];
  const form = { words, table: experiment.table, columns: featureNames(experiment), disabled: !stage.may("rules") };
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
    ${button({
      label: words.say("rules.and-more"),
      icon: "plus",
      compact: true,
      press: () => set([...conditions, newCondition(stage)]),
    })}
    ${button({
      label: words.say(conditions.length > 1 ? "rules.fewer" : "rules.delete"),
      icon: "minus",
      compact: true,
      press: remove,
    })}
    ${
      index > 0 ? button({ label: words.say("rules.earlier"), icon: "up", compact: true, press: moveUp }) : nothing
    }</span>`;
  return html`<li class=${step?.args.rule === index + 1 ? "lit" : ""}><div class="row">
    ${conditions.map(
      (condition, place) =>
        html`${words.say(place === 0 ? "rules.if" : "rules.and")}
          ${conditionFields(form, condition, (changed) => set(replaced(conditions, place, changed)))}`,
    )}
    <span class="row">${effect}${answerField(stage, words.say("rules.answer"), answer, (cell) =>
      set(conditions, adds, cell),
    )}</span>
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
        ${answerField(stage, words.say("parameter.otherwise"), otherwise, (cell) =>
          stage.edit(setParameters({ otherwise: cell })),
        )}</span>
        ${
          stage.may("rules") ? button({ label: words.say("rules.new"), icon: "plus", press: add }) : nothing
        }</div></div>
      <p class="hint">${words.say("help.rules.rules")}</p>`,
    "wide",
  );
}

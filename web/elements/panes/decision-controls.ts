import { range } from "d3-array";
import type { TemplateResult } from "lit";
import { classWeightings } from "#generated/rules.ts";
import { columnIndex, labelsOf } from "../../document/columns.ts";
import type { Label } from "../../document/experiment.ts";
import { type Edit, inTurn } from "../../document/row-edits.ts";
import { setKey } from "../../document/setting-edits.ts";
import { choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { Stage } from "../../views/stage.ts";

// The settings of a yes-or-no decision. They stand among the controls, and in the threshold's own check.

const thresholdStops = range(101).map((percent) => percent / 100);
const costNames = ["falsePositive", "falseNegative"] as const;

export const classesOf = ({ experiment: { table, target } }: Stage): Label[] =>
  labelsOf(table, columnIndex(table, target));

export const positiveOf = ({ experiment, findings }: Stage): Label | undefined =>
  experiment.positive ?? findings?.scene.result.positive;

/** Of two classes the likelier has half the chance or more. */
export const thresholdOf = (stage: Stage): number | undefined =>
  stage.experiment.threshold ?? (classesOf(stage).length === 2 ? 0.5 : undefined);

/** The class that counts as yes is written down too, so that it stays the same as the table changes. */
const forPositive = (stage: Stage, edit: Edit): Edit =>
  inTurn(edit, setKey("positive", positiveOf(stage) ?? classesOf(stage).at(-1)));

export function setThreshold(stage: Stage, threshold: number, gesture?: unknown): void {
  if (threshold !== stage.experiment.threshold) stage.edit(forPositive(stage, setKey("threshold", threshold)), gesture);
}

export function positiveControl(stage: Stage): TemplateResult {
  const { words } = stage;
  return choice({
    label: words.say("setting.positive"),
    value: positiveOf(stage),
    options: classesOf(stage).slice(0, 200),
    name: (label) => words.text(label),
    choose: (label) => stage.edit(setKey("positive", label)),
    disabled: !stage.may("positive"),
  });
}

export function thresholdControl(stage: Stage): TemplateResult {
  const { words } = stage;
  const positive = positiveOf(stage);
  return numberField({
    words,
    label:
      positive === undefined
        ? words.say("setting.threshold")
        : words.say("setting.threshold-for", { class: { label: positive } }),
    help: words.say("setting.threshold.help"),
    value: thresholdOf(stage),
    stops: thresholdStops,
    followsAxis: true,
    set: (value, gesture) => setThreshold(stage, value, gesture),
    clear: () => stage.edit(setKey("threshold", undefined)),
    disabled: !stage.may("threshold"),
  });
}

export function costControls(stage: Stage): TemplateResult[] {
  const {
    words,
    experiment: { costs },
  } = stage;
  return costNames.map((name) =>
    numberField({
      words,
      label: words.say(`setting.cost-${name}`),
      value: costs?.[name] ?? 1,
      disabled: !stage.may("costs"),
      set: (cost) => stage.edit(forPositive(stage, setKey("costs", { ...costs, [name]: cost }))),
    }),
  );
}

export function classWeightsControl(stage: Stage): TemplateResult {
  const { words, experiment } = stage;
  return choice({
    label: words.say("setting.classWeights"),
    help: words.say("setting.classWeights.help"),
    value: experiment.classWeights ?? "none",
    options: classWeightings,
    name: (each) => words.say(`classWeights.${each}`),
    choose: (each) => stage.edit(setKey("classWeights", each === "none" ? undefined : each)),
    disabled: !stage.may("classWeights"),
  });
}

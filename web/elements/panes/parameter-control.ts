import { html, nothing } from "lit";
import { columnIndex, labelsOf } from "../../document/columns.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { helpKey, type Parameter } from "../../engine/catalogue.ts";
import { stopsOf } from "../../state/stops.ts";
import { checkbox, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { Stage } from "../../views/stage.ts";

type Panel = Pick<Stage, "words" | "experiment" | "model" | "findings" | "may" | "edit" | "attribute">;

export function settingOf({ experiment, findings }: Panel, { name, default: fallback }: Parameter): unknown {
  return experiment.model.params?.[name] ?? fallback ?? findings?.overview.params[name];
}

/** The control that a parameter's description calls for. */
export function parameterControl(stage: Panel, parameter: Parameter): unknown {
  const { words, experiment, model } = stage;
  const { name, kind, options } = parameter;
  const value = settingOf(stage, parameter);
  const set = (changed: unknown, gesture?: unknown): void => stage.edit(setParameters({ [name]: changed }), gesture);
  const common = {
    label: words.say(`parameter.${name}`),
    help: model && words.say(helpKey(model, parameter)),
    disabled: !stage.may(name),
  };
  switch (kind) {
    case "whole":
    case "number":
      return numberField({
        ...common,
        words,
        value,
        set,
        stops: stopsOf(stage, parameter),
        clear: parameter.default === null ? () => set(null) : undefined,
      });
    case "choices": {
      const chosen = options.filter((option) => [value].flat().includes(option));
      const toggle = (option: string) => (isOn: boolean) =>
        set(options.filter((each) => (each === option ? isOn : chosen.includes(each))));
      return html`<div class="field wide-on-phones" role="group" aria-label=${common.label}
        title=${common.help}><span>${common.label}</span>
  <div class="row">${options.map((option) =>
    checkbox(words.say(`option.${option}`), chosen.includes(option), toggle(option), common.disabled),
  )}</div></div>`;
    }
    case "flag":
      return checkbox(common.label, value === true, set, common.disabled);
    case "choice":
      return choice({
        ...common,
        value: options.find((option) => option === value),
        options,
        name: (option) => words.say(`option.${option}`),
        choose: set,
      });
    case "label": {
      const classes = labelsOf(experiment.table, columnIndex(experiment.table, experiment.target));
      return choice<unknown>({
        ...common,
        value,
        options: classes.slice(0, 200),
        name: (label) => words.text(label),
        choose: set,
      });
    }
    default:
      return nothing;
  }
}

import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { featureNames, imageFeature, isOpenEnded } from "../../document/columns.ts";
import { type Column, type Experiment, missingCellRules, scalings } from "../../document/experiment.ts";
import { hasShares } from "../../document/kept-roles.ts";
import { setFields, setSeed, setSplit } from "../../document/setting-edits.ts";
import { hasTask, type ModelDescription, models } from "../../engine/catalogue.ts";
import { partsIn } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { switchModel } from "../../table/columns/follow.ts";
import { button, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import type { PartName, Stage } from "../../views/stage.ts";
import { classWeightsControl, costControls, thresholdControl } from "./decision-controls.ts";
import { parameterControl } from "./parameter-control.ts";

interface Control {
  name: PartName;
  isAdvanced: boolean;
  draw(): unknown;
}

function modelControl(stage: Stage): TemplateResult {
  const { words, model, experiment } = stage;
  const others = experiment.table.columns.filter(({ name, format }) => name !== experiment.target && !format);
  const inputOf = ({ type }: Column): string => (isOpenEnded(type) ? type : "table");
  const canFeed = (input: string): boolean =>
    stage.may("features") && others.some((column) => inputOf(column) === input);
  const hasImages = imageFeature(experiment) !== undefined;
  const isOffered = ({ input, readsImages }: ModelDescription): boolean =>
    hasImages && input !== "text" ? readsImages : input === (model?.input ?? input) || canFeed(input);
  return choice({
    label: words.say("setting.model"),
    value: model,
    options: models.filter(isOffered),
    name: ({ name }) => words.say(`model.${name}`),
    choose: (chosen) => stage.edit(switchModel(chosen)),
    disabled: !stage.may("model"),
  });
}

function scalingControl(stage: Stage): TemplateResult {
  const { words, experiment, model } = stage;
  return choice({
    label: words.say("setting.scaling"),
    value: experiment.scaling ?? model?.scaling ?? undefined,
    options: scalings,
    name: (scaling) => words.say(`scaling.${scaling}`),
    choose: (scaling) => stage.edit(setFields({ scaling })),
    disabled: !stage.may("scaling"),
  });
}

function splitControl(stage: Stage, role: "validation" | "test"): TemplateResult {
  const { words, experiment } = stage;
  const rows = experiment.split?.[role] ?? 0;
  const value = Array.isArray(rows) && rows.length === 0 ? 0 : rows;
  return choice({
    label: words.say(`setting.${role}`),
    value,
    options: [...new Set([...range(6).map((tenths) => tenths / 10), value])],
    name: (option) =>
      Array.isArray(option) ? words.say("setting.chosen-rows", { count: option.length }) : words.percent(option),
    choose: (option) => stage.edit(setSplit({ [role]: option })),
    disabled: !stage.may("split"),
  });
}

function splitControls(stage: Stage): unknown[] {
  const { split, seed = 1 } = stage.experiment;
  const isDrawn = hasShares(stage.experiment);
  const redraw = button({
    label: stage.words.say("setting.split-again"),
    icon: "dice",
    press: () => stage.edit(setSplit({ seed: (split?.seed ?? seed) + 1 })),
  });
  return [
    splitControl(stage, "validation"),
    splitControl(stage, "test"),
    isDrawn && stage.may("split") ? redraw : nothing,
  ];
}

function missingControl(stage: Stage): TemplateResult {
  return choice({
    label: stage.words.say("setting.missing"),
    value: stage.experiment.missing ?? "leave-out",
    options: missingCellRules,
    name: (rule) => stage.words.say(`missing.${rule}`),
    choose: (missing) => stage.edit(setFields({ missing })),
    disabled: !stage.may("missing"),
  });
}

function seedControl(stage: Stage): TemplateResult {
  const { words, experiment } = stage;
  const set = (seed: number, gesture?: unknown): void => stage.edit(setSeed(Math.abs(Math.round(seed))), gesture);
  return numberField({
    words,
    label: words.say("setting.seed"),
    help: words.say("setting.seed.help"),
    value: experiment.seed ?? 1,
    set,
    stops: range(1, 21),
    disabled: !stage.may("seed"),
  });
}

/** Pixels are never scaled. */
const hasOnlyImages = (experiment: Experiment): boolean =>
  featureNames(experiment).length === 1 && imageFeature(experiment) !== undefined;

function controlsOf(stage: Stage): Control[] {
  const { model, experiment } = stage;
  // A setting that the model cannot follow keeps its control, so that it can be taken back.
  const isSet = (key: keyof Experiment): boolean => hasTask(model) && experiment[key] !== undefined;
  const all: (Control | false | undefined | null)[] = [
    model?.input !== "none" && {
      name: "model",
      isAdvanced: false,
      draw: () => html`<div class="wide-on-phones">${modelControl(stage)}</div>`,
    },
    ...(model?.parameters ?? [])
      .filter(({ inPicture }) => !inPicture)
      .map((parameter) => ({
        name: parameter.name,
        isAdvanced: parameter.advanced,
        draw: () => parameterControl(stage, parameter),
      })),
    model?.scaling &&
      !hasOnlyImages(experiment) && { name: "scaling", isAdvanced: false, draw: () => scalingControl(stage) },
    hasTask(model) && { name: "split", isAdvanced: true, draw: () => splitControls(stage) },
    model?.input === "table" &&
      model.target !== "any" && { name: "missing", isAdvanced: true, draw: () => missingControl(stage) },
    (model?.weighsClasses || isSet("classWeights")) && {
      name: "classWeights",
      isAdvanced: true,
      draw: () => classWeightsControl(stage),
    },
    (model?.givesChances || isSet("threshold")) && {
      name: "threshold",
      isAdvanced: true,
      draw: () => thresholdControl(stage),
    },
    isSet("costs") && { name: "costs", isAdvanced: true, draw: () => costControls(stage) },
    model?.seeded && { name: "seed", isAdvanced: true, draw: () => seedControl(stage) },
  ];
  return all.filter((control): control is Control => !!control && stage.shows(control.name));
}

class Fold {
  isOpen = false;
}

/** The controls that an example is about. With another model or table, the learner is no longer in that example. */
function firstControls({ attribute, experiment, editor: { original } }: WidgetState): string[] | undefined {
  const listed = attribute("first-controls");
  const isExample = experiment.model.name === original.model.name && experiment.source?.file === original.source?.file;
  return listed !== null && isExample ? partsIn(listed) : undefined;
}

export function controlsPane(stage: WidgetState): unknown {
  const controls = controlsOf(stage);
  if (controls.length === 0) return nothing;
  const fold = stage.memory(Fold);
  const first = firstControls(stage);
  const waits = ({ name, isAdvanced }: Control): boolean => (first ? !first.includes(name) : isAdvanced);
  // An author who lists the controls wants each of them seen.
  const canFold = (first !== undefined || stage.attribute("controls") === null) && controls.some(waits);
  const drawn = (isWaiting: boolean): unknown =>
    repeat(
      controls.filter((control) => waits(control) === isWaiting),
      ({ name }) => name,
      (control) => control.draw(),
    );
  const toggle = (): void => {
    fold.isOpen = !fold.isOpen;
    stage.update();
  };
  const more = button({
    label: stage.words.say("setting.more"),
    icon: fold.isOpen ? "up" : "down",
    pressed: fold.isOpen,
    press: toggle,
  });
  return html`<div class="controls" role="group" aria-label=${stage.words.say("pane.controls")}>
    ${drawn(false)}${canFold ? more : nothing}${fold.isOpen || !canFold ? drawn(true) : nothing}
  </div>`;
}

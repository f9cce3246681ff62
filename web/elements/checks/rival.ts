import { html, nothing } from "lit";
import { type Experiment, scalings } from "../../document/experiment.ts";
import { setFields } from "../../document/setting-edits.ts";
import { type ModelDescription, modelOf } from "../../engine/catalogue.ts";
import { replyOf, type Trial, variedTrial } from "../../engine/study.ts";
import { CheckChoices, rivalOf, rivalsOf } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { button, choice } from "../../ui/fields.ts";
import { studyStatus } from "../../views/study-status.ts";
import { parameterControl } from "../panes/parameter-control.ts";
import { type ScoreLine, scoreTable } from "../panes/score-table.ts";

/** Two models on the same training, validation and test rows. */
export function comparison(state: WidgetState, model: ModelDescription): unknown {
  const { words, experiment, findings } = state;
  const rival = rivalOf(state, model);
  const asExperiment: Experiment = { ...experiment, scaling: undefined, ...rival };
  const description = modelOf(asExperiment) ?? model;
  const setRival = ({ model: chosen, scaling }: Trial): void => {
    state.memory(CheckChoices).rival = { model: chosen, scaling };
    state.update();
  };
  const controls = description.parameters
    .filter(({ advanced, inPicture }) => !advanced && !inPicture)
    .map((parameter) =>
      parameterControl(
        {
          words,
          experiment: asExperiment,
          model: description,
          findings: undefined,
          may: () => true,
          attribute: () => null,
          edit: (edit) => setRival(edit(asExperiment)),
        },
        parameter,
      ),
    );
  const swap = (): void => {
    setRival(variedTrial(experiment));
    state.edit(setFields({ scaling: undefined, ...rival }));
  };

  const study = state.study("rival");
  const sides = [
    { side: "A", name: model.name, metrics: findings?.scene.result.metrics },
    { side: "B", name: description.name, metrics: replyOf(study.reports[0])?.metrics },
  ];
  const lines = (["train", "validation", "test"] as const).flatMap((role) =>
    sides.flatMap(({ side, name, metrics }): ScoreLine[] => {
      const scores = role === "test" && state.isSealed ? undefined : metrics?.[role];
      return scores
        ? [{ name: html`${words.say(`role.${role}`)}<small>${side}: ${words.say(`model.${name}`)}</small>`, scores }]
        : [];
    }),
  );
  return html`<div class="controls">
      ${choice({
        label: words.say("rival.model"),
        value: description,
        options: rivalsOf(model, state.experiment),
        name: ({ name }) => words.say(`model.${name}`),
        choose: ({ name }) => setRival({ model: { name } }),
      })}
      ${controls}
      ${
        description.scaling
          ? choice({
              label: words.say("rival.scaling"),
              value: rival.scaling ?? description.scaling,
              options: scalings,
              name: (each) => words.say(`scaling.${each}`),
              choose: (scaling) => setRival({ ...rival, scaling }),
            })
          : nothing
      }
      ${state.may("model") ? button({ label: words.say("rival.swap"), press: swap }) : nothing}
    </div>
    ${scoreTable(state, words.say("pane.scores"), model.target === "classes", lines)}${studyStatus(words, study)}`;
}

import { html, nothing } from "lit";
import { type Experiment, scalings } from "../../document/experiment.ts";
import { setFields } from "../../document/setting-edits.ts";
import { type ModelDescription, modelOf, models } from "../../engine/catalogue.ts";
import { replyOf, type Trial, variedTrial } from "../../engine/study.ts";
import { button, choice } from "../../ui/fields.ts";
import { studyStatus } from "../../views/study-status.ts";
import type { Bench } from "../bench.ts";
import { parameterControl } from "../panes/parameter-control.ts";
import { measuresFor, type ScoreLine, scoreTable } from "../panes/score-table.ts";

class Rivalry {
  rival: Trial | undefined;
}

/** Two models on the same training, validation and test rows. */
export function comparison(bench: Bench, model: ModelDescription): unknown {
  const { words, experiment, findings } = bench;
  const memory = bench.memory(Rivalry);
  const others = models.filter(({ target, input }) => target === model.target && input === model.input);
  const named = (name: unknown): ModelDescription | undefined => others.find((other) => other.name === name);
  if (!named(memory.rival?.model.name)) {
    memory.rival = {
      model: { name: (named(bench.attribute("rival")) ?? others.find((other) => other !== model) ?? model).name },
    };
  }
  const rival = memory.rival as Trial;
  const asExperiment: Experiment = { ...experiment, scaling: undefined, ...rival };
  const description = modelOf(asExperiment) ?? model;
  const setRival = ({ model: chosen, scaling }: Trial): void => {
    memory.rival = { model: chosen, scaling };
    bench.redraw();
  };
  const controls = description.parameters
    .filter(({ advanced, inPicture }) => !advanced && !inPicture)
    .map((parameter) =>
      parameterControl(
        {
          words,
          experiment: asExperiment,
          findings: undefined,
          may: () => true,
          edit: (edit) => setRival(edit(asExperiment)),
        },
        parameter,
      ),
    );
  const swap = (): void => {
    setRival(variedTrial(experiment));
    bench.edit(setFields({ scaling: undefined, ...rival }));
  };

  const study = bench.study("rival", [rival]);
  const sides = [
    { side: "A", name: model.name, metrics: findings?.scene.result.metrics },
    { side: "B", name: description.name, metrics: replyOf(study.reports[0])?.metrics },
  ];
  const lines = (["train", "validation", "test"] as const).flatMap((role) =>
    sides.flatMap(({ side, name, metrics }): ScoreLine[] => {
      const scores = role === "test" && bench.isSealed ? undefined : metrics?.[role];
      return scores
        ? [{ name: html`${words.say(`role.${role}`)}<small>${side}: ${words.say(`model.${name}`)}</small>`, scores }]
        : [];
    }),
  );
  return html`<div class="controls">
      ${choice({ label: words.say("rival.model"), value: description, options: others, name: ({ name }) => words.say(`model.${name}`), choose: ({ name }) => setRival({ model: { name } }) })}
      ${controls}
      ${description.scaling ? choice({ label: words.say("rival.scaling"), value: rival.scaling ?? description.scaling, options: scalings, name: (each) => words.say(`scaling.${each}`), choose: (scaling) => setRival({ ...rival, scaling }) }) : nothing}
      ${bench.may("model") ? button({ label: words.say("rival.swap"), press: swap }) : nothing}
    </div>
    ${scoreTable(words, words.say("pane.scores"), measuresFor(model.target === "classes"), lines)}${studyStatus(words, study)}`;
}

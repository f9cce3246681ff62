import { html, nothing } from "lit";
import * as v from "valibot";
import { columnIndex, featureNames, labelsOf } from "../../document/columns.ts";
import type { Cell, Experiment } from "../../document/experiment.ts";
import type { Arguments } from "../../document/message.ts";
import { appendRow } from "../../document/row-edits.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { button, sentence } from "../../ui/fields.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { nameAfter, structureOf } from "../../views/structure.ts";
import { lattice } from "./lattice.ts";
import type { Lattice } from "./snapshot.ts";

const hierarchyOf = (experiment: Experiment): Record<string, Record<string, string>> =>
  structureOf(experiment, "hierarchy", v.record(v.string(), v.record(v.string(), v.string()))) ?? {};

function suggestion(stage: Stage<Lattice>, args: Arguments): unknown {
  const { words, experiment, found } = stage;
  const { table, target } = experiment;
  const suggested = found?.learned.suggestion ?? [];
  const answer = (label: Cell): unknown => {
    const cells = table.columns.map(({ name }) =>
      name === target ? label : (suggested[featureNames(experiment).indexOf(name)] ?? null),
    );
    return button({
      label: words.say("lattice.add-as", { class: { label } }),
      press: () => stage.edit(appendRow(cells)),
    });
  };
  return html`<p>${sentence(words, { code: "step.space.suggest", args })}</p>
    ${
      stage.may("rows")
        ? html`<div class="row tools">${labelsOf(table, columnIndex(table, target)).map(answer)}</div>`
        : nothing
    }`;
}

function picture(stage: Stage<Lattice>): MainPicture {
  const { words, found } = stage;
  const snapshot = stage.found?.snapshot;
  if (!snapshot) return {};
  const remaining = found?.learned.remaining;
  const figure = html`<p class="title">${
    typeof remaining === "number"
      ? words.say("lattice.remaining", { count: remaining })
      : words.say("lattice.uncounted")
  }</p>
    ${lattice(stage)}`;
  const notes = html`<ul class="dropped">${snapshot.dropped.map(
    (args) => html`<li>${sentence(words, { code: "step.space.drop", args })}</li>`,
  )}</ul>
    ${snapshot.suggestion ? suggestion(stage, snapshot.suggestion) : nothing}`;
  return { figure, notes };
}

/** A field for each value, and for each kind that has been named, saying what it is a kind of. */
function hierarchyForm(stage: Stage<Lattice>): unknown {
  if (!stage.shows("hierarchy")) return nothing;
  const { words, experiment } = stage;
  const hierarchy = hierarchyOf(experiment);
  const fieldsOf = (name: string): unknown => {
    const parents = new Map(Object.hasOwn(hierarchy, name) ? Object.entries(hierarchy[name] ?? {}) : []);
    const values = labelsOf(experiment.table, columnIndex(experiment.table, name)).filter(
      (label) => typeof label === "string",
    );
    const all = [...new Set([...values, ...parents.values()])].slice(0, 30);
    const set = (value: string, typed: string): void => {
      const parent = all.find((known) => words.text(known) === typed) ?? typed;
      const changed = [...new Map(parents).set(value, parent)].filter(([, each]) => each !== "");
      stage.edit(setParameters({ hierarchy: { ...hierarchy, [name]: Object.fromEntries(changed) } }));
    };
    return all.map(
      (value) => html`<label class="field"><span>${words.say("lattice.kind-of", { value: { label: value } })}</span>
        <input type="text" dir="auto" size="10" .value=${words.text(parents.get(value))}
          ?disabled=${!stage.may("hierarchy")}
          @change=${(event: Event) => set(value, (event.target as HTMLInputElement).value.trim())} /></label>`,
    );
  };
  return html`<details class="diagram wide"><summary>${words.say("parameter.hierarchy")}</summary>
    <p class="hint">${words.say("help.version-space.hierarchy")}</p>
    ${featureNames(experiment).map(
      (name) => html`<div class="row" role="group" aria-label=${words.text(name)}>${fieldsOf(name)}</div>`,
    )}
  </details>`;
}

export const versionSpaceView: View<Lattice> = {
  picture,
  editor: hierarchyForm,
  follow({ experiment }, edited) {
    const entries = Object.entries(hierarchyOf(edited));
    if (entries.length === 0 || String(featureNames(experiment)) === String(featureNames(edited))) return edited;
    const renamed = entries.map(([name, kinds]) => [nameAfter(experiment, edited, name), kinds] as const);
    return setParameters({
      hierarchy: Object.fromEntries(renamed.filter(([name]) => featureNames(edited).includes(name))),
    })(edited);
  },
};

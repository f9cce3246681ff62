import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { columnIndex, columnNamed, featureNames, imageFeature, labelsOf } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { appendQuery, deleteQuery, setQueryCell } from "../../document/setting-edits.ts";
import { thumbnail } from "../../images/pixel-map.ts";
import { swatch } from "../../plot/shapes.ts";
import { button, choice } from "../../ui/fields.ts";
import { numberField } from "../../ui/number-field.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import { queryPad } from "../../views/images/query-pad.ts";
import { tokenText } from "../../views/next-token.ts";
import { hasClasses, predictionText } from "../../views/row-predictions.ts";
import type { Stage } from "../../views/stage.ts";

/** The main picture has the pad of the first image column, unless it is hidden. */
function pictureField(stage: Stage, name: string, cell: Cell): TemplateResult {
  const images = new ImageFeature(stage, columnNamed(stage.experiment.table, name));
  const hasPad = stage.shows("plot") && name === imageFeature(stage.experiment)?.name;
  const title = stage.words.text(name);
  return html`<div class="field seen"><span>${title}</span>${
    hasPad ? thumbnail(cell, images.size, title) : queryPad(stage, images)
  }</div>`;
}

function queryField(stage: Stage, query: number, name: string, feature: number): TemplateResult {
  const { words, experiment } = stage;
  const index = columnIndex(experiment.table, name);
  const type = experiment.table.columns[index]?.type;
  const value = experiment.queries?.[query]?.[feature] ?? null;
  const set = (cell: Cell, gesture?: unknown): void => {
    stage.edit(setQueryCell(query, feature, cell), gesture);
    stage.open({ query });
  };
  const common = { label: words.text(name), value, disabled: !stage.may("queries") };
  if (type === "image") return pictureField(stage, name, value);
  if (type === "number") return numberField({ ...common, words, set: (number) => set(number) });
  if (type !== "text" && stage.model?.input !== "text") {
    return choice<Cell>({
      ...common,
      options: labelsOf(experiment.table, index).slice(0, 2000),
      name: (label) => words.text(label),
      choose: (label) => set(label),
    });
  }
  const onInput = ({ target }: Event): void => set((target as HTMLInputElement).value, target);
  return html`<label class="field wide"><span>${common.label}</span>
    <input type="text" dir="auto" .value=${words.text(value)} ?disabled=${common.disabled} @input=${onInput} />
  </label>`;
}

function answer(stage: Stage, query: number): unknown {
  const { words, findings, experiment } = stage;
  const prediction = findings?.scene.result.predictions[query];
  const isBlank = imageFeature(experiment) && experiment.queries?.[query]?.every((cell) => cell === null);
  if (!findings || prediction === undefined || isBlank) return nothing;
  const classes = stage.model?.target === "none" || !hasClasses(stage) ? undefined : findings.overview.target?.labels;
  const position = classes && prediction !== null ? classes.indexOf(prediction) : -1;
  const text =
    prediction === null
      ? words.say("query.no-answer")
      : typeof prediction === "number" && !classes
        ? predictionText(stage, prediction)
        : words.label(stage.model?.input === "text" && !classes ? tokenText(String(prediction)) : prediction);
  const chances = findings.scene.result.probabilities?.[query] ?? {};
  const bars = (classes ?? []).flatMap((label, index) =>
    Object.hasOwn(chances, String(label))
      ? [
          html`<span class="key">${swatch(index)}${words.label(label)}
            <b>${words.percent(chances[String(label)])}</b></span>`,
        ]
      : [],
  );
  const title = stage.model?.target === "none" ? words.say("table.prediction") : words.label(experiment.target);
  return html`<div class="answer">
      <span>${title}</span>
      <button type="button" title=${words.say("query.explain")} @click=${() => stage.open({ query })}>
        <output>${position < 0 ? nothing : swatch(position)}${text}</output>
      </button>
    </div>
    ${bars.length > 0 ? html`<div class="legend chances">${bars.slice(0, 16)}</div>` : nothing}`;
}

class LastQuery {
  number = 0;
}

/** The form for a new case, with the model's answer. */
export function predictionPane(stage: Stage): unknown {
  const { words, experiment, probe, findings } = stage;
  const { queries = [] } = experiment;
  if (
    stage.model?.input === "none" ||
    findings?.overview.predicts === false ||
    (queries.length === 0 && !stage.may("queries"))
  )
    return nothing;
  const last = stage.memory(LastQuery);
  last.number = Math.max(0, Math.min(probe && "query" in probe ? probe.query : last.number, queries.length - 1));
  const query = last.number;
  const add = (): void => {
    stage.edit(appendQuery);
    stage.open({ query: queries.length });
  };
  const chooser = html`<select aria-label=${words.say("pane.prediction")}
    @change=${(event: Event) => stage.open({ query: (event.target as HTMLSelectElement).selectedIndex })}>
    ${queries.map(
      (_, index) =>
        html`<option .selected=${live(index === query)}>${words.say("query.name", { number: index + 1 })}</option>`,
    )}
  </select>`;
  const tools = html`${button({ label: words.say("query.add"), icon: "plus", compact: queries.length > 0, press: add })}
    ${
      queries.length > 0
        ? button({
            label: words.say("query.delete"),
            icon: "minus",
            compact: true,
            press: () => stage.edit(deleteQuery(query)),
          })
        : nothing
    }`;
  const fields = featureNames(experiment).map((name, feature) => queryField(stage, query, name, feature));
  return html`<div class="asking" role="group" aria-label=${words.say("pane.prediction")}>
    <div class="row spread"><b class="title">${words.say("pane.prediction")}</b>
      <div class="row">${queries.length > 1 ? chooser : nothing}${stage.may("queries") ? tools : nothing}</div>
    </div>
    ${queries.length > 0 ? html`<div class="row form">${fields}${answer(stage, query)}</div>` : nothing}
  </div>`;
}

import { html, nothing } from "lit";
import { columnIndex, holdsClasses, labelsOf } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { inTurn } from "../../document/row-edits.ts";
import { appendImages } from "../../images/image-edits.ts";
import { thumbnail } from "../../images/pixel-map.ts";
import { readCell } from "../../table/read-cell.ts";
import { pickFiles } from "../../ui/download.ts";
import { button } from "../../ui/fields.ts";
import { icon } from "../../ui/icons.ts";
import { predictionOfRow, predictionText } from "../row-predictions.ts";
import type { MainPicture, Stage, View } from "../stage.ts";
import { ImageFeature } from "./image-feature.ts";
import { askAbout, askAboutFile, queryPad, setQueryPicture } from "./query-pad.ts";
import { mistakePictures } from "./strips.ts";

const mostLabelButtons = 20;

function answerOf(stage: Stage): string | undefined {
  const { probe, findings, words } = stage;
  if (!probe || stage.hidesAnswer) return undefined;
  if ("row" in probe) return predictionOfRow(stage, probe.row)?.text;
  const answer = findings?.scene.result.predictions[probe.query];
  if (answer === undefined || answer === null) return undefined;
  const isClass = stage.model?.target === "classes";
  return typeof answer === "number" && !isClass ? predictionText(stage, answer) : words.label(answer);
}

/** Buttons that make the drawing a row, and leave the pad empty for the next. */
function addingTools(stage: Stage, images: ImageFeature): unknown {
  const { words, experiment, probe } = stage;
  if (!stage.may("rows") || !stage.may("cells")) return nothing;
  const { table } = experiment;
  const target = columnIndex(table, experiment.target);
  const cell = (probe && "query" in probe && images.open) || null;
  const add = (label: Cell): void =>
    stage.edit(inTurn(appendImages(images.name, [{ cell, label }]), setQueryPicture(stage, images, null)));
  if (target < 0)
    return button({ label: words.say("images.add"), icon: "plus", disabled: !cell, press: () => add(null) });
  const labels = holdsClasses(table, target) ? labelsOf(table, target).slice(0, mostLabelButtons) : [];
  const addTyped = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const label = readCell(String(new FormData(form).get("label")), table, target, words);
    if (!cell || label === null) return;
    add(label);
    form.reset();
  };
  return html`<div class="row adding" role="group"
    aria-label=${words.say("images.add-as")}><span>${words.say("images.add-as")}</span>
    ${labels.map((label) => button({ label: words.label(label), disabled: !cell, press: () => add(label) }))}
    <form class="row" @submit=${addTyped}>
      <input type="text" name="label" dir="auto" size="9" required autocomplete="off" autocapitalize="off"
        placeholder=${words.say("images.new-label")} aria-label=${words.say("images.new-label")} />
      <button class="action compact" aria-label=${words.say("images.add")}
        aria-disabled=${cell ? nothing : "true"}>${icon("plus")}</button>
    </form></div>`;
}

export interface Surroundings {
  /** What the model makes of the open picture. */
  beside?: unknown;
  /** Whether that is shown while the pad is empty too. */
  showsAlways?: boolean;
}

/** The main picture for a table of pictures: a pad to draw on, and the model's answer. */
export function drawingPicture(stage: Stage, { beside, showsAlways }: Surroundings = {}): MainPicture {
  const { words } = stage;
  const images = new ImageFeature(stage);
  const mayDraw = stage.may("queries");
  const seen = thumbnail(images.open, images.size, words.say("images.seen"));
  const answer = html`<div class="row seen">${seen}<output>${answerOf(stage)}</output></div>`;
  const clear = button({
    label: words.say("pad.clear"),
    disabled: !images.open,
    press: () => askAbout(stage, images, null),
  });
  const open = button({
    label: words.say("images.try-file"),
    icon: "open",
    compact: true,
    press: () => pickFiles("image/*", ([file]) => file && askAboutFile(stage, images, file)),
  });
  return {
    figure: html`<div class="drawing-desk">
        <div class="stack">${queryPad(stage, images)}${
          mayDraw ? html`<div class="row">${clear}${open}</div>` : nothing
        }</div>
        <div class="stack" tabindex="0" role="group"
          aria-label=${words.say("table.prediction")}>${images.open ? answer : nothing}${images.open || showsAlways ? beside : nothing}</div>
      </div>${mayDraw ? addingTools(stage, images) : nothing}`,
    notes: mayDraw ? html`<p class="hint on-screen">${words.say("images.hint", { ...images.size })}</p>` : nothing,
  };
}

/** For a model that has no view of its own for pictures. */
export const plainImagesView: View = { picture: drawingPicture, diagrams: (stage) => [mistakePictures(stage)] };

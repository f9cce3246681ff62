import { html, nothing, type TemplateResult } from "lit";
import { roles } from "../../document/experiment.ts";
import { type PixelMap, pixelMap, reachOf, thumbnail } from "../../images/pixel-map.ts";
import { figure } from "../../plot/chart.ts";
import { hasClasses, predictionText, rowPredictions, truthOf } from "../row-predictions.ts";
import type { Stage } from "../stage.ts";
import { ImageFeature } from "./image-feature.ts";

const mostShown = 24;

/** Some rows' pictures, each of which opens its prediction. */
export function rowStrip(
  stage: Stage,
  rows: number[],
  captionOf: (row: number, place: number) => unknown,
): TemplateResult {
  const images = new ImageFeature(stage);
  const items = rows.slice(0, mostShown).map((row, place) => {
    const isLit = stage.pointed === row || (stage.probe && "row" in stage.probe && stage.probe.row === row);
    const name = stage.words.say("plot.row", { row: { row } });
    return html`<li class=${isLit ? "lit" : ""}><button type="button" title=${name} @click=${() => stage.open({ row })}
      @pointerenter=${() => stage.point(row)} @pointerleave=${() => stage.point(undefined)}>
      ${thumbnail(images.ofRow(row), images.size, name)}<small>${captionOf(row, place)}</small></button></li>`;
  });
  return html`<ul class="strip">${items}</ul>`;
}

export const mapStrip = (maps: (PixelMap & { caption: unknown })[]): TemplateResult =>
  html`<ul class="strip">${maps
    .slice(0, mostShown)
    .map((map) => html`<li>${pixelMap(map)}<small>${map.caption}</small></li>`)}</ul>`;

/** Lists of a weight for each pixel, named or numbered, and each with its own scale. */
export function weightPictures(stage: Stage, title: string, lists: number[][], names?: string[]): unknown {
  const { words } = stage;
  const { size } = new ImageFeature(stage);
  const maps = lists.map((values, place) => ({
    ...size,
    values,
    reach: reachOf(values),
    caption: names?.[place] ?? words.number(place + 1),
  }));
  return figure(title, html`${mapStrip(maps)}<p class="hint">${words.say("images.signs")}</p>`, "wide");
}

export function labelOfRow(stage: Stage, row: number): string {
  const truth = truthOf(stage)?.[row] ?? Number.NaN;
  return Number.isNaN(truth) ? "" : predictionText(stage, truth);
}

/** The pictures that the model gets wrong. Those that it did not learn from come first. */
export function mistakePictures(stage: Stage): unknown {
  const { words } = stage;
  const [truths, predictions] = [truthOf(stage), rowPredictions(stage)];
  if (!truths || !predictions || !hasClasses(stage) || !stage.shows("scores")) return nothing;
  const wrong = [...predictions.keys()]
    .filter((row) => Math.abs((predictions[row] ?? Number.NaN) - (truths[row] ?? Number.NaN)) > 0)
    .sort((a, b) => roles.indexOf(stage.roleOf(b)) - roles.indexOf(stage.roleOf(a)));
  const captionOf = (row: number): unknown =>
    html`<span class="guessed">✗ ${predictionText(stage, predictions[row] ?? 0)}</span><b>✓
      ${labelOfRow(stage, row)}</b>`;
  const strip = html`${rowStrip(stage, wrong, captionOf)}<p class="hint">${words.say("images.mistakes-hint")}</p>`;
  return figure(words.say("images.mistakes", { count: wrong.length }), wrong.length > 0 ? strip : nothing, "wide");
}

import { html, type TemplateResult } from "lit";
import type { Cell } from "../../document/experiment.ts";
import type { Edit } from "../../document/row-edits.ts";
import { inTurn } from "../../document/row-edits.ts";
import { appendQuery, setQueryCell } from "../../document/setting-edits.ts";
import { drawingPad } from "../../images/pad.ts";
import { cellOfFile, isPictureFile } from "../../images/picture-files.ts";
import type { Stage } from "../stage.ts";
import type { ImageFeature } from "./image-feature.ts";

/** The query that drawing changes. While a row is open, that is the last one. */
export const drawnQuery = ({ probe, experiment }: Stage): number =>
  probe && "query" in probe ? probe.query : Math.max(0, (experiment.queries?.length ?? 0) - 1);

export const setQueryPicture = (stage: Stage, images: ImageFeature, cell: Cell): Edit =>
  inTurn(
    ...(stage.experiment.queries?.length ? [] : [appendQuery]),
    setQueryCell(drawnQuery(stage), images.feature, cell),
  );

export function askAbout(stage: Stage, images: ImageFeature, cell: Cell, gesture?: unknown): void {
  const query = drawnQuery(stage);
  stage.edit(setQueryPicture(stage, images, cell), gesture);
  if (stage.probe && "row" in stage.probe) stage.open({ query });
}

/** Asks about a picture file, and says why if it cannot be read. */
export function askAboutFile(stage: Stage, images: ImageFeature, file: File): void {
  cellOfFile(file, images.size).then(
    (cell) => askAbout(stage, images, cell),
    (problem) => stage.complain(problem),
  );
}

/** The open picture. A new drawing, or a file that is dropped on it, becomes the case to predict. */
export function queryPad(stage: Stage, images: ImageFeature): TemplateResult {
  const mayDraw = stage.may("queries");
  const onDrop = (event: DragEvent): void => {
    const [file, other] = event.dataTransfer?.files ?? [];
    if (!mayDraw || !file || other || !isPictureFile(file)) return;
    event.preventDefault();
    event.stopPropagation();
    askAboutFile(stage, images, file);
  };
  const draw = (cell: string, stroke: unknown): void => askAbout(stage, images, cell, stroke);
  return html`<div @drop=${onDrop}>${drawingPad({
    words: stage.words,
    size: images.size,
    cell: images.open,
    draw: mayDraw ? draw : undefined,
  })}</div>`;
}

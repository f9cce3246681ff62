import { html, nothing, type TemplateResult } from "lit";
import { cellFault } from "../document/columns.ts";
import type { Column } from "../document/experiment.ts";
import { type Size, sizeOfImages } from "../document/pixels.ts";
import { setCell } from "../document/row-edits.ts";
import { joinPixels, likelyPixelRun, type PixelRun, pixelRunsFrom, resizeImages } from "../images/image-edits.ts";
import { drawingPad } from "../images/pad.ts";
import { thumbnail } from "../images/pixel-map.ts";
import { pickFiles } from "../ui/download.ts";
import { button, choice } from "../ui/fields.ts";
import type { Place } from "./cell-fault.ts";
import type { Stop } from "./grid-cells.ts";
import { freeColumnName } from "./paste.ts";
import type { Sheet } from "./sheet.ts";

const usualSides = [8, 12, 16, 20, 28, 32];

export function pictureCell(sheet: Sheet, place: Place, stop: Stop, open: () => void): unknown {
  const { words, experiment } = sheet;
  const column = experiment.table.columns[place.column];
  const cell = experiment.table.rows[place.row]?.[place.column] ?? null;
  if (!column) return nothing;
  const isBad = cellFault(column, cell) !== undefined;
  return html`<td class="image ${isBad ? "bad" : ""}">
    <button type="button" data-spot=${stop.spot} tabindex=${stop.tabIndex}
      aria-describedby=${isBad ? "cell-fault" : nothing} @click=${open}
      aria-label=${words.say("table.cell", {
        row: { row: place.row },
        column: { column: column.name },
      })}>${thumbnail(cell, sizeOfImages(column))}</button>
  </td>`;
}

/** The panel that opens from a picture's cell. The cell changes when the pen is lifted, since each change trains anew. */
export function pictureEditor(sheet: Sheet, { row, column: index }: Place, close: () => void): unknown {
  const { words, experiment, may, edit } = sheet;
  const column = experiment.table.columns[index];
  const cells = experiment.table.rows[row];
  if (column?.type !== "image" || !cells) return nothing;
  const title = words.say("table.cell", { row: { row }, column: { column: column.name } });
  const draw = (cell: string, _: unknown, isLifted: boolean): void => {
    if (isLifted) edit(setCell(row, index, cell));
  };
  const clear = button({ label: words.say("pad.clear"), press: () => edit(setCell(row, index, null)) });
  return html`<div class="column-editor picture-editor" role="group" aria-label=${title}
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close()}>
    ${drawingPad({ words, size: sizeOfImages(column), cell: cells[index], draw: may.cells ? draw : undefined })}
    <div class="row"><b>${title}</b>${may.cells ? clear : nothing}${button({
      label: words.say("action.close"),
      icon: "close",
      compact: true,
      press: close,
    })}</div>
  </div>`;
}

function join({ words, experiment, edit }: Sheet, run: PixelRun): void {
  const name = words.say("type.image");
  const isTaken = (wanted: string): boolean => experiment.table.columns.some((column) => column.name === wanted);
  edit(joinPixels(run, isTaken(name) ? freeColumnName(experiment.table, words) : name));
}

const mayJoin = ({ may }: Sheet): boolean => may.columns && may.features;

/** In a column's panel: the size of its pictures, or the pictures that it could be the first pixel of. */
export function imageFields(sheet: Sheet, index: number, column: Column): unknown {
  const { words, experiment, may, edit } = sheet;
  const name = ({ width, height }: Size): string => words.mention({ formula: [width, "×", height] });
  if (column.type === "image") {
    const own = sizeOfImages(column);
    const others = usualSides
      .filter((side) => side !== own.width || side !== own.height)
      .map((side) => ({ width: side, height: side }));
    const options = [own, ...others].sort((a, b) => a.width - b.width);
    const choose = (size: Size): void => edit(resizeImages(index, size));
    return choice({
      label: words.say("images.size"),
      value: own,
      options,
      name,
      choose,
      disabled: !may.columns || !may.cells,
    });
  }
  const options = mayJoin(sheet) ? pixelRunsFrom(experiment, index) : [];
  const choose = (run: PixelRun): void => join(sheet, run);
  return options.length > 0
    ? choice({ label: words.say("images.join-from-here"), value: undefined, options, name, choose })
    : nothing;
}

/** Under the grid. */
export function imageTools(sheet: Sheet): TemplateResult {
  const { words, experiment, addPictures } = sheet;
  const run = mayJoin(sheet) && likelyPixelRun(experiment);
  const hasImages = experiment.table.columns.some(({ type }) => type === "image");
  return html`${
    run
      ? button({ label: words.say("images.join", { count: run.width * run.height }), press: () => join(sheet, run) })
      : nothing
  }
    ${
      hasImages && addPictures
        ? button({
            label: words.say("images.add-files"),
            icon: "open",
            press: () => pickFiles("image/*", addPictures, true),
          })
        : nothing
    }`;
}

import { columnIndex, imageFeature } from "../../document/columns.ts";
import type { Cell, Experiment } from "../../document/experiment.ts";
import { type Message, Problem } from "../../document/message.ts";
import { sizeOfImages, usualSize } from "../../document/pixels.ts";
import { modelForImages } from "../../engine/model-edits.ts";
import { appendImages, checkImageCount } from "../../images/image-edits.ts";
import { cellOfFile, labelInName } from "../../images/picture-files.ts";
import { mayImport } from "../../state/permissions.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { readCell } from "../../table/read-cell.ts";

const mostFiles = 2000;

const imageColumn = (experiment: Experiment) =>
  imageFeature(experiment) ?? experiment.table.columns.find(({ type }) => type === "image");

export const mayAddPictures = (state: WidgetState): boolean =>
  imageColumn(state.experiment) ? state.may("rows") && state.may("cells") : mayImport(state);

function emptyTable({ words, model }: WidgetState): Experiment {
  const [name, target] = [words.say("type.image"), words.say("images.label")];
  return {
    version: 1,
    table: {
      columns: [
        { name, type: "image", ...usualSize },
        { name: target, type: "nominal" },
      ],
      rows: [],
    },
    target,
    split: { test: 0.2 },
    model: { name: modelForImages(model, "classes").name },
  };
}

function withPictures(state: WidgetState, experiment: Experiment, read: { cell: Cell; name: string }[]): Experiment {
  const { table, target } = experiment;
  const index = columnIndex(table, target);
  const pictures = read.map(({ cell, name }) => ({
    cell,
    label: index < 0 ? null : readCell(labelInName(name), table, index, state.words),
  }));
  return appendImages(imageColumn(experiment)?.name ?? "", pictures)(experiment);
}

/** A row for each file, labelled by its name. Where there is no image column, they make a new table. */
export async function addPictureFiles(state: WidgetState, files: File[]): Promise<void> {
  const column = imageColumn(state.experiment);
  const size = column ? sizeOfImages(column) : usualSize;
  const read: { cell: Cell; name: string }[] = [];
  const unread: string[] = [];
  try {
    if (files.length > mostFiles) throw new Problem("problem.too-many-files", { max: mostFiles });
    checkImageCount(files.length + (column ? state.experiment.table.rows.length : 0), size);
  } catch (problem) {
    return state.complain(problem as Message);
  }
  for (const [place, file] of files.entries()) {
    state.remarks = [{ code: "notice.reading-pictures", args: { number: place + 1, count: files.length } }];
    state.update();
    await cellOfFile(file, size).then(
      (cell) => read.push({ cell, name: file.name }),
      () => unread.push(file.name),
    );
  }
  state.remarks = [];
  if (read.length > 0 && column) state.edit((experiment) => withPictures(state, experiment, read));
  else if (read.length > 0) state.receive(withPictures(state, emptyTable(state), read));
  if (unread.length > 0)
    state.complain({ code: "problem.picture-file", args: { names: unread.map((label) => ({ label })) } });
}

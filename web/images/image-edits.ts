import { extent, greatest, range } from "d3-array";
import { longestImageSide, mostPixels } from "#generated/rules.ts";
import { setValues, withFeatures } from "../document/column-edits.ts";
import { columnIndex, featureNames, imageFeature } from "../document/columns.ts";
import type { Cell, Column, Experiment } from "../document/experiment.ts";
import { type Message, Problem } from "../document/message.ts";
import { bytesIn, imageCell, rasterIn, type Size, sizeOfImages, usualSize } from "../document/pixels.ts";
import { type Edit, replaced } from "../document/row-edits.ts";
import { resampled } from "./resample.ts";

export function checkImageCount(count: number, { width, height }: Size): void {
  const max = Math.floor(mostPixels / (width * height));
  if (count > max) throw new Problem("problem.too-many-images", { max, width, height });
}

/** A row for each picture, with its label in the target column. */
export const appendImages =
  (name: string, pictures: { cell: Cell; label: Cell }[]): Edit =>
  (experiment) => {
    const { table, target } = experiment;
    const { columns } = table;
    checkImageCount(table.rows.length + pictures.length, sizeOfImages(columns[columnIndex(table, name)] ?? {}));
    const added = pictures.map(({ cell, label }) =>
      columns.map((column) => (column.name === name ? cell : column.name === target ? label : null)),
    );
    const longer = { ...experiment, table: { columns, rows: [...table.rows, ...added] } };
    const values = columns[columnIndex(table, target)]?.values;
    const labels = pictures.flatMap(({ label }) => label ?? []);
    return values ? setValues(columnIndex(table, target), [...new Set([...values, ...labels])])(longer) : longer;
  };

/** Makes a column one of pictures. Cells that were saved as text give their own size, if they are square. */
export const setImageType =
  (index: number): Edit =>
  (experiment) => {
    const { columns, rows } = experiment.table;
    const side = Math.sqrt(bytesIn(rows.find((row) => row[index] !== null)?.[index])?.length ?? 0);
    const size =
      Number.isInteger(side) && side >= 4 && side <= longestImageSide ? { width: side, height: side } : usualSize;
    const column: Column = { name: columns[index]?.name ?? "", type: "image", ...size };
    const retyped = { ...experiment, table: { columns: replaced(columns, index, column), rows } };
    return withFeatures(experiment, retyped, featureNames(experiment));
  };

export const resizeImages =
  (index: number, size: Size): Edit =>
  (experiment) => {
    const { table, queries } = experiment;
    const column = table.columns[index];
    if (!column) return experiment;
    checkImageCount(table.rows.length, size);
    const resizedAt = (place: number) => (cells: Cell[]) => {
      const picture = rasterIn(cells[place], sizeOfImages(column));
      return picture ? replaced(cells, place, imageCell(resampled(picture, size))) : cells;
    };
    return {
      ...experiment,
      table: {
        columns: replaced(table.columns, index, { ...column, ...size }),
        rows: table.rows.map(resizedAt(index)),
      },
      ...(queries && { queries: queries.map(resizedAt(featureNames(experiment).indexOf(column.name))) }),
    };
  };

/** Some neighbouring number columns as the pixels of a picture. */
export interface PixelRun extends Size {
  first: number;
}

const mayBePixel = ({ target }: Experiment, { name, type, derive }: Column): boolean =>
  type === "number" && name !== target && !derive;

/** The pictures, not much wider than high or higher than wide, that all number columns from one on would make. */
export function pixelRunsFrom(experiment: Experiment, first: number): PixelRun[] {
  const following = experiment.table.columns.slice(first);
  const end = following.findIndex((column) => !mayBePixel(experiment, column));
  const count = end < 0 ? following.length : end;
  return range(3, count / 3 + 1)
    .map((width) => ({ first, width, height: count / width }))
    .filter(({ width, height }) => Number.isInteger(height) && Math.max(width / height, height / width) <= 2);
}

/** The square of at least 6 × 6 that a table most likely holds. It may have a count or a class in front of it. */
export function likelyPixelRun(experiment: Experiment): PixelRun | undefined {
  const squares = range(3)
    .flatMap((first) => pixelRunsFrom(experiment, first))
    .filter(({ width, height }) => width === height && width >= 6);
  return greatest(squares, ({ width }) => width);
}

/** The lowest number, or 0, becomes black and the highest white. A row with a gap gets no picture. */
export const joinPixels =
  ({ first, width, height }: PixelRun, name: string): Edit =>
  (experiment) => {
    const { columns, rows } = experiment.table;
    const end = first + width * height;
    const [lowest = 0, highest = 0] = extent(
      rows.flatMap((row) => extent([0, ...row.slice(first, end).filter((cell) => typeof cell === "number")])),
      (number) => number,
    );
    const pictureOf = (cells: Cell[]): Cell =>
      cells.every((cell) => typeof cell === "number")
        ? imageCell(cells.map((cell) => (255 * (cell - lowest)) / (highest - lowest)))
        : null;
    const joined = <Item>(items: Item[], item: Item): Item[] => [...items.slice(0, first), item, ...items.slice(end)];
    const table = {
      columns: joined(columns, { name, type: "image", width, height }),
      rows: rows.map((row) => joined(row, pictureOf(row.slice(first, end)))),
    };
    const others = featureNames(experiment).filter((feature) => columnIndex(table, feature) >= 0);
    return withFeatures(experiment, { ...experiment, table }, [name, ...others]);
  };

/** Whether a problem says only that the learner has yet to draw. Such a table starts empty, which is nobody's fault. */
export const awaitsPictures = (experiment: Experiment, problem: Message | undefined): boolean =>
  imageFeature(experiment) !== undefined &&
  (problem?.code === "problem.one-class" || problem?.code === "problem.no-training-rows");

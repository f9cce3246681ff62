import { columnIndex, featureNames, imageFeature } from "../../document/columns.ts";
import type { Cell } from "../../document/experiment.ts";
import { type Size, sizeOfImages } from "../../document/pixels.ts";
import type { Stage } from "../stage.ts";

/** The pictures that a model is given. */
export class ImageFeature {
  readonly name: string;
  readonly size: Size;
  /** Its place in a query. */
  readonly feature: number;
  readonly #stage: Stage;
  readonly #column: number;

  constructor(stage: Stage, column = imageFeature(stage.experiment)) {
    this.#stage = stage;
    this.name = column?.name ?? "";
    this.size = sizeOfImages(column ?? {});
    this.feature = featureNames(stage.experiment).indexOf(this.name);
    this.#column = columnIndex(stage.experiment.table, this.name);
  }

  ofRow(row: number): Cell | undefined {
    return this.#stage.experiment.table.rows[row]?.[this.#column];
  }

  /** That whose prediction is open. */
  get open(): Cell | undefined {
    const { probe, experiment } = this.#stage;
    return probe && ("row" in probe ? this.ofRow(probe.row) : experiment.queries?.[probe.query]?.[this.feature]);
  }

  /** Its own, out of a number for each of the model's inputs. */
  pixelsAmong(numbers: number[], by: "place" | "input"): number[] {
    const inputs = this.#stage.findings?.overview.inputs ?? [];
    return inputs.flatMap(({ feature, place }, input) =>
      feature === this.feature ? [numbers[by === "place" ? place : input] ?? 0] : [],
    );
  }
}

import { extent } from "d3-array";
import { html, nothing, type PropertyValues } from "lit";
import { columnIndex, labelsOf, numbersOf } from "../../document/columns.ts";
import type { Label } from "../../document/experiment.ts";
import { Problem } from "../../document/message.ts";
import { modelOf } from "../../engine/catalogue.ts";
import { pageEngine } from "../../engine/page-engine.ts";
import type { Comparison } from "../../exercises/program-findings.ts";
import { chart } from "../../plot/chart.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { classColour, css, type Palette, type Rgb, rampAt } from "../../plot/palette.ts";
import { shapeOf, swatch } from "../../plot/shapes.ts";
import { define, InnerElement } from "../../ui/inner-element.ts";
import { type Compared, comparePredictions } from "./compare-predictions.ts";

function cross(pen: CanvasRenderingContext2D, frame: Frame, [x, y]: Point): void {
  frame.caption(pen, "\u00d7", [frame.x(x), frame.y(y)], frame.palette.ink, frame.font(12, 700));
}

/** A program's regions or curve beside the model's, with a cross wherever they differ. */
class ProgramComparison extends InnerElement {
  static override properties = { comparison: { attribute: false }, compared: { state: true } };
  declare comparison: Comparison;
  declare compared: Compared | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { job, experiment } = this.comparison;
    const before = changed.get("comparison");
    if (!changed.has("comparison") || (before?.job.source === job.source && before.experiment === experiment)) return;
    this.compared = undefined;
    comparePredictions(pageEngine, this.comparison).then(
      (compared) => {
        if (this.comparison.job.source === job.source) this.compared = compared;
      },
      // The verdict stands without its picture.
      (error) => error instanceof Problem || reportError(error),
    );
  }

  get #target(): { labels: Label[] | undefined; ofRows: unknown[] } {
    const { experiment } = this.comparison;
    const column = columnIndex(experiment.table, experiment.target);
    const hasClasses = modelOf(experiment)?.target === "classes";
    return {
      labels: hasClasses ? labelsOf(experiment.table, column) : undefined,
      ofRows: experiment.table.rows.map((row) => row[column]),
    };
  }

  /** A label lies at its position among the classes. NaN for what is no answer. */
  #positionOf(answer: unknown): number {
    const position = this.#target.labels?.indexOf(answer as Label);
    return position === undefined
      ? typeof answer === "number"
        ? answer
        : Number.NaN
      : position < 0
        ? Number.NaN
        : position;
  }

  #columnOf(name: string | undefined): Float64Array {
    const { table } = this.comparison.experiment;
    return numbersOf(table, columnIndex(table, name));
  }

  #curve({ axes: [axis], places }: Compared, side: "own" | "ours", title: string, summary: string): unknown {
    const { words, experiment } = this.comparison;
    const { labels, ofRows } = this.#target;
    const truths = ofRows.map((cell) => this.#positionOf(cell));
    const [low = 0, high = 1] = extent([...truths, ...places.map(({ ours }) => this.#positionOf(ours))]);
    const room = labels ? 0.5 : (high - low) * 0.15 || 1;
    const pointOf = (place: (typeof places)[number]): Point => [place.at[0] ?? 0, this.#positionOf(place[side])];
    return chart({
      words,
      title,
      summary,
      x: { title: words.label(axis?.name), domain: axis?.domain },
      y: {
        title: words.label(experiment.target),
        domain: [low - room, high + room],
        labels: labels?.map((label) => words.label(label)),
      },
      series: [{ points: places.map(pointOf), look: "curve" }],
      ground: (pen, frame) => {
        for (const [row, x] of this.#columnOf(axis?.name).entries())
          frame.disc(pen, [x, truths[row] ?? 0], 3.5, css(frame.palette.faint));
        for (const place of places) if (place.differs && side === "own") cross(pen, frame, pointOf(place));
      },
    });
  }

  #regions({ axes: [x, y], places }: Compared, side: "own" | "ours", title: string, summary: string): unknown {
    const { words } = this.comparison;
    const { labels, ofRows } = this.#target;
    const truths = ofRows.map((cell) => this.#positionOf(cell));
    const [low = 0, high = 1] = extent(truths);
    const colourOf = (position: number, palette: Palette): Rgb =>
      Number.isNaN(position)
        ? palette.paper
        : labels
          ? classColour(palette, position)
          : rampAt((position - low) / (high - low));
    const [xs, ys] = [this.#columnOf(x?.name), this.#columnOf(y?.name)];
    return chart({
      words,
      title,
      summary,
      x: { title: words.label(x?.name), domain: x?.domain },
      y: { title: words.label(y?.name), domain: y?.domain },
      series: [],
      facts: places.map((place) => place[side]),
      ground: (pen, frame) => {
        const [width, height] = [
          (frame.right - frame.left) / (x?.count ?? 1),
          (frame.bottom - frame.top) / (y?.count ?? 1),
        ];
        for (const {
          at: [across = 0, up = 0],
          ...place
        } of places) {
          pen.fillStyle = css(colourOf(this.#positionOf(place[side]), frame.palette), 0.35);
          pen.fillRect(frame.x(across) - width / 2, frame.y(up) - height / 2, width, height);
        }
        for (const {
          at: [across = 0, up = 0],
          differs,
        } of places)
          if (differs && side === "own") cross(pen, frame, [across, up]);
        truths.forEach((truth, row) => {
          pen.save();
          pen.translate(frame.x(xs[row] ?? 0), frame.y(ys[row] ?? 0));
          pen.fillStyle = css(colourOf(truth, frame.palette));
          pen.fill(shapeOf((labels && truth) || 0));
          pen.restore();
        });
      },
    });
  }

  protected override render(): unknown {
    const { compared } = this;
    if (!compared) return nothing;
    const { words } = this.comparison;
    const differing = compared.places.filter(({ differs }) => differs).length;
    const summary = words.say("program.differences", { count: differing, all: compared.places.length });
    const draw = (side: "own" | "ours"): unknown =>
      compared.axes.length === 1
        ? this.#curve(compared, side, words.say(`program.${side}`), summary)
        : this.#regions(compared, side, words.say(`program.${side}`), summary);
    const keys =
      compared.axes.length === 1
        ? []
        : this.#target.labels?.map(
            (label, place) => html`<span class="key">${swatch(place)}${words.label(label)}</span>`,
          );
    return html`<div class="diagrams-pane">${draw("own")}${draw("ours")}</div>
      <p class="legend">${keys}<span>${summary}</span></p>`;
  }
}

define("plainfit-comparison", ProgramComparison);

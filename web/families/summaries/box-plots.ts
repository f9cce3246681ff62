import { sort } from "d3-array";
import type { TemplateResult } from "lit";
import { pointerTo } from "../../document/changes.ts";
import { columnIndex, labelPositionsOf, labelsOf } from "../../document/columns.ts";
import type { Label } from "../../document/experiment.ts";
import type { Frame, Point } from "../../plot/frame.ts";
import { classColour, css, type Rgb } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { FigureChoices } from "../../views/open-figure.ts";
import { hasClasses } from "../../views/row-predictions.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { litRows } from "../../views/scatter/point-layers.ts";
import type { Stage } from "../../views/stage.ts";
import { binnedDomain } from "./histogram.ts";
import type { NumberSummary, Summary } from "./snapshot.ts";
import { ownValue, selectRows } from "./summary.ts";

const halfHeight = 0.26;

interface Box {
  label: Label | undefined;
  own: NumberSummary;
}

function drawBox(
  pen: CanvasRenderingContext2D,
  frame: Frame,
  { quartiles: [first, median, third], whiskers }: NumberSummary,
  line: number,
  colour: Rgb,
): void {
  const [low, high] = [line - halfHeight, line + halfHeight];
  frame.line(
    pen,
    [
      [whiskers[0], line],
      [first, line],
      [Number.NaN, 0],
      [third, line],
      [whiskers[1], line],
    ],
    { colour },
  );
  pen.fillStyle = css(colour, 0.25);
  pen.fillRect(frame.x(first), frame.y(high), frame.x(third) - frame.x(first), frame.y(low) - frame.y(high));
  frame.line(
    pen,
    [
      [first, low],
      [first, high],
      [third, high],
      [third, low],
      [first, low],
    ],
    { colour },
  );
  frame.line(
    pen,
    [
      [median, low],
      [median, high],
    ],
    { colour: frame.palette.ink, width: 2.5 },
  );
}

/** A box for each class, or one for all rows. A click selects a class and opens its median; a drag selects a range. */
export function boxPlots(stage: Stage, name: string, whole: NumberSummary, { classes }: Summary): TemplateResult {
  const {
    words,
    experiment: { table, target },
  } = stage;
  const column = columnIndex(table, target);
  const labels = name === target || Object.keys(classes).length === 0 ? [] : labelsOf(table, column);
  const ofClasses = labels.flatMap((label): Box[] => {
    const own = ownValue(ownValue(classes, label), name);
    return own && "histogram" in own ? [{ label, own }] : [];
  });
  const boxes = ofClasses.length > 0 ? ofClasses : [{ label: undefined, own: whole }];
  const { places } = new Dimension(stage, name);
  const lineOfClass = labels.map((label) => boxes.findIndex((box) => box.label === label));
  const positions = ofClasses.length > 0 ? labelPositionsOf(table, column) : undefined;
  const lineOf = (row: number): number => (positions ? (lineOfClass[positions[row] as number] ?? -1) : 0);
  const colourOf = (frame: Frame, line: number): Rgb =>
    positions && hasClasses(stage)
      ? classColour(frame.palette, labels.indexOf(boxes[line]?.label as Label))
      : frame.palette.accent;

  /** `draw` says whether it has drawn the row, and is not asked again for that pixel. */
  const oncePerPixel = (
    frame: Frame,
    rows: Iterable<number>,
    draw: (x: number, line: number, value: number) => boolean,
  ): void => {
    const taken = new Set<number>();
    for (const row of rows) {
      const [value, line] = [places[row] as number, lineOf(row)];
      const x = Math.round(frame.x(value));
      const spot = x * boxes.length + line;
      if (line >= 0 && !Number.isNaN(value) && !taken.has(spot) && draw(x, line, value)) taken.add(spot);
    }
  };
  const marks: Layer = (pen, frame) => {
    for (const [line, { own }] of boxes.entries()) drawBox(pen, frame, own, line, colourOf(frame, line));
    oncePerPixel(frame, places.keys(), (_, line, value) => {
      const [low = 0, high = 0] = boxes[line]?.own.whiskers ?? [];
      const isOutlier = value < low || value > high;
      if (isOutlier) frame.disc(pen, [value, line], 3, undefined, { colour: colourOf(frame, line) });
      return isOutlier;
    });
  };
  const lit: Layer = (pen, frame) => {
    pen.fillStyle = css(frame.palette.glow);
    oncePerPixel(frame, litRows(stage), (x, line) => {
      pen.fillRect(x - 1, frame.y(line - halfHeight) + 1, 2, 7);
      return true;
    });
  };
  const select = (from: Point, to: Point): void => {
    const [lowest = 0, highest = 0] = sort(
      [from, to].map(([, up]) => Math.max(0, Math.min(boxes.length - 1, Math.round(up)))),
    );
    const [left = 0, right = 0] = from === to ? binnedDomain(whole) : sort([from[0], to[0]]);
    const label = boxes[lowest]?.label;
    if (from === to && label !== undefined)
      stage.memory(FigureChoices).open = {
        place: "diagrams",
        figure: { pointer: pointerTo("summary", "classes", String(label), name, "quartiles", 1) },
      };
    selectRows(
      stage,
      (row) =>
        (places[row] as number) >= left &&
        (places[row] as number) <= right &&
        lineOf(row) >= lowest &&
        lineOf(row) <= highest,
    );
  };
  const nameOf = ({ label }: Box): string => (label === undefined ? words.say("summary.all") : words.label(label));
  const described = boxes.map((box) =>
    words.say("summary.box", {
      name: nameOf(box),
      first: box.own.quartiles[0],
      median: box.own.quartiles[1],
      third: box.own.quartiles[2],
    }),
  );
  return plot(
    {
      words,
      xAxis: { title: words.label(name), domain: binnedDomain(whole) },
      yAxis: {
        title: positions ? words.label(target) : "",
        domain: [-0.5, boxes.length - 0.5],
        labels: boxes.map(nameOf),
        namesAll: true,
      },
      description: described.join(" "),
      ground: [],
      marks: [marks],
      dependsOn: [whole, table],
      highlights: [lit],
      grips: [],
      sweep: { shape: "box", over: select },
    },
    "small",
  );
}

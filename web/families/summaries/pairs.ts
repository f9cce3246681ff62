import { max, range } from "d3-array";
import { html, nothing } from "lit";
import type { Axis } from "../../plot/axis.ts";
import { figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { css } from "../../plot/palette.ts";
import type { Layer, Picture } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { colouringOf } from "../../views/scatter/colouring.ts";
import { drawCloud } from "../../views/scatter/crowds.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { litRows, paleGround } from "../../views/scatter/point-layers.ts";
import { rowsInBox } from "../../views/scatter/selection.ts";
import { layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import { drawBins, litCounts } from "./histogram.ts";
import type { NumberSummary, Summary } from "./snapshot.ts";
import { ownValue, shownNumberColumns, showPair } from "./summary.ts";

const mostColumns = 5;
/** Of a cell's side, what its values span. */
const filling = 0.86;

/** A column squeezed into its own cell of the matrix. */
interface Side {
  name: string;
  own: NumberSummary;
  cells: Float64Array;
  places: Float64Array;
  edges: number[];
}

const sides = new WeakMap<NumberSummary, { cell: number; side: Side }>();

function sideOf(stage: Stage, name: string, own: NumberSummary, cell: number): Side {
  const { places: cells } = new Dimension(stage, name);
  const known = sides.get(own);
  if (known?.cell === cell && known.side.cells === cells) return known.side;
  const [first = 0, last = 1] = [own.histogram.edges[0], own.histogram.edges.at(-1)];
  const placeOf = (value: number): number => cell + filling * ((value - first) / (last - first) - 0.5);
  const side = { name, own, cells, places: cells.map(placeOf), edges: own.histogram.edges.map(placeOf) };
  sides.set(own, { cell, side });
  return side;
}

const drawCells =
  (count: number): Layer =>
  (pen, frame) => {
    // It covers the grid lines, which run through the cells' middles.
    pen.fillStyle = css(frame.palette.paper);
    pen.fillRect(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top);
    for (const cell of range(count)) {
      for (const axis of ["x", "y"] as const)
        frame.rule(pen, axis, cell + 0.5, { colour: frame.palette.rule, width: 1 });
    }
  };

/** Each number column against each other, with its histogram on the diagonal. */
export function pairsMatrix(stage: Stage, summary: Summary): unknown {
  const { words } = stage;
  const layout = layoutOf(stage, {});
  const shown = shownNumberColumns(stage, summary, mostColumns)
    .flatMap((name) => {
      const own = ownValue(summary.columns, name);
      return own && "histogram" in own ? [{ name, own }] : [];
    })
    .map(({ name, own }, cell) => sideOf(stage, name, own, cell));
  if (shown.length < 3 || !layout) return nothing;
  const colouring = colouringOf(stage, layout);
  const draw =
    (isLit: boolean): Layer =>
    (pen, frame) => {
      const rows = isLit ? litRows(stage) : undefined;
      if (rows?.length === 0) return;
      if (rows) paleGround(pen, frame);
      for (const [cell, x] of shown.entries()) {
        const { counts, edges } = x.own.histogram;
        const scale = filling / (max(counts) ?? 1);
        pen.fillStyle = rows ? css(frame.palette.glow) : css(frame.palette.accent, 0.5);
        drawBins(
          pen,
          frame,
          x.edges,
          Array.from(rows ? litCounts(stage, x.cells, edges) : counts, (count) => count * scale),
          cell - filling / 2,
        );
        const size = (rows ?? x.places).length < 100 ? 4 : 2;
        for (const y of shown) if (y !== x) drawCloud(pen, frame, { x, y }, colouring, rows, size);
      }
    };
  const select = (from: Point, to: Point): void => {
    const [x, y] = from.map((place) => shown[Math.round(place)]);
    if (!x || !y) return;
    if (from === to) showPair(stage, x.name, y.name);
    else stage.light(x === y ? rowsInBox({ x, y }, [from[0], from[0]], [to[0], to[0]]) : rowsInBox({ x, y }, from, to));
  };
  const axis: Axis = {
    title: "",
    domain: [-0.5, shown.length - 0.5],
    labels: shown.map(({ name }) => words.label(name)),
    namesAll: true,
  };
  const picture: Picture = {
    words,
    xAxis: axis,
    yAxis: axis,
    description: words.say("summary.pairs-summary", { columns: shown.map(({ name }) => ({ column: name })) }),
    ground: [],
    marks: [drawCells(shown.length), draw(false)],
    dependsOn: [...shown, colouring.kind],
    highlights: [draw(true)],
    grips: [],
    sweep: { shape: "box", over: select },
  };
  return figure(
    words.say("summary.pairs"),
    html`${plot(picture)}<p class="hint on-screen">${words.say("summary.pairs-about")}</p>`,
    "wide",
  );
}

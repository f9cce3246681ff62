import { extent, range } from "d3-array";
import { type Axis, roomyDomain } from "../../plot/axis.ts";
import { classColour, css } from "../../plot/palette.ts";
import { type Camera, type Spot, space } from "../../plot/space.ts";
import { rowPredictions } from "../../views/row-predictions.ts";
import { type Layout, placesOfQueries } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";

const meshLines = 12;
const mostPoints = 2000;

/** The model's predictions at the crossings of a coarse mesh. */
function meshOf({ findings }: Stage, { x, y }: Layout): Spot[][] {
  const { axes: [across, along] = [], base = 0, offsets = [] } = findings?.map ?? {};
  if (across?.feature !== x.feature || along?.feature !== y.feature) return [];
  const cells = range(meshLines + 1).map((line) => Math.round((line / meshLines) * (across.count - 1)));
  const valueOn = ({ from, to, count }: typeof across, cell: number): number =>
    from + ((to - from) * (cell + 0.5)) / count;
  return cells.map((row) =>
    cells.map(
      (column): Spot => [
        valueOn(across, column),
        valueOn(along, row),
        base + (offsets[row * across.count + column] ?? Number.NaN),
      ],
    ),
  );
}

function drawMesh(pen: CanvasRenderingContext2D, camera: Camera, mesh: Spot[][]): void {
  const colour = classColour(camera.palette, 1);
  pen.fillStyle = css(colour, 0.22);
  pen.strokeStyle = css(colour, 0.45);
  pen.lineWidth = 0.7;
  for (const row of range(1, mesh.length)) {
    for (const column of range(1, mesh.length)) {
      const [near = [], far = []] = [mesh[row - 1], mesh[row]];
      camera.trace(pen, [near[column - 1], near[column], far[column], far[column - 1]] as Spot[]);
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
  }
}

export function planeAmongPoints(stage: Stage, layout: Layout): unknown {
  const { words, experiment, findings, lit, pointed } = stage;
  const { x, y, target } = layout;
  const heights = target?.ofRows ?? [];
  const answers = target ? placesOfQueries(stage, target) : [];
  const zAxis: Axis = {
    title: words.label(target?.name),
    domain: roomyDomain(...extent([...extent(heights), ...answers].filter((end) => end !== undefined)), 0.15),
  };
  const fitted = layout.others.length === 0 ? rowPredictions(stage) : undefined;
  const rows = range(0, heights.length, Math.ceil(heights.length / mostPoints));

  const drawRow = (pen: CanvasRenderingContext2D, camera: Camera, row: number): void => {
    const { palette } = camera;
    const spot: Spot = [x.ofRows[row] ?? Number.NaN, y.ofRows[row] ?? Number.NaN, heights[row] ?? Number.NaN];
    camera.trace(pen, [spot, [spot[0], spot[1], fitted?.[row] ?? Number.NaN]]);
    pen.lineWidth = 1;
    pen.strokeStyle = css(palette.fault, rows.length > 100 ? 0.25 : 0.7);
    pen.stroke();
    const isLit = lit.rows.has(row) || pointed === row;
    const colour = classColour(palette, 0);
    pen.beginPath();
    pen.arc(...camera.pixelOf(spot), rows.length > 100 && !isLit ? 2.8 : 5, 0, 2 * Math.PI);
    pen.fillStyle = css(stage.roleOf(row) === "train" ? colour : palette.paper);
    pen.fill();
    pen.lineWidth = isLit ? 3.5 : 1.2;
    pen.strokeStyle = css(isLit ? palette.glow : colour);
    pen.stroke();
  };
  const drawQuery = (pen: CanvasRenderingContext2D, camera: Camera, query: number): void => {
    const { ink, paper, font } = camera.palette;
    const [across, down] = camera.pixelOf([
      x.ofQuery(stage, query),
      y.ofQuery(stage, query),
      answers[query] ?? Number.NaN,
    ]);
    Object.assign(pen, { fillStyle: css(paper), strokeStyle: css(ink), lineWidth: 2.5 });
    pen.beginPath();
    pen.arc(across, down, 8, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: css(ink), font: `700 12px ${font}`, textAlign: "center", textBaseline: "middle" });
    pen.fillText(words.language.direction === "rtl" ? "\u061f" : "?", across, down + 1);
  };
  const isBelow = (row: number): boolean => (heights[row] ?? 0) < (fitted?.[row] ?? Number.NaN);
  const error = { amount: findings?.scene.result.metrics.train?.mae ?? null, unit: experiment.target ?? "" };
  return space({
    words,
    axes: [layout.xAxis, layout.yAxis, zAxis],
    description: [
      words.say("plane.shows", { x: { column: x.name }, y: { column: y.name }, z: zAxis.title }),
      words.say("plot.shows-fit", { error }),
      words.say("plane.hint"),
    ].join(" "),
    draw(pen, camera) {
      for (const row of rows.filter(isBelow)) drawRow(pen, camera, row);
      drawMesh(pen, camera, meshOf(stage, layout));
      for (const row of rows.filter((row) => !isBelow(row))) drawRow(pen, camera, row);
      for (const query of answers.keys()) drawQuery(pen, camera, query);
    },
  });
}

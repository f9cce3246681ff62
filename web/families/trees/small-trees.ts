import { group, max, range } from "d3-array";
import { html, nothing, svg } from "lit";
import type { Domain } from "../../plot/axis.ts";
import { figure } from "../../plot/chart.ts";
import { css, rampAt } from "../../plot/palette.ts";
import { classColourVariable } from "../../plot/shapes.ts";
import { type Colouring, colouringOf } from "../../views/scatter/colouring.ts";
import { pointOfRow } from "../../views/scatter/point-layers.ts";
import { type Layout, layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";

/** The cells along each side of a small tree. */
export const side = 36;
const mostDots = 300;

export interface SmallTrees {
  title: string;
  hint: string;
  /** How many trees there are in all. */
  count: number;
  /** Whether a tree gives what is added to the others, and so is drawn around 0. */
  areAdded?: boolean;
  /** By a tree's number, how often it drew each row. */
  sampleOf?(tree: number): string | undefined;
  /** By its number, and its place among those that are shown. */
  captionOf(tree: number, place: number): string;
}

/** For a view's map. */
export const smallTreeCells = (stage: Stage): number | undefined => (stage.shows("diagrams") ? side : undefined);

/** Each tree's answers across the plot, from the oldest that is shown. */
export function latestAnswers({ findings }: Stage): Float64Array[] {
  const { inner, axes = [] } = findings?.map ?? {};
  const cells = side ** axes.length;
  return inner ? range(0, inner.length, cells).map((first) => inner.subarray(first, first + cells)) : [];
}

const along = ([from, to]: Domain, value: number): number =>
  Math.round((10 * side * (value - from)) / (to - from)) / 10;

function colourOf({ kind, ends: [least, most] }: Colouring, value: number): string {
  return kind === "ramp"
    ? css(rampAt((value - least) / (most - least || 1)))
    : classColourVariable(kind === "plain" ? 0 : value);
}

/** A rectangle for each run of cells with one answer. */
function regions(answers: Float64Array, fillOf: (answer: number) => string): unknown {
  const height = answers.length === side ? side : 1;
  const runs: { answer: number; path: string }[] = [];
  for (let [from, to] = [0, 1]; to <= answers.length; to++) {
    if (to % side !== 0 && answers[to] === answers[from]) continue;
    runs.push({
      answer: answers[from] ?? 0,
      path: `M${from % side} ${side - Math.floor(from / side) * height}h${to - from}v${-height}h${from - to}`,
    });
    from = to;
  }
  return [...group(runs, ({ answer }) => fillOf(answer))].map(
    ([fill, own]) => svg`<path .style=${fill} d=${own.map(({ path }) => path).join("")}></path>`,
  );
}

function curve(answers: Float64Array, domain: Domain): unknown {
  const corners = Array.from(
    answers,
    (answer, cell) => `${cell},${side - along(domain, answer)} ${cell + 1},${side - along(domain, answer)}`,
  );
  return svg`<polyline .style=${`stroke:${classColourVariable(1)}`} stroke-width="0.8"
    points=${corners.join(" ")}></polyline>`;
}

/** A row that was drawn more often is larger. */
function dots(sample: string, layout: Layout, colouring: Colouring): unknown {
  const drawn =
    sample.length > mostDots
      ? []
      : range(sample.length).filter((row) => sample[row] !== "0" && !pointOfRow(layout, row).some(Number.isNaN));
  const lookOf = (row: number): string =>
    `stroke:${colourOf(colouring, colouring.ofRows[row] ?? 0)};stroke-width:${1.1 * Math.sqrt(Number(sample[row]))}`;
  const dot = (row: number): string => {
    const [x, y] = pointOfRow(layout, row);
    return `M${along(layout.xAxis.domain, x)} ${side - along(layout.yAxis.domain, y)}h0`;
  };
  return [...group(drawn, lookOf)].map(
    ([look, rows]) => svg`<path class="dots" .style=${look} d=${rows.map(dot).join("")}></path>`,
  );
}

/** The latest trees of an ensemble, each as a small copy of the plot. */
export function smallTrees(stage: Stage, { title, hint, count, areAdded, sampleOf, captionOf }: SmallTrees): unknown {
  const layout = layoutOf(stage, {});
  const all = latestAnswers(stage).slice(0, count);
  if (!layout) return nothing;
  const colouring = colouringOf(stage, layout);
  const reach = max(all, (answers) => max(answers, Math.abs)) || 1;
  const fillOf = (answer: number): string =>
    areAdded
      ? `fill:${classColourVariable(answer > 0 ? 1 : 0)};opacity:${(0.7 * Math.abs(answer / reach)).toFixed(2)}`
      : `fill:${colourOf(colouring, answer)};opacity:0.3`;
  const items = all.map((answers, place) => {
    const tree = count - all.length + place + 1;
    const shapes =
      colouring.kind === "plain"
        ? curve(answers, areAdded ? [-1.1 * reach, 1.1 * reach] : layout.yAxis.domain)
        : regions(answers, fillOf);
    const isLit = (stage.step?.args.tree ?? stage.step?.args.round) === tree;
    return html`<li class=${isLit ? "lit" : ""}><svg viewBox="0 0 ${side} ${side}"
      aria-hidden="true">${shapes}${dots(sampleOf?.(tree) ?? "", layout, colouring)}</svg>
      <small>${stage.words.say("ensemble.tree", { tree, about: captionOf(tree, place) })}</small></li>`;
  });
  return figure(title, html`<ol class="small-trees">${items}</ol><p class="hint">${hint}</p>`, "wide");
}

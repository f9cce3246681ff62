import { max, sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { columnNamed } from "../../document/columns.ts";
import type { MessageKey } from "../../i18n/words.ts";
import { choice } from "../../ui/fields.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { litRows } from "../../views/scatter/point-layers.ts";
import { layoutOf } from "../../views/scatter/viewport.ts";
import type { Stage } from "../../views/stage.ts";
import { boxPlots } from "./box-plots.ts";
import { histogram } from "./histogram.ts";
import type { LabelSummary, NumberSummary, Summary } from "./snapshot.ts";
import { askedFigure, columnsIn, ownValue, selectRows, summaryArithmetic, summaryButton } from "./summary.ts";

const mostBars = 12;

class ColumnChoice {
  name: string | undefined;
}

function shownColumn(stage: Stage, names: string[]): string | undefined {
  const [, part, first, second] = askedFigure(stage);
  const wanted = [
    stage.memory(ColumnChoice).name,
    part === "classes" ? second : first,
    layoutOf(stage, {})?.x.name,
    names[0],
  ];
  return wanted.find((name) => names.includes(name as string));
}

const item = (name: string, value: unknown): TemplateResult => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;

function numberFigures(stage: Stage, name: string, own: NumberSummary): unknown[] {
  const { words } = stage;
  const { ofRows } = new Dimension(stage, name);
  const [low, high] = own.whiskers;
  const figure = (
    key: MessageKey,
    path: (string | number)[],
    value: number,
    holds?: (cell: number) => boolean,
  ): unknown =>
    item(
      words.say(key),
      summaryButton(
        stage,
        ["columns", name, ...path],
        words.number(value),
        holds && (() => selectRows(stage, (row) => holds(ofRows[row] as number))),
      ),
    );
  return [
    figure("summary.mean", ["mean"], own.mean),
    figure("summary.deviation", ["deviation"], own.deviation),
    figure("summary.min", ["min"], own.min, (cell) => cell === own.min),
    figure("summary.lower-quartile", ["quartiles", 0], own.quartiles[0]),
    figure("summary.median", ["quartiles", 1], own.quartiles[1]),
    figure("summary.upper-quartile", ["quartiles", 2], own.quartiles[2]),
    figure("summary.max", ["max"], own.max, (cell) => cell === own.max),
    figure("summary.outliers", ["outliers"], own.outliers, (cell) => cell < low || cell > high),
  ];
}

/** The commonest labels. The dark part of a bar is its lit rows. */
function labelBars(stage: Stage, name: string, { counts, count, distinct }: LabelSummary): unknown {
  const { words, experiment } = stage;
  const { labels = [], ofRows } = new Dimension(stage, name);
  const lit = new Float64Array(labels.length);
  for (const row of litRows(stage)) lit[ofRows[row] as number] = (lit[ofRows[row] as number] ?? 0) + 1;
  const all = labels.flatMap((label, place) => {
    const own = ownValue(counts, label);
    return own ? [{ label, place, own }] : [];
  });
  const isOrdered = columnNamed(experiment.table, name)?.type === "ordinal" && all.length <= mostBars;
  const tallest = max(all, ({ own }) => own) ?? 1;
  const lines = (isOrdered ? all : sort(all, ({ own }) => -own)).slice(0, mostBars).map(({ label, place, own }) => {
    const widths = [own, lit[place] ?? 0].map((rows) => `width:${(100 * rows) / tallest}%`);
    return html`<tr><th scope="row"><button type="button" class="plain"
      @click=${() => selectRows(stage, (row) => ofRows[row] === place)}>${words.label(label)}</button></th>
      <td class="track"><span><i .style=${widths[0]}></i><i class="chosen" .style=${widths[1]}></i></span></td>
      <td>${words.say("score.share", {
        fraction: { formula: [own, "/", count] },
        percent: words.percent(own / count),
      })}</td></tr>`;
  });
  return html`<table class="bars counts"><tbody>${lines}</tbody></table>
    ${
      distinct > mostBars ? html`<p class="hint">${words.say("summary.more-labels", { count: distinct })}</p>` : nothing
    }`;
}

/** One column's shape and figures and, for numbers, its boxes by class. */
export function columnDiagrams(stage: Stage, summary: Summary): unknown[] {
  const { words } = stage;
  const names = columnsIn(stage, summary.columns);
  const name = shownColumn(stage, names);
  const own = ownValue(summary.columns, name);
  if (name === undefined || !own) return [];
  const chooser = choice({
    label: words.say("summary.column"),
    value: name,
    options: names,
    name(each) {
      const count = ownValue(summary.columns, each)?.missing ?? 0;
      return count > 0 ? words.say("summary.with-gaps", { column: { column: each }, count }) : words.text(each);
    },
    choose(each) {
      stage.memory(ColumnChoice).name = each;
      stage.update();
    },
  });
  const { ofRows } = new Dimension(stage, name);
  const gaps = summaryButton(stage, ["columns", name, "missing"], words.number(own.missing), () =>
    selectRows(stage, (row) => Number.isNaN(ofRows[row])),
  );
  const shape =
    "histogram" in own ? histogram(stage, name, own) : "counts" in own ? labelBars(stage, name, own) : nothing;
  const figures = html`<dl class="figures">${"histogram" in own ? numberFigures(stage, name, own) : nothing}
    ${item(words.say("summary.count"), words.number(own.count))}${item(words.say("summary.missing"), gaps)}</dl>`;
  const boxes = "histogram" in own ? boxPlots(stage, name, own, summary) : nothing;
  return [
    html`<div class="diagram wide stack column" role="group" aria-label=${words.say("summary.column")}>
      <div class="inline">${chooser}</div>
    <div class="diagram-grid">${shape}${boxes}</div>
    ${summaryArithmetic(stage, "classes")}${figures}${summaryArithmetic(stage, "columns", name)}</div>`,
  ];
}

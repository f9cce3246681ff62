import { range } from "d3-array";
import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import { replyOf, type Trial, variedTrial } from "../../engine/study.ts";
import { chart } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import type { Stage } from "../../views/stage.ts";
import { studyStatus } from "../../views/study-status.ts";
import { weightsIn } from "../../views/weight-table.ts";

type Penalty = "l1" | "l2";

const pointCount = 21;
const mostPaths = 12;

const areWanted = (stage: Stage): boolean =>
  Number(stage.findings?.overview.params.l1) > 0 && stage.shows("diagrams") && stage.showsExtra("paths");

/** From hardly any penalty up to one that leaves hardly any weight. */
function penaltiesOf({ findings, experiment }: Stage, penalty: Penalty): number[] {
  const rows = experiment.table.rows.length;
  const [least, most] = penalty === "l1" ? (findings?.overview.ranges.l1 ?? [0.1, 1000]) : [rows / 100, rows * 100];
  return range(pointCount).map((point) =>
    Number((least * (most / least) ** (point / (pointCount - 1))).toPrecision(3)),
  );
}

export function pathStudies(stage: Stage): Record<string, Trial[] | undefined> {
  const trialsOf = (penalty: Penalty): Trial[] =>
    penaltiesOf(stage, penalty).map((value) => ({
      ...variedTrial(stage.experiment, { l1: 0, l2: 0, [penalty]: value }),
      showsModel: true,
    }));
  return areWanted(stage) ? { l1: trialsOf("l1"), l2: trialsOf("l2") } : {};
}

function pathsChart(stage: Stage, penalty: Penalty): unknown {
  const { words } = stage;
  const study = stage.study(penalty);
  const weights = study.reports.map((report) => replyOf(report)?.snapshot?.scaledWeights as number[] | undefined);
  const names = (weightsIn(stage)?.names ?? []).slice(0, mostPaths);
  const choose = ([value]: Point): void => stage.edit(setParameters({ l1: Number(value.toPrecision(2)) }));
  return chart({
    words,
    title: words.say(`paths.${penalty}`),
    x: { title: words.say(`parameter.${penalty}`), isLogarithmic: true },
    y: { title: words.say("paths.weight") },
    series: names.map((name, term) => ({
      name: words.mention(name),
      look: "curve",
      points: penaltiesOf(stage, penalty).map((value, point) => [value, weights[point]?.[term] ?? Number.NaN]),
    })),
    rule: Number(stage.findings?.overview.params[penalty]) || undefined,
    place: penalty === "l1" && stage.may("l1") ? choose : undefined,
    footer: studyStatus(words, study),
  });
}

/** How each weight shrinks as the penalty grows, for the lasso and for ridge. */
export const weightPaths = (stage: Stage): unknown =>
  areWanted(stage)
    ? html`<div class="diagram-grid">${pathsChart(stage, "l1")}${pathsChart(stage, "l2")}</div>`
    : nothing;

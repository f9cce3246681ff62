import { extent, leastIndex, max, sort } from "d3-array";
import { html, nothing } from "lit";
import { columnNamed, featureNames } from "../../document/columns.ts";
import type { Experiment } from "../../document/experiment.ts";
import type { ModelDescription } from "../../engine/catalogue.ts";
import type { Measure } from "../../engine/protocol.ts";
import { replyOf } from "../../engine/study.ts";
import { magnitudeOf } from "../../i18n/write-number.ts";
import { roomyDomain } from "../../plot/axis.ts";
import { chart, figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { heldOutRole, plottableFeatures, setStudy, studySettings } from "../../state/checks.ts";
import type { WidgetState } from "../../state/widget-state.ts";
import { choice } from "../../ui/fields.ts";
import { bars } from "../../views/bars.ts";
import { arithmeticBox } from "../../views/open-figure.ts";
import type { Stage } from "../../views/stage.ts";
import { studyStatus } from "../../views/study-status.ts";
import { weightsIn, weightTable } from "../../views/weight-table.ts";
import { classesOf } from "../panes/decision-controls.ts";
import { roleChooser } from "./role-chooser.ts";

class WhyChoices {
  /** The feature whose importance is opened, and the place of the opened value on the curve. */
  feature: string | undefined;
  value: number | undefined;
}

const mostCurves = 8;

function importanceMeasures({ findings, model }: Stage): Measure[] {
  if (model?.target !== "classes") return ["mse", "mae", "r2"];
  const scores = findings?.scene.result.metrics.train ?? {};
  const hasYes = findings?.scene.result.positive !== undefined;
  return (["accuracy", "auc", "logLoss", "f1", "recall", "cost"] as const).filter(
    (measure) => measure in scores && (hasYes || measure === "accuracy" || measure === "logLoss"),
  );
}

function importanceBars(state: WidgetState): unknown {
  const { words, experiment } = state;
  const study = state.study("importance");
  const { importance, steps = [] } = replyOf(study.reports[0]) ?? {};
  const { importance: plan } = studySettings(state);
  const memory = state.memory(WhyChoices);
  const set = (changes: Experiment["importance"]): void => setStudy(state, "importance", { ...plan, ...changes });
  const measure = choice({
    label: words.say("importance.measure"),
    value: plan?.measure ?? importance?.measure,
    options: importanceMeasures(state),
    name: (each) => words.say(`score.${each}`),
    choose: (each) => set({ measure: each }),
  });
  const found = importance && !(importance.rows === "test" && state.isSealed) ? importance.features : {};
  const figures = featureNames(experiment).flatMap((name) =>
    Object.hasOwn(found, name) ? [{ name, mean: found[name]?.mean ?? 0, deviation: found[name]?.deviation ?? 0 }] : [],
  );
  const largest = max(figures, ({ mean }) => mean) || 1;
  const noteOf = ({ name, mean, deviation }: (typeof figures)[number]): unknown => {
    const toggle = (): void => {
      memory.feature = memory.feature === name ? undefined : name;
      state.update();
    };
    const places = Math.max(0, Math.min(8, 2 - magnitudeOf(Math.abs(largest))));
    return html`<button type="button" class="score" aria-expanded=${memory.feature === name}
      title=${words.say("score.explain")} @click=${toggle}>${words.fixed(mean, places)}</button>
      <small>± ${words.fixed(deviation, places)}</small>`;
  };
  const ranked = sort(figures, ({ mean }) => -mean).map((each) => ({
    name: words.text(each.name),
    share: Math.max(0, each.mean) / Math.abs(largest),
    colour: "var(--accent)",
    note: noteOf(each),
  }));
  const opened = steps.filter(({ args }) => figures.length > 0 && Object(args.column).column === memory.feature);
  const rows = importance?.rows ?? heldOutRole(state);
  return figure(
    words.say("importance.title"),
    html`<div class="controls">${measure}${roleChooser(state, rows, (role) => set({ rows: role }))}</div>
      ${bars(ranked)}${arithmeticBox(words, opened)}
      <p class="hint">${words.say("importance.about")} ${rows === "train" ? words.say("importance.on-train") : ""}</p>
      ${studyStatus(words, study)}`,
  );
}

function dependenceChart(state: WidgetState, model: ModelDescription): unknown {
  const { words, experiment, findings } = state;
  const { dependence: feature } = studySettings(state);
  if (feature === undefined) return nothing;
  const study = state.study("dependence");
  const { dependence, curves: all = [] } = replyOf(study.reports[0]) ?? {};
  const memory = state.memory(WhyChoices);
  const values = dependence?.values ?? [];
  const positive = findings?.scene.result.positive;
  const curves = (all.some(({ name }) => name === positive) ? all.filter(({ name }) => name === positive) : all).slice(
    0,
    mostCurves,
  );
  const [lone] = curves.length === 1 ? curves : [];
  const labels =
    columnNamed(experiment.table, feature)?.type === "number" ? undefined : values.map((value) => words.label(value));
  const xs = values.map((value, place) => (labels ? place : Number(value)));
  const pointsOf = (heights: number[]): Point[] => heights.map((height, place) => [xs[place] ?? 0, height]);
  const hasClasses = model.target === "classes";
  const chanceTitle = lone
    ? words.say("threshold.chance-of", { class: { label: lone.name } })
    : words.say("dependence.chance");
  const open = ([x]: Point): void => {
    memory.value = leastIndex(xs, (a, b) => Math.abs(a - x) - Math.abs(b - x));
    state.update();
  };
  const chooser = choice({
    label: words.say("use.feature"),
    value: feature,
    options: plottableFeatures(experiment),
    name: (name) => words.text(name),
    choose: (name) => setStudy(state, "dependence", name),
  });
  return chart({
    words,
    title: words.say("dependence.title"),
    header: html`<div class="inline">${chooser}</div>`,
    x: { title: words.label(feature), labels, domain: labels && [-0.5, Math.max(1, labels.length) - 0.5] },
    y: hasClasses
      ? { title: model.givesChances ? chanceTitle : words.say("dependence.share"), domain: [-0.03, 1.03] }
      : {
          title: words.label(experiment.target),
          domain: roomyDomain(...extent(curves.flatMap(({ means, rows }) => [means, ...rows].flat()))),
        },
    series: curves.map(({ name, means }) => ({
      name: hasClasses ? words.label(name) : undefined,
      points: pointsOf(means),
      look: "dotted-line",
      colour: hasClasses ? classesOf(state).indexOf(name) : 0,
    })),
    ground(pen, frame) {
      for (const heights of lone?.rows ?? [])
        frame.line(pen, pointsOf(heights), { colour: frame.palette.faint, width: 1, opacity: 0.4 });
    },
    facts: lone?.rows,
    rule: xs[memory.value ?? -1],
    sweep: { over: (_, to) => open(to) },
    footer: html`${arithmeticBox(
      words,
      curves.flatMap(({ steps }) => steps[memory.value ?? -1] ?? []),
    )}<p class="hint">${words.say("dependence.about")}</p>${studyStatus(words, study)}`,
  });
}

/** Which features the model uses, and how. */
export function whyCheck(state: WidgetState, model: ModelDescription): unknown {
  const { words } = state;
  const weights = weightsIn(state);
  if (state.hidesAnswer || state.isBlind) return nothing;
  return html`<div class="diagram-grid">${importanceBars(state)}${dependenceChart(state, model)}
    ${
      weights
        ? figure(
            words.say("weights.title", { count: weights.names.length * weights.sums.length }),
            weightTable(words, weights),
            "wide",
          )
        : nothing
    }</div>`;
}

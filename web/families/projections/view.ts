import { extent, range, sort } from "d3-array";
import { html, nothing } from "lit";
import { columnNamed, featureNames, imageFeature } from "../../document/columns.ts";
import { setParameters } from "../../document/setting-edits.ts";
import { type Axis, roomyDomain } from "../../plot/axis.ts";
import { chart, figure } from "../../plot/chart.ts";
import type { Point } from "../../plot/frame.ts";
import { plot } from "../../plot/plot.ts";
import { ImageFeature } from "../../views/images/image-feature.ts";
import { rowStrip, weightPictures } from "../../views/images/strips.ts";
import { colouringOf } from "../../views/scatter/colouring.ts";
import { Dimension } from "../../views/scatter/dimension.ts";
import { rowPointers } from "../../views/scatter/editing.ts";
import { legend } from "../../views/scatter/legend.ts";
import { litRowsLayer, rowsLayer } from "../../views/scatter/point-layers.ts";
import { scatterView } from "../../views/scatter/scatter.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { twoTabs } from "../../views/two-tabs.ts";
import { amongFeatures, handAngle } from "./among-features.ts";
import type { Components } from "./snapshot.ts";

const style = { showsTarget: true, featuresOnly: true };
const features = scatterView<Components>({ ...style, additions: amongFeatures });
const mostListed = 4;
const mostBars = 20;

class Aspect {
  isTurned: boolean | undefined;
}

/** The rows on the first two components. */
function turnedPicture(stage: Stage<Components>): MainPicture {
  const { words, found, experiment } = stage;
  if (!found) return {};
  const target = columnNamed(experiment.table, experiment.target);
  const keys = {
    target: target && new Dimension(stage, target.name),
    y: new Dimension(stage, featureNames(experiment)[0] ?? ""),
    hasFirstAxes: false,
  };
  const { rows, rowCount, shares } = found.snapshot;
  const sideOf = (component: 0 | 1): { places: Float64Array; axis: Axis } => {
    const places = new Float64Array(experiment.table.rows.length).fill(Number.NaN);
    for (const { row, at } of rows) places[row] = at[component];
    const title = words.say("pca.axis", { number: component + 1, share: words.percent(shares[component] ?? 0) });
    return { places, axis: { title, domain: roomyDomain(...extent(places)) } };
  };
  const placement = { x: sideOf(0), y: sideOf(1) };
  const colouring = colouringOf(stage, keys);
  const picture = plot({
    words,
    xAxis: placement.x.axis,
    yAxis: placement.y.axis,
    unitRatio: 1,
    description: words.say("plot.shows", { count: rows.length, x: placement.x.axis.title, y: placement.y.axis.title }),
    ground: [],
    marks: [rowsLayer(stage, placement, colouring)],
    dependsOn: [rows, experiment.table],
    highlights: [litRowsLayer(stage, placement, colouring)],
    grips: [rowPointers(stage, placement)],
  });
  const share = rows.length < rowCount ? ` (${words.mention({ formula: [rows.length, "/", rowCount] })})` : "";
  return {
    figure: html`${legend(stage, keys, colouring, false)}${picture}`,
    notes: html`<p class="hint">${words.say("pca.turned-hint")}${share}</p>`,
  };
}

function picture(stage: Stage<Components>): MainPicture {
  const aspect = stage.memory(Aspect);
  const angle = handAngle(stage);
  const isTurned = angle === undefined && (aspect.isTurned ?? (stage.findings?.overview.inputs.length ?? 0) > 2);
  const tabs = twoTabs(stage, ["pca.features", "pca.components"], isTurned, (turned) =>
    Object.assign(aspect, { isTurned: turned }),
  );
  const { figure: drawn, notes } = isTurned ? turnedPicture(stage) : features.picture(stage);
  return {
    figure: html`${angle === undefined ? tabs : nothing}${drawn}`,
    notes,
  };
}

function sharesChart(stage: Stage<Components>): unknown {
  const { words, found } = stage;
  const shares = found?.snapshot.shares ?? [];
  const kept = found?.learned.components.length ?? 0;
  const points = shares.slice(0, mostBars).map((share, place): Point => [place + 1, share]);
  const keep = ([count]: Point): void =>
    stage.edit(setParameters({ components: Math.max(1, Math.min(shares.length, Math.round(count))) }));
  return chart({
    words,
    title: words.say("pca.shares"),
    x: { title: words.say("pca.components"), isWhole: true },
    y: { title: words.say("pca.share"), domain: [0, 1] },
    series: [
      { look: "bars", points: points.slice(0, kept), colour: 1 },
      { look: "bars", points: points.slice(kept), colour: 7 },
    ],
    place: stage.may("components") ? keep : undefined,
  });
}

function directionsTable({ words, found, findings }: Stage<Components>): unknown {
  const components = (found?.learned.components ?? []).slice(0, mostListed);
  const title = words.say("pca.directions");
  const lines = (findings?.overview.inputs ?? []).map(
    ({ name, place }) =>
      html`<tr><th scope="row">${words.mention(name)}</th>
        ${components.map((component) => html`<td>${words.fixed(component[place] ?? 0, 2)}</td>`)}</tr>`,
  );
  return figure(
    title,
    html`<div class="overflow weights" tabindex="0" role="group" aria-label=${title}><table class="scores">
      <thead><tr><th scope="col">${words.say("pca.features")}</th>
      ${components.map((_, place) => html`<th scope="col">${words.number(place + 1)}</th>`)}</tr></thead>
      <tbody>${lines}</tbody></table></div>`,
  );
}

function componentPictures(stage: Stage<Components>): unknown {
  const images = new ImageFeature(stage);
  const components = (stage.found?.learned.components ?? []).map((component) => images.pixelsAmong(component, "place"));
  return weightPictures(stage, stage.words.say("pca.components"), components);
}

/** Some pictures from one end of a component to the other, for the first two. */
function picturesAlong(stage: Stage<Components>): unknown[] {
  const shown = 6;
  const rows = stage.found?.snapshot.rows ?? [];
  return ([0, 1] as const).slice(0, stage.found?.learned.components.length).map((component) => {
    const ordered = sort(rows, ({ at }) => at[component]);
    const picked = [
      ...new Set(range(shown).flatMap((place) => ordered[Math.round((place * (rows.length - 1)) / (shown - 1))] ?? [])),
    ];
    const strip = rowStrip(
      stage,
      picked.map(({ row }) => row),
      (_, place) => stage.words.fixed(picked[place]?.at[component] ?? 0, 1),
    );
    return figure(stage.words.say("pca.pictures-along", { number: component + 1 }), strip, "wide");
  });
}

export const componentsView: View<Components> = {
  picture,
  ofImages: {
    picture: turnedPicture,
    diagrams: (stage) => [componentPictures(stage), ...picturesAlong(stage), sharesChart(stage)],
  },
  // They would tell where the learner's line belongs.
  diagrams: (stage) => (handAngle(stage) === undefined ? [sharesChart(stage), directionsTable(stage)] : []),
  /** Fewer features allow fewer components. */
  follow: ({ experiment }, edited) =>
    featureNames(edited).length < featureNames(experiment).length &&
    !imageFeature(edited) &&
    Number(edited.model.params?.components) > featureNames(edited).length
      ? setParameters({ components: null })(edited)
      : edited,
};

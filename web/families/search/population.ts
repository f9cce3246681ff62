import { max } from "d3-array";
import { html, nothing } from "lit";
import { setParameters } from "../../document/setting-edits.ts";
import type { Point } from "../../plot/frame.ts";
import { classColour, css } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { plot } from "../../plot/plot.ts";
import { swatch } from "../../plot/shapes.ts";
import type { MainPicture, Stage, View } from "../../views/stage.ts";
import { breedingDiagram, fitnessChart, isParent, populationDiagram, populationTable } from "./genes.ts";
import type { Population } from "./snapshot.ts";

function landscapePicture({ words }: Stage, snapshot: Population["snapshot"]): unknown {
  const { landscape, population, climber } = snapshot;
  const placeOf = ({ numbers: [x = 0], fitness }: typeof climber): Point => [x, fitness];
  const individuals: Layer = (pen, frame) => {
    const { ink, glow } = frame.palette;
    frame.line(pen, landscape, { colour: ink });
    population.forEach((each, place) => {
      const ring = isParent(snapshot, place) ? { colour: glow, width: 4 } : undefined;
      frame.disc(pen, placeOf(each), 6, css(classColour(frame.palette, 0), 0.55), ring);
    });
    const [x, y] = placeOf(climber);
    frame.caption(pen, "▲", [frame.x(x), frame.y(y) - 11], classColour(frame.palette, 1), frame.font(20));
  };
  const drawn = plot({
    words,
    xAxis: { title: "x", domain: [0, landscape.at(-1)?.[0] ?? 1] },
    yAxis: { title: words.say("search.fitness"), domain: [0, 1.15 * (max(landscape, ([, height]) => height) ?? 1)] },
    description: words.say("search.summary", {
      best: max(population, ({ fitness }) => fitness),
      climber: climber.fitness,
    }),
    ground: [],
    marks: [individuals],
    dependsOn: [snapshot],
    highlights: [],
    grips: [],
  });
  return html`<div class="legend"><span class="key">${swatch(0)}${words.say("parameter.population")}</span><span class="key"><b class="climber"
    aria-hidden="true">▲</b>${words.say("search.climber")}</span></div>${drawn}`;
}

const hasLandscape = ({ found }: Stage<Population>): boolean => (found?.snapshot.landscape.length ?? 0) > 0;

function picture(stage: Stage<Population>): MainPicture {
  const { words, found } = stage;
  if (!found) return {};
  return {
    figure: hasLandscape(stage) ? landscapePicture(stage, found.snapshot) : populationTable(stage),
    notes: html`<p class="hint">${words.say(hasLandscape(stage) ? "search.landscape-hint" : "search.ones-hint")}</p>`,
  };
}

export const populationView: View<Population> = {
  picture,
  drawsModel: true,
  diagrams: (stage) => [
    breedingDiagram(stage),
    fitnessChart(stage),
    hasLandscape(stage) ? populationDiagram(stage) : nothing,
  ],
  /** Given genomes fit only the problem that they were written for. */
  follow({ experiment }, edited) {
    const [before, after] = [experiment.model.params, edited.model.params];
    const isOther = before?.problem !== after?.problem || before?.genes !== after?.genes;
    return isOther && after?.firstGenomes !== undefined ? setParameters({ firstGenomes: [] })(edited) : edited;
  },
};

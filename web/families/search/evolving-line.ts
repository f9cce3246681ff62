import { html, nothing } from "lit";
import type { Point } from "../../plot/frame.ts";
import { classColour } from "../../plot/palette.ts";
import type { Layer } from "../../plot/picture.ts";
import { equationCaption } from "../../views/equation.ts";
import { type Additions, scatterView } from "../../views/scatter/scatter.ts";
import type { Layout } from "../../views/scatter/viewport.ts";
import type { Stage, View } from "../../views/stage.ts";
import { breedingDiagram, fitnessChart, isParent, populationDiagram } from "./genes.ts";
import type { EvolvingLine } from "./snapshot.ts";

function additions(stage: Stage<EvolvingLine>, { x, y, xAxis }: Layout): Additions {
  if (!stage.found) return {};
  const { snapshot } = stage.found;
  const { population, climber } = snapshot;
  // With more inputs, a genome's line would depend on where the others are held.
  const isPlain = climber.numbers.length === 2 && y.feature < 0 && !x.labels;
  const endsOf = ([slope = 0, intercept = 0]: number[]): Point[] =>
    xAxis.domain.map((end) => [end, slope * end + intercept]);
  const lines: Layer = (pen, frame) => {
    population.forEach(({ numbers }, place) => {
      frame.line(
        pen,
        endsOf(numbers),
        isParent(snapshot, place)
          ? { colour: frame.palette.glow, width: 3 }
          : { colour: classColour(frame.palette, 0), width: 1, opacity: 0.25 },
      );
    });
    frame.line(pen, endsOf(climber.numbers), { colour: frame.palette.ink, dashes: [6, 4] });
  };
  return {
    ground: isPlain ? [lines] : [],
    caption: html`${equationCaption(stage)}${
      isPlain ? html`<p class="hint">${stage.words.say("search.lines-hint")}</p>` : nothing
    }`,
  };
}

export const evolvingLineView: View<EvolvingLine> = {
  ...scatterView<EvolvingLine>({ prefersCurve: true, additions }),
  drawsModel: true,
  diagrams: (stage) => [breedingDiagram(stage), fitnessChart(stage), populationDiagram(stage)],
};

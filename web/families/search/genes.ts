import { max } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { chart, figure } from "../../plot/chart.ts";
import type { Stage } from "../../views/stage.ts";
import type { Evolution } from "./snapshot.ts";

const mostListed = 60;

/** `lookOf` gives a gene's further classes. A gap stands between the genes of two numbers. */
function genes(genome: string, perNumber: number, lookOf: (gene: number) => string = () => ""): TemplateResult {
  const cells = [...genome].map(
    (bit, gene) =>
      html`<i class="${bit === "1" ? "one" : ""} ${
        gene > 0 && gene % perNumber === 0 ? "apart" : ""
      } ${lookOf(gene)}">${bit}</i>`,
  );
  return html`<span class="genes" dir="ltr">${cells}</span>`;
}

export const isParent = ({ breeding }: Evolution["snapshot"], place: number): boolean =>
  breeding.goneParents.length === 0 && breeding.parents.includes(place);

/** Each individual with its genes and its fitness. */
export function populationTable({ words, found }: Stage<Evolution>): unknown {
  if (!found) return nothing;
  const { population, climber, genesPerNumber } = found.snapshot;
  const best = max([...population, climber], ({ fitness }) => fitness) || 1;
  const line = (name: string, { genome, fitness }: typeof climber, isLit: boolean): unknown =>
    html`<tr class=${isLit ? "lit" : ""}><th scope="row">${name}</th><td>${genes(genome, genesPerNumber)}</td>
      <td class="track"><i .style=${`width:${(100 * fitness) / best}%;background:var(--accent)`}></i></td>
      <td>${words.number(fitness)}</td></tr>`;
  const lines = population.flatMap((each, place) => {
    const isLit = isParent(found.snapshot, place);
    return place < mostListed || isLit ? [line(words.number(place + 1), each, isLit)] : [];
  });
  return html`<div class="overflow weights" tabindex="0" role="group" aria-label=${words.say("parameter.population")}>
    <table class="bars population"><tbody>${lines}${line("▲", climber, false)}</tbody></table></div>`;
}

/** Two parents and their children. A gene has the colour of the parent that it came from. */
export function breedingDiagram({ words, found }: Stage<Evolution>): unknown {
  if (!found) return nothing;
  const {
    population,
    genesPerNumber,
    breeding: { parents, goneParents, cut, children, flipped },
  } = found.snapshot;
  const origins = ["of-first", "of-second"];
  const line = (name: string, genome: string, lookOf: (gene: number) => string): unknown =>
    html`<tr><th scope="row">${name}</th><td>${genes(genome, genesPerNumber, lookOf)}</td></tr>`;
  const lines = [
    ...parents.map((parent, side) =>
      line(
        words.say("search.parent", { number: parent + 1 }),
        goneParents[side] ?? population[parent]?.genome ?? "",
        () => origins[side] ?? "",
      ),
    ),
    ...children.map((genome, side) =>
      line(
        words.say("search.child"),
        genome,
        (gene) =>
          `${origins[cut > 0 && gene >= cut ? 1 - side : side]} ${flipped[side]?.includes(gene) ? "flipped" : ""}`,
      ),
    ),
  ];
  return figure(
    words.say("search.breeding"),
    html`<div class="breeding">${lines.length > 0 ? html`<table class="bars"><tbody>${lines}</tbody></table>` : nothing}
      <p class="hint">${words.say(lines.length > 0 ? "search.breeding-hint" : "search.step-hint")}</p></div>`,
    "wide",
  );
}

export function fitnessChart({ words, found }: Stage<Evolution>): unknown {
  if (!found) return nothing;
  return chart({
    words,
    title: words.say("search.race"),
    x: { title: words.say("search.generation"), isWhole: true },
    y: { title: words.say("search.fitness") },
    series: (["best", "climber", "mean"] as const).map((curve) => ({
      name: words.say(`search.${curve}`),
      points: found.snapshot.curves[curve],
    })),
  });
}

export const populationDiagram = (stage: Stage<Evolution>): unknown =>
  figure(stage.words.say("parameter.population"), populationTable(stage), "wide");
